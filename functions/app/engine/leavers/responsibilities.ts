import type { ResponsibilityKind } from '../../../contract/leavers.ts';
import { requireActiveStep } from '../../../domain/approval/authority.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { keep, liveSecretsOf } from '../../../domain/directory/api-key.ts';
import type { Person } from '../../../domain/directory/person.ts';
import { actorOf, isProjectAdmin } from '../../../domain/directory/principal.ts';
import { requireSuccessorSpared, stepsAhead } from '../../../domain/engine/leavers/dead-ends.ts';
import { handOverRequest, isOpenRequestOf } from '../../../domain/engine/leavers/requests.ts';
import {
  awaitsLeaver,
  handOverTask,
  isShared,
  type Succession,
} from '../../../domain/engine/leavers/tasks.ts';
import { actorWithIssuersOf } from '../../../domain/items/authors.ts';
import { awaitedChildOf, type Item } from '../../../domain/items/item.ts';
import type { Reader } from '../../basics/call.ts';
import { addJob } from '../../basics/jobs.ts';
import { keys } from '../../basics/storage/keys.ts';
import { describeKey, saveKey } from '../../directory/api-keys.ts';
import { loadStaff } from '../../directory/staff.ts';
import { recordChange } from '../../items/record-change.ts';
import { type ItemPath, loadSituation, situationOf } from '../../items/situation.ts';
import { findEndpoint, saveEndpoint } from '../../notices/webhooks/endpoint-rows.ts';
import { keeperOf, keptBy } from '../../notices/webhooks/keepers.ts';
import type { Candidate } from './candidates.ts';

/** A responsibility that its own row confirms as the leaver's, and how to hand it over. */
interface Held {
  name: string;
  isShared?: true;
  moveTo(succession: Succession): Promise<unknown>;
}

type Examine = (call: Reader, candidate: Candidate, leaver: Person) => Promise<Held | undefined>;

const task: Examine = async (call, { projectId, id: itemId }, leaver) => {
  const { tx } = call;
  const item = await tx.require(keys.item(itemId));
  if (!awaitsLeaver(await situationOf(call, item), leaver)) return undefined;
  const { step } = requireActiveStep(item);
  return {
    name: item.title,
    isShared: isShared(item, leaver, await loadStaff(tx, item, [step]), tx.now) || undefined,
    async moveTo(succession) {
      const situation = await loadSituation(call, { projectId, itemId });
      const { id, name } = succession.successor;
      const audiences = [...step.audiences, { kind: 'person' as const, id, name }];
      const staff = await loadStaff(tx, item, [{ ...step, audiences }, ...stepsAhead(item).slice(1)], [id]);
      const change = handOverTask(situation, succession, staff);
      await recordChange(tx, item, change, actorWithIssuersOf(situation.principal));
    },
  };
};

const request: Examine = async (call, { projectId, id: itemId }, leaver) => {
  const item = await call.tx.require(keys.item(itemId));
  if (!isOpenRequestOf(item, leaver.id)) return undefined;
  return { name: item.title, moveTo: (succession) => moveRequest(call, { projectId, itemId }, succession) };
};

/** The successor also becomes an author of a running subflow, in the same transaction, so they can never approve it. */
async function moveRequest(call: Reader, path: ItemPath, succession: Succession): Promise<void> {
  const situation = await loadSituation(call, path);
  const { item, principal } = situation;
  const { successor } = succession;
  const change = handOverRequest(situation, succession);
  const staffFor = (one: Item) => loadStaff(call.tx, one, stepsAhead(one));
  const [before, after] = await Promise.all([staffFor(item), staffFor(change.item)]);
  requireSuccessorSpared(
    { item, staff: before },
    { item: change.item, staff: after },
    successor,
    call.tx.now,
  );
  await recordChange(call.tx, item, change, actorWithIssuersOf(principal));
  const childId = awaitedChildOf(item);
  if (childId) await moveRequest(call, { ...path, itemId: childId }, succession);
  // The successor is now an author and may not approve, so check that the step still has someone who can.
  else if (item.run?.visit) addJob(call.tx, { kind: 'review', itemId: item.id });
}

const key: Examine = async ({ tx, principal }, { projectId, id }, leaver) => {
  const stored = await tx.require(keys.apiKey(projectId, id));
  if (stored.secret.issuerId !== leaver.id || liveSecretsOf(stored, tx.now).length === 0) return undefined;
  return {
    name: stored.name,
    async moveTo({ successor }) {
      requireAdminSuccessor(successor, projectId);
      const [actor, before] = [actorOf(await principal()), await describeKey(tx, stored)];
      await saveKey(tx, keep(stored, successor), { actor, action: 'key.keep', before });
    },
  };
};

const webhook: Examine = async ({ tx, principal }, { projectId, id: webhookId }, leaver) => {
  const endpoint = await findEndpoint(tx, { projectId, webhookId });
  if (!endpoint || keeperOf(endpoint).personId !== leaver.id) return undefined;
  return {
    name: `${endpoint.name} (${new URL(endpoint.url).host})`,
    async moveTo({ successor }) {
      requireAdminSuccessor(successor, projectId);
      const disabled = endpoint.disabled?.cause === 'keeper_left' ? undefined : endpoint.disabled;
      const kept = await keptBy(tx, { ...endpoint, disabled }, successor.id);
      await saveEndpoint(tx, endpoint, kept, { actor: actorOf(await principal()), action: 'webhook.keep' });
    },
  };
};

function requireAdminSuccessor(successor: Person, projectId: string): void {
  if (isProjectAdmin(successor, projectId)) return;
  throw new Refusal('not_authorised', `${successor.name} must be an admin of the project to take this over.`);
}

export const examine: Record<ResponsibilityKind, Examine> = { task, request, key, webhook };
