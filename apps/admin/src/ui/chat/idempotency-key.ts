// randomUUID is missing where the app is served over plain HTTP.
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}
