import type { Status } from '../../contract/items.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { RunStep } from '../../contract/runs.ts';
import { businessDaysLater } from '../basics/business-days.ts';
import { later } from '../basics/time.ts';
import { stepKinds, takes } from '../policy/workflows/step-kinds.ts';
import type { Progress } from './change.ts';
import type { Run } from './item.ts';
import { type Item, type Visit, withRun } from './item.ts';

type CarriedOver = Pick<Visit, 'handedTo' | 'handedOn' | 'reassignedBy' | 'told' | 'filledSeats'>;

/** Cleared whenever the run enters a step or ends. */
const cleared = { blocked: undefined, claim: undefined, agentRun: undefined };

/** Starts a visit to the step after those that are done, or ends the round if there is none. */
export function enterNextStep(item: Item, now: Instant, carried: CarriedOver = {}): Progress {
  const { run } = item;
  if (!run) throw new Error('The item has no run.');
  const step = run.steps[run.stepsDone];
  if (!step) return endRound(withRun(item, { endedAt: now }), run.onFinish);

  const dueAt = dueTimeOf(step, run, now);
  const visit = { number: item.visits + 1, enteredAt: now, dueAt, raisedTo: [], ...carried };
  return {
    item: {
      ...withRun(item, { visit }),
      status: stepKinds[step.kind].status,
      ...cleared,
      visits: visit.number,
    },
    events: [{ type: 'step.entered', stepId: step.id, visit: visit.number }],
  };
}

/** A new visit to the current step, which stays with whomever it was handed to. */
export function enterStepAgain(item: Item, now: Instant): Progress {
  const { handedTo, handedOn, reassignedBy } = item.run?.visit ?? {};
  return enterNextStep(item, now, { handedTo, handedOn, reassignedBy });
}

function dueTimeOf(
  { dueHours, dueBusinessDays }: RunStep,
  { calendar }: Run,
  now: Instant,
): Instant | undefined {
  if (dueBusinessDays && calendar) return businessDaysLater(now, dueBusinessDays, calendar);
  return dueHours ? later(now, { hours: dueHours }) : undefined;
}

/** Between two approval steps, `told` is carried over, so that someone whom both await is notified once. */
export function completeStep(item: Item, now: Instant): Progress {
  const { steps = [], stepsDone = 0, visit } = item.run ?? {};
  const areApprovals = [stepsDone, stepsDone + 1].every((index) => steps[index]?.kind === 'approve');
  return enterNextStep(withRun(item, { stepsDone: stepsDone + 1 }), now, {
    told: areApprovals ? visit?.told : undefined,
  });
}

/** A signature or a stamp cannot be taken back, so only an approval or work is returned to. */
export function stepToReturnTo({ steps, jumped = [] }: Run, index: number): RunStep | undefined {
  const previous = steps.slice(0, index).findLast(({ id }) => !jumped.includes(id));
  const step = steps[index];
  const returnsToPrevious = step && takes(step, 'onReturn') && step.onReturn === 'previous';
  return returnsToPrevious && previous && stepKinds[previous.kind].isRepeatable ? previous : undefined;
}

/** Goes back to an earlier step, and drops the approvals from that step on. Work outputs stay until they are replaced. */
export function returnToStep(
  item: Item,
  stepId: string,
  now: Instant,
  handedOn: Visit['handedOn'],
): Progress {
  const { steps = [], approvals = [], children = [], jumped, override } = item.run ?? {};
  const stepsDone = steps.findIndex(({ id }) => id === stepId);
  const isBehind = (id: string) => steps.slice(0, stepsDone).some((step) => step.id === id);
  const kept = approvals.filter((approval) => isBehind(approval.stepId));
  const stands = kept.some(({ by }) => by.id === override?.by.id) || (kept.length > 0 && override?.outcome);
  const undone = {
    stepsDone,
    approvals: kept,
    children: children.filter((child) => isBehind(child.stepId)),
    jumped: jumped?.filter(isBehind),
    override: stands ? override : undefined,
  };
  return enterNextStep(withRun(item, undone), now, { handedOn: handedOn && { ...handedOn, isReturn: true } });
}

export function endRound(item: Item, status: Status): Progress {
  const { run } = item;
  if (!run?.visit) return { item: { ...item, status, ...cleared }, events: [] };
  const ended = { ...withRun(item, { visit: undefined }), status, ...cleared };
  return {
    item: status === 'sent_back' || status === 'todo' ? rewound(ended) : ended,
    events: [{ type: 'round.ended', round: run.round, status }],
  };
}

/** Clears the round's approvals and signatures, and puts each document back to its `start`. The history keeps them. */
function rewound(item: Item): Item {
  const documents = item.documents.map((document) => ({ ...document, current: document.start }));
  return {
    ...withRun(item, {
      stepsDone: 0,
      approvals: [],
      override: undefined,
      signatures: [],
      children: [],
      jumped: undefined,
      outputs: undefined,
    }),
    documents,
    form: undefined,
  };
}
