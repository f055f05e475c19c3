/** Says at which item a step of an export failed. */
export class ItemFailure extends Error {
  override readonly name = 'ItemFailure';
  readonly itemId: string;

  constructor(itemId: string, cause: unknown) {
    super(`Item ${itemId} could not be exported.`, { cause });
    this.itemId = itemId;
  }
}

/**
 * Whether the error came from AWS, the network or the disk, as throttling does. Such an error never marks an item as
 * missing.
 */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isNamed = /Throttl|SlowDown|Timeout|Abort/.test(error.name);
  return isNamed || '$metadata' in error || 'code' in error || isOutage(error.cause);
}

/** AWS's messages may name the account and its roles, so they stay in the log. */
export function describeFault(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  return '$metadata' in cause ? `AWS answered ${cause.name}. The sealer's log has more.` : cause.message;
}
