import { TransactionCanceledException } from '@aws-sdk/client-dynamodb';
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  TransactWriteCommand,
} from '@aws-sdk/lib-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { encodeRow } from '../../../../functions/adapters/dynamodb/rows.ts';
import { dynamoStore } from '../../../../functions/adapters/dynamodb/store.ts';
import { Conflict } from '../../../../functions/app/basics/ports/store.ts';
import { awsError } from '../aws-error.ts';

const clock = vi.hoisted(() => ({ ms: 0 }));
vi.mock('node:timers/promises', () => ({
  setTimeout: async (ms) => {
    clock.ms += ms;
  },
}));

const dynamoDb = mockClient(DynamoDBDocumentClient);
const store = dynamoStore('table');
const key = { pk: 'ITEM#1', sk: 'item', type: 'item' };
const put = { op: 'put', key, data: { title: 'Lease' }, expect: 'absent' } as const;

const cancelled = (codes: string[]) =>
  new TransactionCanceledException({
    message: 'Cancelled',
    $metadata: {},
    CancellationReasons: codes.map((Code) => ({ Code })),
  });
const tokensSent = () =>
  dynamoDb.commandCalls(TransactWriteCommand).map((call) => call.args[0].input.ClientRequestToken);

beforeEach(() => void dynamoDb.reset());

describe('a cancelled transaction', () => {
  it.each([
    'ConditionalCheckFailed',
    'TransactionConflict',
    'ThrottlingError',
    'ProvisionedThroughputExceeded',
  ])('is a Conflict for %s', async (code) => {
    dynamoDb.rejects(cancelled(['None', code]));
    await expect(store.commit([put])).rejects.toBeInstanceOf(Conflict);
    expect(tokensSent()).toHaveLength(1);
  });

  it.each(['ValidationError', 'ItemCollectionSizeLimitExceeded'])(
    'stays an error for %s, even beside a failed condition',
    async (code) => {
      const error = cancelled(['ConditionalCheckFailed', code]);
      dynamoDb.rejects(error);
      await expect(store.commit([put])).rejects.toBe(error);
    },
  );
});

describe('a transaction still in progress', () => {
  const inProgress = awsError('TransactionInProgressException');

  it('is asked for again with the same token', async () => {
    dynamoDb.rejectsOnce(inProgress).rejectsOnce(inProgress).resolves({});
    await store.commit([put]);
    expect(tokensSent()[0]).toEqual(expect.any(String));
    expect(tokensSent()).toEqual(Array(3).fill(tokensSent()[0]));
  });

  it('is still asked for after five seconds, when DynamoDB can finish it', async () => {
    const recoversAt = clock.ms + 5000;
    dynamoDb.callsFake(async () => (clock.ms < recoversAt ? Promise.reject(inProgress) : {}));
    await expect(store.commit([put])).resolves.toBeUndefined();
  });

  it('is given up after six tries, and not as a Conflict, since it may yet commit', async () => {
    dynamoDb.rejects(inProgress);
    await expect(store.commit([put])).rejects.toBe(inProgress);
    expect(tokensSent()).toHaveLength(6);
  });
});

describe('a commit', () => {
  it('has a token of its own', async () => {
    dynamoDb.resolves({});
    await store.commit([put]);
    await store.commit([put]);
    expect(new Set(tokensSent()).size).toBe(2);
  });

  it('is a Conflict when a plain write meets a transaction', async () => {
    dynamoDb.on(PutCommand).rejects(awsError('TransactionConflictException'));
    await expect(store.commit([{ ...put, expect: 'anything' }])).rejects.toBeInstanceOf(Conflict);
  });

  it.each(['TimeoutError', 'InternalServerError'])('is not decided again after a %s', async (name) => {
    dynamoDb.rejects(awsError(name));
    await expect(store.commit([put])).rejects.toMatchObject({ name });
  });
});

describe("a commit near DynamoDB's limits", () => {
  const puts = (count: number, data: string) =>
    Array.from({ length: count }, (_, index) => ({ ...put, key: { ...key, sk: `row${index}` }, data }));

  it.each([
    ['100 rows', puts(100, 'a')],
    ['a row of 399 KB', puts(1, 'a'.repeat(399 * 1024))],
    ['ten such rows', puts(10, 'a'.repeat(399 * 1024))],
  ])('sends %s', async (_, writes) => {
    dynamoDb.resolves({});
    await store.commit(writes);
    expect(tokensSent()).toHaveLength(1);
  });

  it.each([
    ['101 rows', puts(101, 'a')],
    ['a row that its keys take past 400 KB', puts(1, 'a'.repeat(400 * 1024 - 10))],
    ['a row that is past 400 KB in bytes alone', puts(1, '契'.repeat(140_000))],
    ['a row that is past 400 KB once escaped', puts(1, '\u0001'.repeat(70_000))],
    ['rows of more than 4 MB together', puts(11, 'a'.repeat(399 * 1024))],
  ])('refuses %s, and sends nothing', async (_, writes) => {
    await expect(store.commit(writes)).rejects.toMatchObject({ code: 'limit_exceeded' });
    expect(dynamoDb.calls()).toEqual([]);
  });
});

describe('a page that DynamoDB cuts short', () => {
  const rowAt = (sk: string) => encodeRow({ ...put, key: { ...key, sk } });
  const cutAt = (sk: string) => ({ LastEvaluatedKey: { pk: key.pk, sk } });

  it('says where to go on from, though it has fewer rows than were asked for', async () => {
    dynamoDb.resolves({ Items: [rowAt('a')], ...cutAt('a') });
    expect(await store.list(key, { limit: 10 })).toMatchObject({ rows: [{ sk: 'a' }], last: 'a' });
  });

  it('does not end the due rows, even if it is empty', async () => {
    dynamoDb.resolvesOnce({ Items: [], ...cutAt('a') }).resolves({ Items: [rowAt('b')] });
    const due = [];
    for await (const { sk } of store.due(0, '2026-01-01T00:00:00.000Z')) due.push(sk);
    expect(due).toEqual(['b']);
  });
});

describe('a stored row', () => {
  it('is read back in the format that this release writes', async () => {
    dynamoDb.on(GetCommand).resolves({ Item: encodeRow(put) });
    expect(await store.get(key)).toMatchObject({ data: put.data });
  });

  it('is refused in a later format, alone or in a list', async () => {
    const later = { ...encodeRow(put), formatVersion: 2 };
    dynamoDb.on(GetCommand).resolves({ Item: later });
    dynamoDb.on(QueryCommand).resolves({ Items: [later] });
    await expect(store.get(key)).rejects.toThrow('format version 2');
    await expect(store.list(key, { limit: 10 })).rejects.toThrow('format version 2');
  });

  it('is refused with no format version', async () => {
    const { formatVersion: _, ...Item } = encodeRow(put);
    dynamoDb.on(GetCommand).resolves({ Item });
    await expect(store.get(key)).rejects.toThrow('cannot read');
  });
});
