import { describe, expect, it } from 'vitest';
import { openContract, outsider } from '../outsiders.ts';

const [siti, budi] = ['siti', 'budi'].map(outsider);
const voided = 'Your signature no longer stands: Lease';

const edit = async ({ operator, item, stored }, title = 'Secret title') =>
  operator.updateItem({ ...item, body: { title, expectedRevision: (await stored(item)).revision } });
const withdraw = ({ clerk, item }) => clerk.withdrawItem({ ...item, body: {} });

it.each([
  ['a decline', ({ decide, director, item }) => decide(director, item, 'decline')],
  ['a rejection', ({ decide, director, item }) => decide(director, item, 'reject')],
  ['a send-back', ({ decide, director, item }) => decide(director, item, 'send_back')],
  ['a cancel', ({ decide, clerk, item }) => decide(clerk, item, 'cancel')],
  ['a withdrawal', withdraw],
  ['a new version', ({ replaceDocument }) => replaceDocument('%PDF second')],
])('after %s, each who had signed gets one mail', async (_, end) => {
  const contract = await openContract(['manager', siti, 'manager', siti, 'director', budi]);
  const { manager, director, sign, subjectsTo } = contract;
  for (const signer of [manager, siti, manager, siti]) await sign(signer);
  await end(contract);
  const counts = [manager, siti, director, budi].map(
    async (to) => (await subjectsTo(to)).filter((subject) => subject === voided).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 1, 0, 0]);
});

it('tells an outsider nothing of a later title, and nobody of a run that passes', async () => {
  const edited = await openContract([siti, 'manager']);
  await edited.sign(siti);
  await edit(edited);
  expect((await edited.subjectsTo(siti)).at(-1)).toBe(voided);
  expect(JSON.stringify(await edited.mailTo(siti))).not.toContain('Secret');

  const passed = await openContract([siti, 'manager']);
  for (const signer of [siti, passed.manager]) await passed.sign(signer);
  expect(await passed.subjectsTo(siti)).not.toContain(voided);
});

it("tells of an outsider's decline those who signed before them", async () => {
  const { manager, sign, visit, sessionOf, subjectsTo } = await openContract(['manager', siti]);
  await sign(manager);
  await visit(await sessionOf(siti), 'declineAsOutsider', { reason: 'The fee is wrong.' });
  expect((await subjectsTo(manager)).at(-1)).toBe(voided);
});

it.each([
  ['Your request is declined: Lease', ({ decide, manager, item }) => decide(manager, item, 'decline')],
  ['Your request was changed: New', (contract) => edit(contract, 'New')],
])('tells a requester who had signed in the one mail "%s"', async (subject, end) => {
  const contract = await openContract(['clerk', 'manager']);
  const { clerk, sign, mailTo } = contract;
  await sign(clerk);
  const before = (await mailTo(clerk)).length;
  await end(contract);
  expect((await mailTo(clerk)).slice(before)).toMatchObject([
    { subject, text: expect.stringContaining('Your signature on it no longer stands.') },
  ]);
});

describe.each([
  ['an outsider', () => siti, siti],
  ['a colleague', ({ manager }) => manager, 'manager'],
])('a new request to %s', (_, signerOf, party) => {
  async function open() {
    const contract = await openContract([party, budi]);
    const signer = signerOf(contract);
    const hint = async (to = signer) => {
      const { text } = (await contract.mailTo(to)).findLast(({ subject }) => /^Please sign/.test(subject));
      return /has changed|is the same/.exec(text)?.[0];
    };
    const again = async (text?) => {
      await (text ? contract.replaceDocument(text) : withdraw(contract));
      await contract.clerk.submitItem({ ...contract.item, body: {} });
      return hint();
    };
    return { ...contract, signer, hint, again };
  }

  it('says whether the document has changed, and nothing to one who was never asked', async () => {
    const { hint, again, sign, signer } = await open();
    expect([await hint(), await again(), await again('%PDF second')]).toEqual([
      undefined,
      'is the same',
      'has changed',
    ]);
    await sign(signer);
    expect(await hint(budi)).toBeUndefined();
  });

  it('says that it has changed until they have signed the new one', async () => {
    const { again, sign, signer } = await open();
    await sign(signer);
    expect([await again('%PDF second'), await again()]).toEqual(['has changed', 'has changed']);
    await sign(signer);
    expect(await again()).toBe('is the same');
  });
});
