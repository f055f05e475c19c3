import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { codeOf } from '../company.ts';
import { openContract, outsider } from '../outsiders.ts';

const [siti, typo, legal, bank] = ['siti', 'typo', 'legal', 'bank'].map(outsider);

async function open(parties = [siti, 'manager']) {
  const contract = await openContract(parties, [typo, bank]);
  const { item, clerk, manager, sign, certify, visit } = contract;
  return {
    ...contract,
    signer: { ...item, linkId: 'signer-1-1' },
    copy: { ...item, linkId: 'copy-1-1' },
    states: async () => (await clerk.listLinks(item)).links.map(({ state }) => state),
    stateOf: async (link) => (await visit(link, 'getSigningInvitation')).state,
    download: (session) => codeOf(visit(session, 'getSigningResult')),
    async finish() {
      await sign(manager);
      await certify();
    },
  };
}

async function finished() {
  const contract = await open();
  await contract.sign(siti);
  await contract.finish();
  return contract;
}

it('lists every outsider, with the state of their link and what the caller may do', async () => {
  const { clerk, manager, director, item, sign, finish, states, passTime, hire } = await open();
  expect((await clerk.listLinks(item)).links).toMatchObject([
    { role: 'signer', ...siti, state: 'open', allowedActions: ['correct', 'revoke', 'resend'] },
    { role: 'copy', ...typo, state: 'not_sent', allowedActions: ['correct', 'revoke'] },
    { role: 'copy', ...bank },
  ]);
  await sign(siti);
  expect(await states()).toEqual(['signed', 'not_sent', 'not_sent']);
  await finish();
  expect((await manager.listLinks(item)).links[1]).toMatchObject({ state: 'open', allowedActions: [] });
  passTime(90 * 24);
  expect(await states()).toEqual(['expired', 'expired', 'expired']);
  for (const stranger of [director, await hire('colleague')])
    expect(await codeOf(stranger.listLinks(item))).toBe('not_authorised');
});

it('refuses those who do not own the item, and what cannot be done', async () => {
  const { clerk, manager, item, copy, signer, decide, states } = await open(['manager', siti]);
  expect([
    await codeOf(manager.revokeLink(copy)),
    await codeOf(manager.correctLink({ ...copy, body: legal })),
    await codeOf(clerk.revokeLink({ ...item, linkId: 'copy-1-3' })),
    await codeOf(clerk.resendLink(copy)),
    await codeOf(clerk.revokeLink(signer)),
    await codeOf(clerk.correctLink({ ...copy, body: { ...legal, phone: '+6281234567890' } })),
  ]).toEqual([
    'not_authorised',
    'not_authorised',
    'not_found',
    'wrong_step',
    'wrong_step',
    'invalid_request',
  ]);
  await decide(clerk, item, 'cancel');
  expect(await codeOf(clerk.correctLink({ ...copy, body: legal }))).toBe('wrong_status');
  expect(await states()).toEqual(['closed', 'closed', 'closed']);
});

it('refuses a correction of a link that has changed since it was read, and of no other', async () => {
  const { clerk, operator, item, copy, signer } = await open();
  const body = { ...legal, expectedRevision: (await clerk.listLinks(item)).revision };
  for (const link of [copy, signer]) {
    await operator.correctLink({ ...link, body });
    expect(await codeOf(clerk.correctLink({ ...link, body }))).toBe('stale_revision');
  }
});

describe('while the run goes on', () => {
  it('a copy recipient who is corrected or revoked never gets anything', async () => {
    const { clerk, item, copy, sign, finish, subjectsTo } = await open();
    await clerk.correctLink({ ...copy, body: legal });
    await clerk.revokeLink({ ...item, linkId: 'copy-1-2' });
    await sign(siti);
    await finish();
    expect(await Promise.all([typo, bank, legal].map(subjectsTo))).toEqual([[], [], ['Completed: Lease']]);
  });

  it('the next round starts from the corrected outsiders', async () => {
    const { clerk, item, copy, signer, sign } = await open();
    await sign(siti);
    await clerk.correctLink({ ...signer, body: outsider('siti2') });
    await clerk.correctLink({ ...copy, body: legal });
    await clerk.revokeLink({ ...item, linkId: 'copy-1-2' });
    await clerk.withdrawItem({ ...item, body: {} });
    const { run } = await clerk.submitItem({ ...item, body: {} });
    expect(run).toMatchObject({ contacts: [outsider('siti2')], copies: [legal] });
  });

  it('a revoked invitation and its session stop, and the step is blocked until a new one is sent', async () => {
    const contract = await open();
    const { clerk, item, signer, linkOf, sessionOf, visit, stateOf, passTime, sweep, subjectsTo } = contract;
    const [link, session] = [await linkOf(siti), await sessionOf(siti)];
    await visit(link, 'sendCodeAsOutsider');
    await clerk.revokeLink(signer);
    expect(await stateOf(link)).toBe('revoked');
    expect(await codeOf(visit(session, 'getDocumentToSign'))).toBe('invitation_closed');
    await contract.settle();
    passTime(4 * 24);
    await sweep();
    expect((await clerk.getItem(item)).blocked.code).toBe('invitation_revoked');
    expect(await subjectsTo(siti)).toEqual(['Please sign: Lease', 'Your code to sign: Lease']);
    expect(await subjectsTo(clerk)).toEqual([]);

    await clerk.resendLink(signer);
    expect([await stateOf(link), await stateOf(await linkOf(siti))]).toEqual(['replaced', 'open']);
    expect((await clerk.getItem(item)).blocked).toBeUndefined();
  });

  it('a signer who is corrected after signing gets the result at the new address alone', async () => {
    const { clerk, item, signer, sign, finish, download, sessionOf, subjectsTo } = await open();
    const session = await sign(siti);
    const { signatures } = await clerk.getItem(item);
    await clerk.correctLink({ ...signer, body: legal });
    expect(await subjectsTo(legal)).toEqual([]);
    await finish();
    expect([await download(session), await download(await sessionOf(legal))]).toEqual([
      'invitation_closed',
      'accepted',
    ]);
    expect(await subjectsTo(siti)).not.toContain('Completed: Lease');
    expect((await clerk.getItem(item)).signatures[0]).toEqual(signatures[0]);
  });
});

describe('after the end', () => {
  it.each([
    ['copy', typo],
    ['signer', siti],
  ])("a %s's link and session stop when it is corrected, and again when it is revoked", async (role, was) => {
    const contract = await finished();
    const { operator, item, linkOf, sessionOf, download, stateOf, visit, actions } = contract;
    const [link, session] = [await linkOf(was), await sessionOf(was)];
    expect(await download(session)).toBe('accepted');
    await operator.correctLink({ ...contract[role], body: legal });
    expect([await download(session), await stateOf(link)]).toEqual(['invitation_closed', 'replaced']);
    expect(await codeOf(visit(link, 'sendCodeAsOutsider'))).toBe('invitation_closed');

    const corrected = await sessionOf(legal);
    expect(await download(corrected)).toBe('accepted');
    expect((await visit(await linkOf(legal), 'getSigningInvitation')).role).toBe(role);
    await operator.revokeLink(contract[role]);
    await operator.revokeLink(contract[role]);
    expect(await download(corrected)).toBe('invitation_closed');

    await operator.resendLink(contract[role]);
    expect(await Promise.all([session, corrected, await sessionOf(legal)].map(download))).toEqual([
      'invitation_closed',
      'invitation_closed',
      'accepted',
    ]);
    expect(await download(await sessionOf(bank))).toBe('accepted');
    expect((await actions(item)).slice(-3)).toEqual(['link.correct', 'link.revoke', 'link.resend']);
    expect((await operator.getItem(item)).signatures[0].email).toBe(siti.email);
  });

  it('a link that is revoked before its mail leaves is never mailed', async () => {
    const { clerk, copy, subjectsTo } = await finished();
    await clerk.revokeLink(copy);
    expect(await subjectsTo(typo)).toEqual([]);
  });

  it('an expired link is sent anew for 90 days', async () => {
    const { clerk, copy, settle, passTime, states, download, sessionOf } = await finished();
    await settle();
    passTime(100 * 24);
    await clerk.resendLink(copy);
    passTime(1);
    expect(await download(await sessionOf(typo))).toBe('accepted');
    expect(await states()).toEqual(['expired', 'open', 'expired']);
  });

  it.each(['revokeLink', 'correctLink'])(
    '%s stops a copy that 0.1.0 sent, whose row names no link',
    async (act) => {
      const { clerk, store, copy, sessionOf, download } = await finished();
      for (const { linkId, ...row } of store.ofType('invitation')) store.set(keys.invitation(row.id), row);
      const sessions = [await sessionOf(typo), await sessionOf(bank)];
      await clerk[act]({ ...copy, body: act === 'correctLink' ? legal : undefined });
      expect(await Promise.all(sessions.map(download))).toEqual(['invitation_closed', 'accepted']);
      await clerk.resendLink(copy);
      expect(await download(sessions[0])).toBe('invitation_closed');
    },
  );
});
