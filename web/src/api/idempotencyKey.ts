/**
 * Begins with the time, which keeps new keys together in the server's index. It avoids `crypto.randomUUID`,
 * which a page served over plain HTTP does not have.
 */
export function newIdempotencyKey(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(3))].join("-");
}
