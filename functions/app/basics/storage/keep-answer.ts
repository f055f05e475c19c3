import pRetry from 'p-retry';

/** About 15 seconds of retries, well inside the timeout of the functions that call providers. */
const patience = { retries: 6, minTimeout: 250 };

/**
 * Retries the storing of a provider's answer that was paid for and cannot be asked for again. The SDK gives up on a
 * throttled table within a second or two, and the answer would be lost. A try that failed may still have been
 * committed, so `store` must do nothing when it finds the answer already there.
 */
export function keepAnswer<Result>(store: () => Promise<Result>): Promise<Result> {
  return pRetry(store, patience);
}
