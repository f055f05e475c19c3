import { expect, it } from 'vitest';
import { keyIn, keys, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { Transaction } from '../../../../functions/app/basics/storage/transaction.ts';
import { listChanges } from '../../../../functions/app/notices/webhooks/feed.ts';
import { memoryStore } from '../memory-store.ts';

const projectId = 'legal';
const principal = async () => ({ kind: 'key', key: { projectId, scopes: ['items.read_all'] } });

/** Five changes were numbered, and the table still has these. */
async function read(kept: number[], cursor?: string, limit = 50) {
  const store = memoryStore();
  store.set(keys.project(projectId), { id: projectId });
  store.set(keys.feedHead(projectId), { number: 5 });
  for (const revision of kept)
    store.set(keyIn(partitions.feed(projectId), revision), { projectId, revision });
  const call = { tx: new Transaction(store), principal };
  const { changes, ...rest } = await listChanges(call, { params: { projectId }, query: { cursor, limit } });
  return { revisions: changes.map(({ revision }) => revision), ...rest };
}

it.each([
  ['nothing is missing', [1, 2, 3, 4, 5], '2', [3, 4, 5], false],
  ['only what was seen is gone', [3, 4, 5], '2', [3, 4, 5], false],
  ['the next change is gone', [4, 5], '2', [4, 5], true],
  ['one in the middle is gone', [3, 5], '2', [3, 5], true],
  ['the last is gone', [3, 4], '2', [3, 4], true],
  ['all are gone', [], '2', [], true],
  ['the reader has no cursor yet', [4, 5], undefined, [4, 5], false],
  ['the reader has no cursor, and all are gone', [], undefined, [], false],
  ['the reader starts now', [4, 5], 'now', [], false],
  ['the cursor is from before a restore', [4, 5], '9', [], true],
])('when %s', async (_case, kept, cursor, revisions, gap) => {
  expect(await read(kept, cursor)).toEqual({ revisions, gap, cursor: '5', hasMore: false });
});

it('says when there is more', async () => {
  expect(await read([1, 2, 3, 4, 5], '1', 2)).toEqual({
    revisions: [2, 3],
    gap: false,
    cursor: '3',
    hasMore: true,
  });
});
