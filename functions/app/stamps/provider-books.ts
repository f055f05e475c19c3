import type { AskForBooks } from '../basics/ports/operations.ts';
import type { StampProvider } from '../basics/ports/stamp-provider.ts';

/** One call at a time, since the provider times out under many. */
export async function readProviderBooks(provider: StampProvider, serials: string[]): ReturnType<AskForBooks> {
  const balance = await provider.balance();
  if ('fault' in balance) return balance;
  const isStamped: Record<string, boolean> = {};
  for (const serial of serials) {
    // The totals are still worth having, and the answer says which statuses are missing.
    const status = await provider.isStamped(serial).catch(() => undefined);
    if (status !== undefined) isStamped[serial] = status;
  }
  return { ...balance, isStamped };
}
