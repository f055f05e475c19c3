import type { FixedAudience } from '../../../contract/audiences.ts';
import type { ActionRequired } from '../../../contract/items.ts';
import type { Actor, Instant } from '../../../contract/primitives.ts';
import type { StepKind } from '../../../contract/steps.ts';
import type { OfferKind } from '../../../contract/work.ts';
import { anyApprover, isAnyApprover } from '../../approval/audiences.ts';
import { callersAuthority } from '../../approval/authority.ts';
import { owesAcknowledgement, unacknowledged } from '../../approval/dispositions.ts';
import { offerOf } from '../../approval/offers.ts';
import { seatOf } from '../../approval/seats.ts';
import { excludedFromStep, peopleBehind } from '../../approval/separation.ts';
import { isWithRequester } from '../../approval/visibility.ts';
import { askedBy, isAsked, whoMayActOn } from '../../approval/who-may-act.ts';
import type { Person } from '../../directory/person.ts';
import { groupsOf, isHeldAt, projectRolesOf } from '../../directory/person.ts';
import { actorOf } from '../../directory/principal.ts';
import type { Rights } from '../../directory/rights.ts';
import { belongsTo, onlyAudits, rightsOf, standsInFor } from '../../directory/rights.ts';
import type { Situation } from '../../items/guards.ts';
import type { Item } from '../../items/item.ts';
import { activeStepOf } from '../../items/item.ts';
import { mayPassToOthers, stepKinds } from '../../policy/workflows/step-kinds.ts';
import { audiencesOfTroubles, troubleAwaitsCaller } from '../../work/handoffs/trouble.ts';
import type { Card } from './card.ts';
import { cardOf, isPast } from './card.ts';

/** An inbox row, which leads from an audience to an item. It gives no right to read the item or act on it. */
export interface Task {
  audience: FixedAudience;
  itemId: string;
  /** The current step asks the audience. `until` is when a delegation expires. */
  turn?: { kind: StepKind; audiences: FixedAudience[]; excluded: string[]; until?: Instant };
  /**
   * Set apart from any turn. `awaits`: they must revise, acknowledge or see to a hand-off. `reads`: they may only read
   * it.
   */
  errand?: 'awaits' | 'reads';
  /** The audience may claim the item. */
  offer?: OfferKind;
  /** Left out for a disposition's recipients, whose rows are too many to write again at every change. */
  card?: Card;
}

export function tasksOf(item: Item): Task[] {
  const card = cardOf(item);
  const person = (id: string): FixedAudience => ({ kind: 'person', id });
  const tasks = new Map<string, Task>();
  const add = (audiences: FixedAudience[], task: Omit<Task, 'audience' | 'itemId'>) => {
    for (const { kind, id, department } of audiences) {
      const audience = { kind, id, department };
      tasks.set(seatOf(audience), { ...tasks.get(seatOf(audience)), audience, itemId: item.id, ...task });
    }
  };

  const active = activeStepOf(item);
  const offer = offerOf(item);
  if (offer) add(offer.audiences, { offer: offer.kind, errand: 'reads', card });
  if (item.assignee?.kind === 'person') add([person(item.assignee.id)], { errand: 'reads', card });
  if (active?.visit.escalatedAt) add(active.step.escalation?.to ?? [], { errand: 'reads', card });
  add(item.dispositions.flatMap(unacknowledged), { errand: 'awaits' });
  if (isWithRequester(item)) add([person(item.accountableId)], { errand: 'awaits', card });
  add(audiencesOfTroubles(item), { errand: 'awaits', card });
  if (!active || active.visit.stampId) return [...tasks.values()];

  const { step, visit } = active;
  const turn = { kind: step.kind, excluded: excludedFromStep(item) };
  if (item.claim) {
    const claimant = item.claim.worker.kind === 'person' ? [person(item.claim.worker.id)] : [];
    add(claimant, { turn: { ...turn, audiences: claimant }, card });
    return [...tasks.values()];
  }
  for (const { to, expiresAt: until } of visit.delegations ?? []) {
    add([person(to.id)], { turn: { ...turn, audiences: [person(to.id)], until }, card });
  }
  const asked = askedBy(whoMayActOn(step, visit)).map(({ name: _, ...audience }) => audience);
  for (const audience of asked) add([audience], { turn: { ...turn, audiences: [audience] }, card });
  const open = asked.filter(isAnyApprover);
  if (open.length > 0) add([anyApprover], { turn: { ...turn, audiences: open }, card });
  return [...tasks.values()];
}

export function audiencesOf(person: Person, projectId: string, now: Instant): FixedAudience[] {
  const { roles, departments, capabilities } = projectRolesOf(person, projectId);
  const held = person.holdings.filter((holding) => isHeldAt(holding, now));

  return [
    { kind: 'person', id: person.id },
    ...held.map(({ positionId }): FixedAudience => ({ kind: 'position', id: positionId })),
    ...groupsOf(person).map((id): FixedAudience => ({ kind: 'group', id })),
    ...capabilities.map((id): FixedAudience => ({ kind: 'capability', id })),
    ...roles.flatMap((id) =>
      [undefined, ...departments].map((department): FixedAudience => ({ kind: 'role', id, department })),
    ),
    ...(roles.includes('approver') ? [anyApprover] : []),
  ];
}

/**
 * How the task concerns the caller, judged from the row alone so that counting reads no items. A page checks the items
 * themselves.
 */
export function relationToTask(
  { audience, turn, errand }: Task,
  card: Card,
  caller: { person: Person; absentees?: Person[] },
  projectId: string,
  now: Instant,
): 'turn' | 'awaits' | 'reads' | undefined {
  const filed = { projectId, createdAt: card.filedAt };
  const own = rightsOf(caller.person, filed, [], now);
  const permission = turn && stepKinds[turn.kind].permission;
  const isLive =
    turn &&
    !isPast(turn.until, now) &&
    !(turn.until && onlyAudits(own)) &&
    own.isActiveMember &&
    (!permission || own.permissions.includes(permission));

  const covered = (caller.absentees ?? []).filter(
    (absentee) =>
      turn &&
      mayPassToOthers(turn) &&
      !turn.until &&
      !onlyAudits(own) &&
      standsInFor(absentee, own.personId, filed, now),
  );
  const asked = [own, ...covered.map((absentee) => rightsOf(absentee, filed, [], now))].filter(
    (rights) => isLive && turn.audiences.some((one) => belongsTo(rights, one)),
  );
  const isFree = ({ personId }: Rights) => !turn?.excluded.includes(personId);
  if (isFree(own) && asked.some(isFree)) return 'turn';
  // An administrator of the organisation may be named in a project without being its member, so `belongsTo` would miss
  // them.
  const isNamed = audience.kind === 'person' && audience.id === own.personId;
  if (errand && (isNamed || belongsTo(own, audience))) return errand;
  return asked.length > 0 ? 'reads' : undefined;
}

/** Why the item is in the caller's inbox. Where there are several reasons, the first one here is given. */
export function actionRequiredOf(situation: Situation): ActionRequired | undefined {
  const { item, principal } = situation;
  if (isCallersTurn(situation)) return activeStepOf(item)?.step.kind;
  if (isWithRequester(item) && item.accountableId === actorOf(principal).id) return 'revise';
  if (troubleAwaitsCaller(situation)) return 'handoff';
  return owesAcknowledgement(situation) ? 'acknowledge' : undefined;
}

/** The delegator or absentee in whose name the caller would act on the current step. */
export function absenteeBehindCaller(situation: Situation): Actor | undefined {
  return isCallersTurn(situation) ? callersAuthority(situation)?.onBehalfOf : undefined;
}

export function isCallersTurn(situation: Situation): boolean {
  const { item, principal } = situation;
  const authority = callersAuthority(situation);
  if (!isAsked(authority) || item.run?.visit?.stampId) return false;
  const excluded = excludedFromStep(item);
  return !peopleBehind({ ...authority, by: actorOf(principal) }).some((id) => excluded.includes(id));
}
