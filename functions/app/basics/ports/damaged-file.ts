/** The bucket answered, and a stored file is gone or has other bytes than its hash says. Asking again will not help. */
export class DamagedFile extends Error {
  override readonly name = 'DamagedFile';

  constructor(sha256: string) {
    super(`The stored file ${sha256} is missing or damaged.`);
  }
}
