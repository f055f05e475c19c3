import type { Key } from '../ports/store.ts';
import { keys } from './keys.ts';
import type { Transaction } from './transaction.ts';

/** Call it before reading the rows that the rule spans. Of two commands that pass at once, one decides again. */
export async function passTurnstile(
  tx: Transaction,
  ...place: Parameters<typeof keys.turnstile>
): Promise<void> {
  await passAt(tx, keys.turnstile(...place));
}

export async function passAt(tx: Transaction, key: Key<{ number: number }>): Promise<void> {
  tx.put(key, { number: ((await tx.get(key))?.number ?? 0) + 1 });
}
