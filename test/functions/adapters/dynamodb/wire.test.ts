import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import { decodeImage } from '../../../../functions/adapters/dynamodb/rows.ts';
import { dynamoStore } from '../../../../functions/adapters/dynamodb/store.ts';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { sizeOf } from '../../../../lib/local/cloud/dynamodb/dynalite.ts';

/* The attribute values are written out here, since they are what every release has stored. */

const key = keys.job('dut_1');
const data = { title: '稟議 "1"\n', amount: 1e21, empty: '', none: null };
const dueAt = '2027-01-08T07:00:00.000Z';
const Key = { pk: { S: 'DUTY#dut_1' }, sk: { S: 'duty' } };
const stored = {
  ...Key,
  type: { S: 'duty' },
  formatVersion: { N: '1' },
  etag: { S: 'e1' },
  data: { S: '{"title":"稟議 \\"1\\"\\n","amount":1e+21,"empty":"","none":null}' },
  dueShard: { S: '0' },
  dueAt: { S: dueAt },
  discardAt: { N: '1799391601' },
};

const sent = [];
const server = createServer(async (request, response) => {
  sent.push(await json(request));
  response.end(JSON.stringify({ Item: stored, Items: [stored] }));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close().closeAllConnections());
beforeEach(() => void sent.splice(0));
vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', `http://127.0.0.1:${server.address().port}`);
const store = dynamoStore('table');

it('stores a row as these attribute values, on these conditions', async () => {
  await store.commit([
    { op: 'put', key, data, dueAt, discardAt: '2027-01-08T07:00:00.001Z', expect: 'absent' },
    { op: 'check', key, expect: { etag: 'e1' } },
    { op: 'remove', key, expect: 'anything' },
  ]);
  const TableName = 'table';
  const Item = {
    ...stored,
    etag: { S: expect.stringMatching(/^[\da-f-]{36}$/) },
    dueShard: { S: expect.stringMatching(/^\d+$/) },
  };
  const sameEtag = {
    ConditionExpression: 'etag = :etag',
    ExpressionAttributeValues: { ':etag': stored.etag },
  };
  expect(sent[0].TransactItems).toEqual([
    { Put: { TableName, Item, ConditionExpression: 'attribute_not_exists(pk)' } },
    { ConditionCheck: { TableName, Key, ...sameEtag } },
    { Delete: { TableName, Key } },
  ]);
});

it('reads them by key, in a list, from the due index and from the stream', async () => {
  const row = { type: 'duty', sk: 'duty', etag: 'e1', dueAt, data };
  expect(await store.get(key)).toEqual(row);
  expect((await store.list(key, { limit: 1 })).rows).toEqual([row]);
  expect((await store.due(3, dueAt).next()).value).toEqual({ pk: key.pk, sk: key.sk });
  expect(decodeImage(stored)).toEqual(row);
  expect(sent.map((input) => input.Key ?? input.ExpressionAttributeValues)).toEqual([
    Key,
    { ':pk': Key.pk },
    { ':shard': { S: '3' }, ':now': { S: dueAt } },
  ]);
});

it('takes a row up to a few bytes short of what DynamoDB holds, and none that is larger', async () => {
  const put = (length) => store.commit([{ op: 'put', key, data: 'a'.repeat(length), expect: 'anything' }]);
  await put(0);
  const room = 400 * 1024 - sizeOf(sent[0].Item);
  await expect(put(room - 4)).resolves.toBeUndefined();
  await expect(put(room + 1)).rejects.toMatchObject({ code: 'limit_exceeded' });
});
