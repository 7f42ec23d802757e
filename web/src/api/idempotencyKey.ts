/** Avoids `crypto.randomUUID`, which a page served over plain HTTP does not have. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
