import type { Audience } from '../../contract/audiences.ts';
import { fixAudiences } from '../../domain/approval/audiences.ts';
import { requireActiveStep } from '../../domain/approval/authority.ts';
import {
  delegate,
  requireDelegate,
  requireMayDelegate,
  withdrawDelegation as takeBack,
} from '../../domain/approval/delegation.ts';
import { acknowledge, dispose, requireMayDispose } from '../../domain/approval/dispositions.ts';
import {
  forward,
  reassign,
  requireMayForward,
  requireMayReassign,
  type StepRecipients,
  withdraw,
} from '../../domain/approval/forward-and-reassign.ts';
import {
  approvalsAfterCurrent,
  previewDelegation,
  previewHanding,
} from '../../domain/approval/later-approvals.ts';
import { laterApprovalsOf, requireDelegateSpared } from '../../domain/approval/shortages.ts';
import { invalidField } from '../../domain/basics/refusal.ts';
import { actorOf } from '../../domain/directory/principal.ts';
import type { Situation } from '../../domain/items/guards.ts';
import { enterNextStep } from '../../domain/items/progress.ts';
import type { Operation } from '../basics/call.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { nameAudiences } from '../directory/audience-names.ts';
import { findByIdOrEmail } from '../directory/person-rows.ts';
import { loadMembersOf, loadStaff } from '../directory/staff.ts';
import { answerWith, loadSituation } from '../items/situation.ts';
import { loadAudienceFacts, withMembersFor } from './step-people.ts';

export const delegateItem: Operation<'delegateItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  requireMayDelegate(situation, body.expectedRevision);
  const { tx } = call;
  const change = delegate(situation, body, await findByIdOrEmail(tx, body.to));
  const given = change.events.find((event) => event.type === 'step.delegated');
  const { run } = requireActiveStep(situation.item);
  const later = laterApprovalsOf(run);
  if (given && later.length > 0) {
    const staff = await loadStaff(tx, situation.item, later, [given.from.id, given.to.id]);
    requireDelegateSpared(situation.item, given, staff, tx.now);
  }
  return answerWith(call, situation, change);
};

export const withdrawDelegation: Operation<'withdrawDelegation'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, takeBack(situation, body.reason));
};

export const withdrawItem: Operation<'withdrawItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, withdraw(situation, body));
};

export const forwardItem: Operation<'forwardItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  requireMayForward(situation, body.expectedRevision);
  const successors = await loadSuccessors(
    call.tx,
    situation,
    [{ kind: 'position', id: body.positionId }],
    'positionId',
  );
  return answerWith(call, situation, forward(situation, body, successors));
};

export const reassignItem: Operation<'reassignItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  requireMayReassign(situation, body.expectedRevision);
  return answerWith(
    call,
    situation,
    reassign(situation, body, await loadSuccessors(call.tx, situation, body.to, 'to')),
  );
};

export const dryRunDelegation: Operation<'dryRunDelegation'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  const { item, principal } = situation;
  const turn = requireMayDelegate(situation);
  const [from, to] = [
    actorOf(principal),
    requireDelegate(situation, turn, await findByIdOrEmail(tx, body.to)),
  ];
  const staff = await loadStaff(tx, item, approvalsAfterCurrent(item), [from.id, to.id]);
  return previewDelegation(item, { from, to }, staff, tx.now);
};

export const dryRunForward: Operation<'dryRunForward'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  const { visit } = requireMayForward(situation);
  const position = { kind: 'position', id: body.positionId } as const;
  const { to, staff } = await loadSuccessors(call.tx, situation, [position], 'positionId');
  const { item } = enterNextStep(situation.item, call.tx.now, {
    handedTo: to,
    reassignedBy: visit.reassignedBy,
  });
  return previewHanding(item, staff, call.tx.now);
};

/**
 * A reassignment is warned about and never refused: the operator may have nobody else for this step, and can reassign
 * the later one too.
 */
export const dryRunReassign: Operation<'dryRunReassign'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  const { visit } = requireMayReassign(situation);
  const { to, staff } = await loadSuccessors(call.tx, situation, body.to, 'to');
  const { item } = enterNextStep(situation.item, call.tx.now, {
    handedTo: to,
    reassignedBy: visit.reassignedBy,
  });
  return { ...previewHanding(item, staff, call.tx.now), isRefused: false };
};

export const createDisposition: Operation<'createDisposition'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  requireMayDispose(situation);
  const to = await settleAudiences(tx, situation, body.to, 'to');
  for (const audience of to) {
    if ((await loadMembersOf(tx, situation.item, [audience])).length > 0) continue;
    throw invalidField('to', 'reaches_nobody', { name: audience.name });
  }
  return answerWith(call, situation, dispose(situation, to, body.instruction));
};

export const acknowledgeDisposition: Operation<'acknowledgeDisposition'> = async (call, { params }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, acknowledge(situation, Number(params.number)));
};

async function settleAudiences(tx: Transaction, { item }: Situation, audiences: Audience[], field: string) {
  const missing = () => invalidField(field, 'required', 'Name the position');
  const facts = await withMembersFor(tx, await loadAudienceFacts(tx, item), audiences);
  return nameAudiences(tx, fixAudiences(audiences, facts, { missing }), field);
}

async function loadSuccessors(
  tx: Transaction,
  situation: Situation,
  audiences: Audience[],
  field: string,
): Promise<StepRecipients> {
  const to = await settleAudiences(tx, situation, audiences, field);
  const { step } = requireActiveStep(situation.item);
  const steps = [{ ...step, audiences: to }, ...approvalsAfterCurrent(situation.item)];
  return { to, staff: await loadStaff(tx, situation.item, steps) };
}
