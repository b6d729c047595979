/** A failure that whoever runs the server can act on. Its message is one sentence, with no secret. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}
