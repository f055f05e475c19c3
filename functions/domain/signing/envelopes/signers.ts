import type { Instant } from '../../../contract/primitives.ts';
import type { RunStep } from '../../../contract/runs.ts';
import { requireActiveStep } from '../../approval/authority.ts';
import { peopleAsked, type Staff, soleSignerOf } from '../../approval/staffing.ts';
import { authorityOver, type WhoMayAct, whoMayActOn } from '../../approval/who-may-act.ts';
import { rightsOf } from '../../directory/rights.ts';
import type { EnvelopeSigner, Item } from '../../items/item.ts';
import { contactSlotOf } from '../../policy/workflows/step-kinds.ts';
import { envelopeOf, envelopeStepsOf } from '../envelope.ts';

/** Whom a new envelope would go to, or the step for which that cannot be said. */
export function nameSigners(
  item: Item,
  staff: Staff,
  now: Instant,
): { signers: EnvelopeSigner[] } | { unnamed: RunStep } {
  const active = requireActiveStep(item);
  const signers: EnvelopeSigner[] = [];
  for (const step of envelopeStepsOf(active)) {
    const signer = step.kind === 'sign' ? colleagueFor(item, step, staff, now) : outsiderFor(item, step);
    if (!signer) return { unnamed: step };
    signers.push(signer);
  }
  return { signers };
}

/** A colleague in the envelope who no longer holds their step's position, or has another address. */
export function departedSignerOf(item: Item, staff: Staff, now: Instant): EnvelopeSigner | undefined {
  const steps = envelopeStepsOf(requireActiveStep(item));
  return envelopeOf(item)?.signers.find(({ stepId, personId, email }) => {
    const step = steps.find(({ id }) => id === stepId);
    if (!personId || !step) return false;
    const holders = peopleAsked(item, whoMayActAt(item, step), staff, now);
    return !holders.some((person) => person.id === personId && person.email === email);
  });
}

function colleagueFor(item: Item, step: RunStep, staff: Staff, now: Instant): EnvelopeSigner | undefined {
  const whoMayAct = whoMayActAt(item, step);
  const person = soleSignerOf(item, whoMayAct, staff, now);
  const authority = person && authorityOver(whoMayAct, rightsOf(person, item, staff.lines, now));
  return (
    authority && { stepId: step.id, name: person.name, email: person.email, personId: person.id, authority }
  );
}

function outsiderFor({ run }: Item, step: RunStep): EnvelopeSigner | undefined {
  const contact = run?.contacts.find(({ slot }) => slot === contactSlotOf(step));
  return (
    contact && { stepId: step.id, name: contact.name, email: contact.email, authority: { via: 'invitation' } }
  );
}

function whoMayActAt(item: Item, step: RunStep): WhoMayAct {
  const active = requireActiveStep(item);
  return whoMayActOn(step, step.id === active.step.id ? active.visit : undefined);
}
