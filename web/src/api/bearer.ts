let authorization: string | undefined;

/** A door screen signs with a token. Every other page has none, and signs with its cookie. */
export const bearer = {
  set(token: string | undefined) {
    authorization = token && `Bearer ${token}`;
  },
  /** Both the HTTP headers and the socket's first message. */
  fields: (): Record<string, string> => (authorization ? { authorization } : {}),
  credentials: (): RequestCredentials => (authorization ? "omit" : "same-origin"),
};
