import type { TransactWriteCommandInput } from '@aws-sdk/lib-dynamodb';
import { Refusal } from '../../domain/basics/refusal.ts';
import type { Attributes } from './rows.ts';

export type Action = NonNullable<TransactWriteCommandInput['TransactItems']>[number];

const most = { actions: 100, rowBytes: 400 * 1024, transactionBytes: 4 * 1024 * 1024 };

/**
 * Each input has its own limit, but together, or escaped as JSON, they can pass one of DynamoDB's.
 * Its own refusal would reach the caller as a fault of ours.
 */
export function requireRoom(actions: Action[]): void {
  const sizes = actions.map(({ Put, Delete, ConditionCheck }) =>
    bytesOf(Put?.Item ?? Delete?.Key ?? ConditionCheck?.Key ?? {}),
  );
  if (sizes.some((bytes) => bytes > most.rowBytes)) {
    throw new Refusal(
      'limit_exceeded',
      `A record holds ${most.rowBytes} bytes. Shorten what you are adding.`,
    );
  }
  if (sizes.length > most.actions || sizes.reduce((sum, bytes) => sum + bytes, 0) > most.transactionBytes) {
    throw new Refusal(
      'limit_exceeded',
      `One change writes ${most.actions} records and ${most.transactionBytes} bytes at most. Make it in parts.`,
    );
  }
}

/** A number takes at most one byte more than its digits. */
function bytesOf(row: Attributes): number {
  return Object.entries(row).reduce(
    (sum, [name, value]) =>
      sum + name.length + Buffer.byteLength(String(value)) + (typeof value === 'number' ? 1 : 0),
    0,
  );
}
