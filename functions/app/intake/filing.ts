import type { EmailOrigin } from '../../contract/email-origin.ts';
import type { Item as ItemView, NewItem } from '../../contract/items.ts';
import { invalidField, Refusal } from '../../domain/basics/refusal.ts';
import { membershipOf } from '../../domain/directory/person.ts';
import { actorOf, actorOfPerson, hasScope, type Principal } from '../../domain/directory/principal.ts';
import { viewOfItem } from '../../domain/engine/view.ts';
import { type Filing, fileItem, markDone, promote } from '../../domain/intake/filing.ts';
import { actorWithIssuersOf } from '../../domain/items/authors.ts';
import type { Change } from '../../domain/items/change.ts';
import { requireOperator } from '../../domain/items/guards.ts';
import { chooseQueue, dueTimeIn, withOwnDepartment } from '../../domain/policy/queues.ts';
import type { Call, Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { findByIdOrEmail } from '../directory/person-rows.ts';
import { enterProject } from '../directory/project-access.ts';
import { departmentsOf, readPolicy } from '../directory/project-policy.ts';
import { admitItem } from '../directory/project-rows.ts';
import { recordChange } from '../items/record-change.ts';
import { answerWith, loadSituation, situationOf } from '../items/situation.ts';
import { withChecks } from '../policy/assessing.ts';
import { attachDocuments } from './attachments.ts';
import { requireOpenCycle, withPromotion } from './promoting.ts';

export const createItem: Operation<'createItem'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const principal = await enterProject(call, projectId);
  return answerWithNew(call, await afterFiling(tx, await newFiling(tx, principal, projectId, body)));
};

export async function afterFiling(tx: Transaction, filed: Change): Promise<Change> {
  return withPromotion(tx, await withChecks(tx, filed));
}

export async function answerWithNew(call: Call, change: Change): Promise<ItemView> {
  const item = await recordChange(call.tx, undefined, change, actorWithIssuersOf(await call.principal()));
  return viewOfItem(await situationOf(call, item));
}

/**
 * Builds the change that files an item, and reserves its `externalRef` and its documents. The caller records the
 * change.
 */
export async function newFiling(
  tx: Transaction,
  principal: Principal,
  projectId: string,
  content: NewItem,
  { origin, mayStayOutside }: { origin?: EmailOrigin; mayStayOutside?: boolean } = {},
): Promise<Change> {
  const policy = await readPolicy(tx, projectId);
  await admitItem(tx, projectId);
  const place = chooseQueue(policy, content, { mayStayOutside });
  const itemId = newId('itm');
  const requester = await requesterOf(tx, principal, projectId, content.onBehalfOf);
  if (content.cycleId) {
    requireOperator(principal, projectId, 'put items in cycles');
    await requireOpenCycle(tx, projectId, content.cycleId);
  }
  if (content.externalRef) await claimReference(tx, projectId, content.externalRef, itemId);
  const attachments = await attachDocuments(
    tx,
    principal,
    { projectId, itemId },
    content.source?.documents ?? [],
  );
  const departments = await departmentsOf(tx, projectId, requester.requestedBy);
  const fields = withOwnDepartment(content.source?.fields ?? {}, place, policy, departments);
  const dueAt = content.dueAt ?? dueTimeIn(policy, place.queue, tx.now);
  return fileItem(
    { id: itemId, projectId, filedBy: actorOf(principal), origin, ...requester },
    { ...content, ...place, dueAt, source: { fields } },
    attachments,
    tx.now,
  );
}

export const promoteItem: Operation<'promoteItem'> = async (call, { params }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, promote(situation));
};

export const markItemDone: Operation<'markItemDone'> = async (call, { params }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, markDone(situation));
};

async function requesterOf(
  tx: Transaction,
  principal: Principal,
  projectId: string,
  onBehalfOf: string | undefined,
): Promise<Pick<Filing, 'requestedBy' | 'accountableId'>> {
  if (!onBehalfOf) {
    const accountableId = principal.kind === 'person' ? principal.person.id : principal.issuerId;
    return { requestedBy: actorOf(principal), accountableId };
  }
  if (!hasScope(principal, 'items.on_behalf')) {
    throw new Refusal(
      'not_authorised',
      'Filing for someone else needs a key with the items.on_behalf scope.',
    );
  }
  const person = await findByIdOrEmail(tx, onBehalfOf);
  if (!person?.active || !membershipOf(person, projectId)) {
    throw invalidField('onBehalfOf', 'not_a_member');
  }
  return { requestedBy: actorOfPerson(person), accountableId: person.id };
}

async function claimReference(
  tx: Transaction,
  projectId: string,
  externalRef: string,
  itemId: string,
): Promise<void> {
  const key = keys.externalRef(projectId, externalRef);
  const taken = await tx.get(key);
  if (taken)
    throw new Refusal('already_exists', `Item ${taken.itemId} has this externalRef.`, { details: taken });
  tx.put(key, { itemId });
}
