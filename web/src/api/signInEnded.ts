const listeners = new Set<() => void>();

/** Tells the app that the server no longer accepts its cookie, whichever transport found out. */
export const signInEnded = {
  announce() {
    for (const listener of listeners) listener();
  },
  listen(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};
