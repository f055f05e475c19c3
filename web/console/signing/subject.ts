import type { Schemas } from 'paraf/client';
import type { PdfBox } from '../../shared/pdf/pdf-view.tsx';
import type { Item } from '../items/item.ts';

export type RunStep = Schemas['Run']['steps'][number];

/** The document that the item's run signs and stamps, as the item shows it. */
export function subjectOf({ source, draft, run }: Item): Schemas['DocumentRef'] {
  const subject = [...source.documents, draft].find((one) => one && one.documentId === run?.subjectId);
  if (!subject) throw new Error('The item has nothing to sign.');
  return subject;
}

export function activeStepOf({ run }: Item): RunStep | undefined {
  return run?.steps.find(({ status }) => status === 'active');
}

/** The boxes that are kept for later steps, so that the person can stay clear of them. */
export function laterBoxes({ run }: Item, nameOf: (step: RunStep) => string): PdfBox[] {
  const later = run?.steps.filter(({ status }) => status === 'pending') ?? [];
  return later.map((step) => ({ id: `step ${step.id}`, label: nameOf(step), placement: step.placement }));
}

export function markingStepsOf({ run }: Item): RunStep[] {
  const kinds: RunStep['kind'][] = ['sign', 'sign_external', 'meterai'];
  return run?.steps.filter(({ kind, status }) => kinds.includes(kind) && status !== 'skipped') ?? [];
}
