import { describe, expect, it, vi } from 'vitest';
import { Conflict } from '../../../../functions/app/basics/ports/store.ts';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { Refusal } from '../../../../functions/domain/basics/refusal.ts';

const key = (pk: string) => ({ pk, sk: 'row', type: 'row' });
const row = (etag: string) => ({ sk: 'row', etag, data: etag });

describe('a transaction', () => {
  it('writes a row on condition that it is as it was read, or absent', async () => {
    const store = { get: vi.fn(async () => row('one')), commit: vi.fn() };
    await transact(store, async (tx) => {
      await Promise.all([tx.get(key('read')), tx.get(key('read'))]);
      tx.put(key('read'), 1);
      tx.put(key('new'), 2);
    });
    expect(store.get).toHaveBeenCalledTimes(1);
    expect(store.commit.mock.calls).toMatchObject([[[{ expect: { etag: 'one' } }, { expect: 'absent' }]]]);
  });

  it('overwrites a row freely only if it has not read it, so two sweeps recover an item once', async () => {
    const store = { get: async () => row('one'), commit: vi.fn() };
    await transact(store, async (tx) => {
      await tx.get(key('read'));
      tx.overwrite(key('read'), 1);
      tx.overwrite(key('unread'), 2);
    });
    expect(store.commit.mock.calls).toMatchObject([[[{ expect: { etag: 'one' } }, { expect: 'anything' }]]]);
  });

  it('decides again from fresh reads after a conflict', async () => {
    const get = vi.fn().mockResolvedValueOnce(row('one')).mockResolvedValue(row('two'));
    const store = { get, commit: vi.fn().mockRejectedValueOnce(new Conflict()) };
    const result = await transact(store, async (tx) => {
      tx.overwrite(key('out'), 1);
      return tx.get(key('in'));
    });
    expect(result).toBe('two');
  });

  it('lets a refusal stand only if its grounds still do', async () => {
    const refuseIfTheyDiffer = async (tx) => {
      if ((await tx.get(key('a'))) !== (await tx.get(key('b'))))
        throw new Refusal('already_exists', 'Differ.');
      return 'same';
    };
    const changedBetweenReads = {
      get: vi.fn().mockResolvedValueOnce(row('one')).mockResolvedValue(row('two')),
    };
    expect(await transact(changedBetweenReads, refuseIfTheyDiffer)).toBe('same');
    const steady = { get: async ({ pk }) => row(pk) };
    await expect(transact(steady, refuseIfTheyDiffer)).rejects.toMatchObject({ code: 'already_exists' });
  });
});
