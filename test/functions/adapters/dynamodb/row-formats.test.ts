import {
  DynamoDBDocumentClient,
  GetCommand,
  QueryCommand,
  TransactWriteCommand,
} from '@aws-sdk/lib-dynamodb';
import { marshall } from '@aws-sdk/util-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { decodeImage, decodeRow, encodeRow } from '../../../../functions/adapters/dynamodb/rows.ts';
import { dynamoStore } from '../../../../functions/adapters/dynamodb/store.ts';
import { keys, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { upgradesByType } from '../../../../functions/app/basics/storage/row-types.ts';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { memoryStore } from '../../app/memory-store.ts';

// A later release, in which a position has changed twice and a job once.
vi.mock('../../../../functions/app/basics/storage/row-types.ts', async (original) => ({
  upgradesByType: {
    ...(await original()).upgradesByType,
    position: [
      ({ name, ...rest }) => ({ ...rest, title: name }),
      ({ title, ...rest }) => ({ ...rest, titles: [title] }),
    ],
    duty: [(job) => ({ ...job, repeats: 0 })],
  },
}));

const dynamoDb = mockClient(DynamoDBDocumentClient);
const store = dynamoStore('table');
const position = keys.position('clerk');
const encoded = (key, data) => encodeRow({ op: 'put', key, data, expect: 'absent' });
const storedAt = (version, key, data) => ({ ...encoded(key, data), formatVersion: version });
const today = { id: 'clerk', titles: ['Clerk'] };

beforeEach(() => void dynamoDb.reset());

describe('a row of an earlier version', () => {
  it.each([
    [1, { id: 'clerk', name: 'Clerk' }],
    [2, { id: 'clerk', title: 'Clerk' }],
    [3, today],
  ])('takes each upgrade after version %i, alone and in a list', async (version, data) => {
    const row = storedAt(version, position, data);
    dynamoDb.on(GetCommand).resolves({ Item: row });
    dynamoDb.on(QueryCommand).resolves({ Items: [row] });
    expect((await store.get(position)).data).toEqual(today);
    expect((await store.list(position, { limit: 1 })).rows[0].data).toEqual(today);

    const memory = memoryStore();
    memory.set(position, data, undefined, version);
    expect((await memory.get(position)).data).toEqual(today);
  });

  it("is upgraded in the stream's decoder", () => {
    expect(decodeImage(marshall(storedAt(1, keys.job('dut_1'), { id: 'dut_1' })))).toMatchObject({
      type: 'duty',
      data: { id: 'dut_1', repeats: 0 },
    });
  });

  it("is written back in today's version, on condition of the etag that it was stored with", async () => {
    const row = storedAt(1, position, { id: 'clerk', name: 'Clerk' });
    dynamoDb.on(GetCommand).resolves({ Item: row });
    dynamoDb.on(TransactWriteCommand).resolves({});
    await transact(store, async (tx) => tx.put(position, await tx.require(position)));
    const [{ Put }] = dynamoDb.commandCalls(TransactWriteCommand)[0].args[0].input.TransactItems;
    expect(Put.ExpressionAttributeValues).toEqual({ ':etag': row.etag });
    expect([Put.Item.formatVersion, decodeRow(Put.Item).data]).toEqual([3, today]);
  });
});

describe('a version', () => {
  it('belongs to one type of row', () => {
    const versionOf = (key) => encoded(key, {}).formatVersion;
    expect([position, keys.job('d'), keys.transition('i', 1)].map(versionOf)).toEqual([3, 2, 1]);
    expect(() => decodeRow(storedAt(2, keys.transition('i', 1), {}))).toThrow('cannot read');
  });

  it.each([4, 0, 1.5])('is refused if it is %d', (version) => {
    expect(() => decodeRow(storedAt(version, position, today))).toThrow(`format version ${version}`);
  });

  it('is needed to write or read any row', () => {
    expect(() => encoded({ ...position, type: 'novelty' }, {})).toThrow('no format version');
    expect(() => decodeRow({ ...encoded(position, {}), type: 'novelty' })).toThrow('cannot read');
  });

  it('is kept for each type that has a key, and no other', () => {
    const anything = Object.assign(Object('x'), { audience: {}, itemId: 'x' });
    const makers = [...Object.values(partitions), ...Object.values(keys)];
    const types = new Set(makers.map((make) => make(anything, anything, anything).type));
    expect([...types].sort()).toEqual(Object.keys(upgradesByType).sort());
  });
});
