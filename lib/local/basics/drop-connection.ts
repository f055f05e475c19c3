/** The server answers this by closing the connection, with no answer. */
export class DropConnection extends Error {
  override readonly name = 'DropConnection';
}
