import type { Schemas } from 'paraf/client';

export type Preview = Schemas['StartPreview'];
export type PreviewStep = Preview['steps'][number];
export type BoxPosition = Pick<Schemas['Assignment'], 'placement' | 'signatureField' | 'anchor'>;

/** What the requester says about whoever acts on one step. */
export interface Party {
  positionId?: string;
  recommendedId?: string;
  contact: Omit<Schemas['ContactDetails'], 'slot'>;
  spot: BoxPosition;
}

export const blankParty: Party = { contact: { name: '', email: '' }, spot: {} };

export function hasBoxPosition({ placement, signatureField, anchor }: BoxPosition): boolean {
  return (placement ?? signatureField ?? anchor) !== undefined;
}

/** The last round's answers, or else the workflow's preset box. */
export function firstPartyOf(step: PreviewStep, answers: Preview['answers'] | undefined): Party {
  const contact = answers?.contacts.find(({ slot }) => slot === step.contactSlot);
  const assignment = answers?.assignments.find(({ stepId }) => stepId === step.id);
  const { placement, signatureField, anchor } =
    [contact, assignment].find((spot) => spot && hasBoxPosition(spot)) ?? step;
  const { name, email, language, phone } = contact ?? blankParty.contact;
  return {
    positionId: step.isChosen ? assignment?.positionId : undefined,
    recommendedId: assignment?.recommendedId,
    contact: { name, email, language, phone },
    spot: signatureField ? { signatureField } : { placement, anchor },
  };
}

/** Someone who was recommended last time may have left since. */
function recommendedOf({ candidates }: PreviewStep, { recommendedId }: Party): string | undefined {
  return candidates.find(({ id }) => id === recommendedId)?.id;
}

export function answersOf(steps: PreviewStep[], partyOf: (step: PreviewStep) => Party) {
  const contacts: Schemas['Contact'][] = [];
  const assignments: Schemas['Assignment'][] = [];
  for (const step of steps) {
    const party = partyOf(step);
    const { contact, spot } = party;
    const positionId = step.isChosen ? party.positionId : undefined;
    const recommendedId = recommendedOf(step, party);
    if (step.contactSlot) contacts.push({ slot: step.contactSlot, ...contact, ...spot });
    else if (positionId || recommendedId || hasBoxPosition(spot))
      assignments.push({ stepId: step.id, positionId, recommendedId, ...spot });
  }
  return { contacts, assignments };
}

/** What comes before the members of a step's party in the API's faults. */
export function prefixOfParty(
  step: PreviewStep,
  { contacts, assignments }: ReturnType<typeof answersOf>,
): string | undefined {
  if (step.contactSlot) return `contacts[${contacts.findIndex(({ slot }) => slot === step.contactSlot)}].`;
  const index = assignments.findIndex(({ stepId }) => stepId === step.id);
  return index < 0 ? undefined : `assignments[${index}].`;
}
