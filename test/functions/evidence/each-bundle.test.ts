import { expect, it } from 'vitest';
import { checkEachBundle } from '../../../functions/evidence/each-bundle.ts';
import { sealItem } from './sample-item.ts';
import { algorithms, newSigner, trusting } from './signers.ts';
import { withChangedByte } from './unzipped.ts';

const signer = await newSigner(algorithms[0]);
const { head, stored } = await sealItem(signer);
const check = (bundles, expected = head) => checkEachBundle(bundles, expected, trusting(signer));
const outcomes = async (...given) =>
  (await check(...given)).map(({ state, failure }) => failure?.code ?? state).join(' ');

it('gives the action and root of each sound bundle', async () => {
  const results = await check(stored);
  expect(results.map(({ sequence, state }) => `${sequence} ${state}`)).toEqual(
    [1, 2, 3, 4].map((n) => `${n} verified`),
  );
  expect(results[0].action).toBe('create');
  expect(results[3].root).toBe(head.root);
});

it('finds a damaged bundle behind one that is not sealed, and trusts nothing in it', async () => {
  const bundles = stored.with(0, undefined).with(2, withChangedByte(stored[2], 0, 1));
  expect(await outcomes(bundles)).toBe('sealing verified malformed verified');
  expect(Object.keys((await check(bundles))[2])).toEqual(['sequence', 'state', 'failure']);
});

it("fails a bundle that is misplaced, another item's, or of another chain", async () => {
  const other = await sealItem(signer, { itemId: 'item-2' });
  const transitions = ['create', 'update', 'update', 'update'].map((action) => ({
    action,
    events: [{ type: 'other' }],
  }));
  const forked = await sealItem(signer, { transitions });
  expect(await outcomes(stored.with(1, stored[2]))).toBe('verified bundle_misplaced verified verified');
  expect(await outcomes(stored.with(1, other.stored[1]))).toBe('verified bundle_foreign verified verified');
  expect(await outcomes(stored.with(1, forked.stored[1]))).toBe('verified chain_broken verified verified');
  expect(await outcomes(forked.stored)).toBe('verified verified verified head_mismatch');
});
