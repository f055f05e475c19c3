/** Throw this to make the server close the connection without a response. */
export class DropConnection extends Error {
  override readonly name = 'DropConnection';
}
