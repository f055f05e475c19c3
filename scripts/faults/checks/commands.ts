import type { Transition } from '../../../functions/domain/items/transition.ts';
import { type Command, eventsIn, historiesOf, type RunRecord } from '../record.ts';

/** What a rival, or a mail that came late, can rightly cause. */
const expectedRefusals: Command['refusal'][] = [
  'stale_revision',
  'already_approved',
  'not_an_approver',
  'wrong_step',
  'terminal',
  'not_awaiting_review',
  'already_claimed',
  'code_incorrect',
  'code_expired',
  'code_required',
  'code_send_limit',
  'invitation_closed',
  'stamp_in_progress',
  'stamp_not_prepared',
  'stamp_not_held',
  'already_stamped',
];

/** Each acknowledged command is in the history once, as it was answered. No other is there twice, or after a refusal. */
export function* lostCommands(record: RunRecord) {
  const histories = historiesOf(record);
  const transitionsWith = new Map<string, number>();
  const outsideSignatures = new Set<string>();
  for (const history of histories.values()) {
    for (const { entry } of history) {
      for (const mark of marksIn(entry)) transitionsWith.set(mark, (transitionsWith.get(mark) ?? 0) + 1);
      const isOutside = entry.events.some((event) => event.type === 'step.signed' && event.consent);
      const filed = isOutside && eventsIn(history).find((event) => event.type === 'item.filed');
      if (filed) outsideSignatures.add(filed.title);
    }
  }

  for (const command of record.journal) {
    const { operation, mark, story, itemId = '', acknowledged, refusal, unanswered } = command;
    const name = `${mark} ${operation}`;
    const times = transitionsWith.get(mark) ?? 0;
    if (times > 1) yield `${name} took effect ${times} times`;
    if (times === 0 && acknowledged && command.hasText)
      yield `${name} was acknowledged, and is in no history`;
    if (times > 0 && !acknowledged && !unanswered) yield `${name} was refused, and took effect`;
    // A stamp that was in the way may have failed by the second click.
    if (refusal && acknowledged && refusal !== 'stamp_in_progress')
      yield `${name} was both acknowledged and refused with ${refusal}`;
    if (refusal && !expectedRefusals.includes(refusal)) yield `${name} was refused with ${refusal}`;
    if (acknowledged?.root && histories.get(itemId)?.[acknowledged.revision - 1]?.root !== acknowledged.root)
      yield `${name} was answered with a revision ${acknowledged.revision} that the history does not have`;
    if (acknowledged && operation === 'signAsOutsider' && !outsideSignatures.has(story))
      yield `${name} was acknowledged, and is in no history`;
  }
}

/** A subflow's child copies its parent's texts, and its end repeats the child's: those are Paraf's own transitions. */
function marksIn({ actor, events }: Transition['entry']): Set<Command['mark']> {
  return new Set(actor.kind === 'system' ? [] : JSON.stringify(events).match(/Story \d+, command \d+\./g));
}
