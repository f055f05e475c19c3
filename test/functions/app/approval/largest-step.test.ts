import { expect, it } from 'vitest';
import { limits } from '../../../../functions/contract/limits.ts';
import { inADay, openRingi } from '../ringi.ts';

const list = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

// The store refuses a transaction that DynamoDB would.
it('moves on from the largest step there can be, and can be cancelled', async () => {
  const { admin, hire, submit, decide, settle, passTime, stored, clerk, colleague } = await openRingi({});
  const stage = (id) => ({
    id,
    delegation: true,
    dueHours: 1,
    approvers: { roles: list(`${id}-`, limits.audiencesPerStep) },
    escalation: { afterHours: 2, to: { roles: list(`${id}-up`, limits.audiencesPerEscalation) } },
  });
  const rules = list('u', limits.uniqueRules).map((id) => ({ id, kind: 'unique', fields: [id] }));
  await admin.setPolicy({
    body: { text: JSON.stringify({ rules, routes: [{ id: 'wide', stages: [stage('a'), stage('b')] }] }) },
  });
  const approvers = [];
  for (const name of list('p', limits.delegationsPerStep))
    approvers.push(await hire(name, { roles: ['a-0', 'b-0'] }));

  for (const decision of ['approve', 'cancel']) {
    const item = await submit(clerk, {
      dueAt: inADay(),
      fields: Object.fromEntries(rules.map(({ id }) => [id, decision])),
    });
    for (let count = 0; count < limits.dispositionsPerItem; count += 1) {
      const to = [];
      for (const name of list(`${decision}${count}-`, limits.recipientsPerDisposition))
        to.push({ kind: 'person', id: (await hire(name)).id });
      await clerk.createDisposition({ ...item, body: { to, instruction: 'Read' } });
    }
    for (const approver of approvers) {
      const to = (await hire(`for-${decision}-${approver.name}`)).id;
      await approver.delegateItem({ ...item, body: { to, reason: 'On leave', expiresAt: inADay() } });
    }
    await clerk.updateItem({
      ...item,
      body: { expectedRevision: (await stored(item)).revision, assigneeId: colleague.id },
    });
    passTime(3);
    const { status } = await decide(approvers[0], item, decision);
    expect(status).toBe(decision === 'cancel' ? 'cancelled' : 'awaiting_review');
  }
  await settle();
});
