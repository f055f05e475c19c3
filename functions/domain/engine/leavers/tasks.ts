import type { NamedAudience } from '../../../contract/audiences.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { requireActiveStep } from '../../approval/authority.ts';
import { reassign, requireMayReassign } from '../../approval/forward-and-reassign.ts';
import { seatOf } from '../../approval/seats.ts';
import { excludedFromStep } from '../../approval/separation.ts';
import { requireDelegateSpared } from '../../approval/shortages.ts';
import { peopleAsked, type Staff, staffStep } from '../../approval/staffing.ts';
import { askedBy, seatsOf, whoMayActOn } from '../../approval/who-may-act.ts';
import { isAllowed, Refusal } from '../../basics/refusal.ts';
import { withoutRepeats } from '../../basics/without-repeats.ts';
import type { Person } from '../../directory/person.ts';
import { actorOfPerson } from '../../directory/principal.ts';
import { rightsOf } from '../../directory/rights.ts';
import type { Change } from '../../items/change.ts';
import type { Situation } from '../../items/guards.ts';
import type { Item } from '../../items/item.ts';
import { marksDocument, requiresEach } from '../../policy/workflows/step-kinds.ts';
import { isCallersTurn } from '../../records/search/tasks.ts';

/** Both have the roles that the project's policy adds. */
export interface Succession {
  leaver: Person;
  successor: Person;
  reason: string;
}

/** Whether the step awaits the person, or would if they were still active. */
export function awaitsLeaver(situation: Situation, leaver: Person): boolean {
  return isCallersTurn({ ...situation, principal: { kind: 'person', person: { ...leaver, active: true } } });
}

/** The step does not name the leaver, and others can complete it. */
export function isShared(item: Item, leaver: Person, staff: Staff, now: Instant): boolean {
  const { step, visit } = requireActiveStep(item);
  const whoMayAct = whoMayActOn(step, visit);
  if (askedBy(whoMayAct).some((audience) => names(audience, leaver))) return false;
  const staffing = staffStep(item, whoMayAct, without(leaver, staff), now);
  return 'awaited' in staffing && staffing.awaited.length > 0;
}

/** A reassignment, under all of its rules, that puts the successor in the leaver's place and keeps everyone else. */
export function handOverTask(situation: Situation, succession: Succession, staff: Staff): Change {
  const { item, now } = situation;
  const { leaver, successor, reason } = succession;
  const { step } = requireMayReassign(situation);
  if (marksDocument(step)) {
    throw new Refusal(
      'wrong_step',
      'A signature or a stamp goes with a position. Give the successor the position, or reassign the step.',
    );
  }
  if (excludedFromStep(item).includes(successor.id)) {
    throw new Refusal(
      'separation_of_duties',
      `${successor.name} is an author of this item or has approved it, so someone else must take this step.`,
    );
  }
  const remaining = without(leaver, staff);
  const to = audiencesAfter(item, succession, remaining, now);
  const asked = peopleAsked(item, whoMayActOn({ ...step, audiences: to }), remaining, now);
  if (!asked.some(({ id }) => id === successor.id)) {
    throw new Refusal(
      'nobody_can_act',
      `${successor.name} is not a member here, or lacks the step's permission.`,
    );
  }
  const inPlace = {
    from: actorOfPerson(leaver),
    to: actorOfPerson(successor),
  };
  if (step.kind === 'approve' && !isAllowed(() => requireDelegateSpared(item, inPlace, remaining, now))) {
    throw new Refusal(
      'separation_of_duties',
      `${successor.name} is needed for a later approval, and nobody approves two steps.`,
    );
  }
  return reassign(situation, { expectedRevision: item.revision, to: [], reason }, { to, staff: remaining });
}

function audiencesAfter(item: Item, { leaver, successor }: Succession, staff: Staff, now: Instant) {
  const { step, visit } = requireActiveStep(item);
  const own: NamedAudience = { kind: 'person', id: successor.id, name: successor.name };
  if (!requiresEach(step))
    return withoutRepeats([...step.audiences.filter((audience) => !names(audience, leaver)), own]);

  // Each audience needs one approval. The successor replaces one that the leaver was in, preferably one that nobody
  // else can approve for.
  const whoMayAct = whoMayActOn(step, visit);
  const seatsFor = (person: Person) => seatsOf(whoMayAct, rightsOf(person, item, staff.lines, now));
  const others = staff.people.filter(({ id }) => !excludedFromStep(item).includes(id)).flatMap(seatsFor);
  const held = seatsFor({ ...leaver, active: true });
  const seat = held.find((one) => !others.includes(one)) ?? held[0];
  const to = step.audiences.map((audience) => (seatOf(audience) === seat ? own : audience));
  if (withoutRepeats(to).length === to.length) return to;
  throw new Refusal('separation_of_duties', `The step already asks ${successor.name} for another approval.`);
}

function names({ kind, id }: NamedAudience, person: Person): boolean {
  return kind === 'person' && id === person.id;
}

function without(leaver: Person, staff: Staff): Staff {
  return { ...staff, people: staff.people.filter(({ id }) => id !== leaver.id) };
}
