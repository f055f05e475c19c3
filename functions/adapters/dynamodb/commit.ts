import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { TransactionCanceledException } from '@aws-sdk/client-dynamodb';
import {
  DeleteCommand,
  type DynamoDBDocumentClient,
  PutCommand,
  TransactWriteCommand,
} from '@aws-sdk/lib-dynamodb';
import { Conflict, type Expectation, type Write } from '../../app/basics/ports/store.ts';
import { isNamed } from '../client-options.ts';
import { type Action, requireRoom } from './room.ts';
import { encodeRow, keyAttributes } from './rows.ts';

/** Reasons for which nothing was written, and another attempt may succeed. */
const passingReasons = [
  'None',
  'ConditionalCheckFailed',
  'TransactionConflict',
  'ThrottlingError',
  'ProvisionedThroughputExceeded',
];

export async function commit(client: DynamoDBDocumentClient, table: string, writes: Write[]): Promise<void> {
  const actions = writes.map((write) => actionOf(table, write));
  requireRoom(actions);
  const lone = writes.length === 1 && writes[0]?.expect === 'anything' ? actions[0] : undefined;
  try {
    if (lone?.Put) await client.send(new PutCommand(lone.Put));
    else if (lone?.Delete) await client.send(new DeleteCommand(lone.Delete));
    else await transactWrite(client, actions);
  } catch (error) {
    throw isConflict(error) ? new Conflict('A row changed since it was read.', { cause: error }) : error;
  }
}

/**
 * Even one conditional write is a transaction: if its answer is lost, the token makes the repeat succeed,
 * where a plain write would fail its own condition and be decided a second time.
 */
async function transactWrite(client: DynamoDBDocumentClient, actions: Action[]): Promise<void> {
  const input = { TransactItems: actions, ClientRequestToken: randomUUID() };
  for (let attempt = 1; ; attempt += 1) {
    try {
      await client.send(new TransactWriteCommand(input));
      return;
    } catch (error) {
      // The waits come to 6.2 seconds. Only a try after five has DynamoDB finish a transaction that it left half done.
      if (attempt === 6 || !isNamed(error, 'TransactionInProgressException')) throw error;
      await sleep(100 * 2 ** attempt);
    }
  }
}

function isConflict(error: unknown): boolean {
  if (!(error instanceof TransactionCanceledException)) return isNamed(error, 'TransactionConflictException');
  return (error.CancellationReasons ?? []).every(({ Code = 'None' }) => passingReasons.includes(Code));
}

function actionOf(TableName: string, write: Write): Action {
  const condition = conditionOf(write.expect);
  const Key = keyAttributes(write.key);
  switch (write.op) {
    case 'put':
      return { Put: { TableName, Item: encodeRow(write), ...condition } };
    case 'remove':
      return { Delete: { TableName, Key, ...condition } };
    case 'check':
      return { ConditionCheck: { TableName, Key, ...condition } };
  }
}

function conditionOf(expect: Expectation) {
  if (expect === 'anything') return { ConditionExpression: undefined };
  if (expect === 'absent') return { ConditionExpression: 'attribute_not_exists(pk)' };
  return { ConditionExpression: 'etag = :etag', ExpressionAttributeValues: { ':etag': expect.etag } };
}
