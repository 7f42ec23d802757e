const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** Whether an address leads each device to itself, so that no phone can follow it to the server. */
export const isLoopback = (address: string) => LOOPBACK.test(new URL(address).hostname);

/** Where other devices can reach the server: where it says, unless only this browser knows better. */
export function publicAddress(configured: string | null | undefined, here = location.origin): string {
  return !configured || (isLoopback(configured) && !isLoopback(here)) ? here : configured;
}

/** Reads an address such as https://seats.example.edu. Carrel is never served under a path. */
export function parseAddress(typed: string): string | undefined {
  if (!URL.canParse(typed)) return undefined;
  const { protocol, origin, href } = new URL(typed);
  return /^https?:$/.test(protocol) && href === `${origin}/` ? origin : undefined;
}
