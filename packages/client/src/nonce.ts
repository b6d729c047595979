/** A player's part of the random seed. `getRandomValues`, unlike `randomUUID`, works over plain HTTP. */
export function createNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
