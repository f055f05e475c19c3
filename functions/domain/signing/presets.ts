import type { Placement, Preset } from '../../contract/placement.ts';
import type { RunStep } from '../../contract/runs.ts';
import { invalidField } from '../basics/refusal.ts';
import type { StartOptions } from '../intake/start-options.ts';
import type { PdfFacts } from '../items/page-geometry.ts';
import { boxAtAnchor, type FoundTexts } from '../policy/workflows/anchors.ts';
import { faultOfSpot } from '../policy/workflows/step-faults.ts';
import { boxOf, hasSpot, requireFreeSpot } from './marks.ts';

/** `at` is what comes before the members' names in the caller's request. */
interface Source {
  at: string;
  preset: Preset;
}

/** What to look for in the subject, before `placeMarks`. */
export function anchorTextsOf(steps: RunStep[], options: StartOptions): string[] {
  const texts = steps.flatMap((step, index) => sourceOf(step, index, options)?.preset.anchor?.text ?? []);
  return [...new Set(texts)];
}

export function placeMarks(
  steps: RunStep[],
  options: StartOptions,
  pdf: PdfFacts,
  texts: FoundTexts,
): RunStep[] {
  const placed: RunStep[] = [];
  for (const [index, step] of steps.entries()) {
    const source = sourceOf(step, index, options);
    const box = source && boxFrom(step, source, pdf, texts);
    const taken = placed.flatMap(({ placement }) => placement ?? []);
    if (box) requireFreeSpot(box, pdf, taken, source.at);
    placed.push({
      ...step,
      placement: box?.placement,
      signatureField: box?.signatureField,
      anchor: box?.anchor,
    });
  }
  return placed;
}

/** The requester's box comes before the template's. An outside signer must have one. */
function sourceOf(step: RunStep, index: number, { contacts, assignments }: StartOptions): Source | undefined {
  const contactAt = contacts.findIndex(({ slot }) => slot === step.contactSlot);
  const assignmentAt = assignments.findIndex(({ stepId }) => stepId === step.id);
  const contact = { at: `contacts[${contactAt}].`, preset: contacts[contactAt] ?? {} };
  const sources = [
    contact,
    { at: `assignments[${assignmentAt}].`, preset: assignments[assignmentAt] ?? {} },
    { at: `steps[${index}].`, preset: step },
  ];
  return (
    sources.find(({ preset }) => hasSpot(preset)) ?? (step.kind === 'sign_external' ? contact : undefined)
  );
}

function boxFrom(
  { kind }: RunStep,
  { at, preset }: Source,
  pdf: PdfFacts,
  texts: FoundTexts,
): Preset & { placement: Placement } {
  const { anchor } = preset;
  if (!hasSpot(preset)) throw invalidField(`${at}placement`, 'box_missing');
  if (!anchor) return boxOf(kind, preset, pdf, at);
  const fault = faultOfSpot(kind, preset);
  if (fault) throw invalidField(`${at}anchor`, fault);
  return { anchor, placement: boxAtAnchor(kind, anchor, texts, `${at}anchor`) };
}
