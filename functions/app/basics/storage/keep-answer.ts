import pRetry from 'p-retry';

/** About a quarter of a minute of waiting, well inside the time of the functions that call providers. */
const patience = { retries: 6, minTimeout: 250 };

/**
 * For storing a provider's answer that was paid for and cannot be had again. The SDK gives up on a throttled table
 * within a second or two, and the answer would end with the function. A try that failed may have been committed,
 * so `store` must do nothing when it finds the answer there.
 */
export function keepAnswer<Result>(store: () => Promise<Result>): Promise<Result> {
  return pRetry(store, patience);
}
