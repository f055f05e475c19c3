import type { Key } from '../ports/store.ts';
import { keys } from './keys.ts';
import type { Transaction } from './transaction.ts';

/**
 * A turnstile is a counter row that every command under one many-row rule writes, so two such commands at once conflict
 * and one is retried. Call this before reading the rows that the rule spans.
 */
export async function passTurnstile(
  tx: Transaction,
  ...place: Parameters<typeof keys.turnstile>
): Promise<void> {
  await passAt(tx, keys.turnstile(...place));
}

export async function passAt(tx: Transaction, key: Key<{ number: number }>): Promise<void> {
  tx.put(key, { number: ((await tx.get(key))?.number ?? 0) + 1 });
}
