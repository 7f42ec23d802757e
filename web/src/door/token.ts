const STORED_AS = "carrel-door-token";

/** The token in the address, which it leaves at once so that passers-by cannot read it; or else the one kept. */
export function takeToken(): string | undefined {
  const given = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return given || (localStorage.getItem(STORED_AS) ?? undefined);
}

/** Only for a token that the server has confirmed as a screen's: no other may stay on a public device. */
export const keepToken = (token: string) => localStorage.setItem(STORED_AS, token);
