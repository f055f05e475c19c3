import type { Language } from '../../contract/primitives.ts';
import { isWithRequester } from '../../domain/approval/visibility.ts';
import { activeStepOf, type Item } from '../../domain/items/item.ts';
import type { Transition } from '../../domain/items/transition.ts';
import { actOnBehalfIn, verdictIn } from '../../domain/notices/decisions.ts';
import { stepNameIn } from '../../domain/policy/workflows/standalone-names.ts';
import { mayPassToOthers, stepKinds } from '../../domain/policy/workflows/step-kinds.ts';
import { troubleIn } from '../work/handoffs/trouble.ts';
import { stepTitleIn } from '../work/linked/news.ts';
import type { About } from './letter-draft.ts';
import type { Message } from './mail/message.ts';

type Entry = Transition['entry'];

/**
 * The message for a notice, from the transition that caused it. A notice about a step gives nothing once the item has
 * left that step.
 */
export function newsOf(
  item: Item,
  entry: Entry,
  {
    reason,
    visit,
    link,
    stepKey,
    voidsSignature,
    language,
  }: About<'item'> & { link: string; language: Language },
): Message | undefined {
  const about = { title: item.title, number: item.number, link };
  const request = { ...about, requester: item.requestedBy.name, note: item.run?.message };
  const active = item.visits === visit ? activeStepOf(item) : undefined;
  const atStep = active && { ...request, stepName: stepNameIn(language, item.run, active.step) };
  const dueAt = active?.visit.dueAt;
  const voided = { kind: 'signature_voided', ...about, requester: item.requestedBy.name } as const;
  switch (reason) {
    case 'awaiting_you':
    case 'reminder': {
      const act = active && stepKinds[active.step.kind].task;
      if (!atStep || !act) return undefined;
      return {
        kind: 'awaiting_you',
        ...atStep,
        act,
        dueAt,
        isReminder: reason === 'reminder',
        handedOn: active.visit.handedOn,
      };
    }
    case 'overdue':
      return atStep && dueAt ? { kind: 'overdue', ...atStep, dueAt } : undefined;
    case 'escalated_to_you':
      return atStep && { kind: 'escalated_to_you', ...atStep, mayAct: mayPassToOthers(active.step) };
    case 'blocked':
      return item.visits === visit && item.blocked
        ? { kind: 'blocked', ...about, code: item.blocked.code }
        : undefined;
    case 'disposed': {
      const { instruction = '' } = entry.events.find((event) => event.type === 'item.disposed') ?? {};
      return { kind: 'disposed', ...about, by: entry.actor.name, instruction };
    }
    case 'delegated_to_you': {
      const given = entry.events.find((event) => event.type === 'step.delegated');
      return (
        atStep &&
        given && {
          kind: 'delegated_to_you',
          ...atStep,
          by: given.from.name,
          why: given.reason,
          expiresAt: given.expiresAt,
        }
      );
    }
    case 'delegation_withdrawn':
      return { kind: 'delegation_withdrawn', ...about, by: entry.actor.name };
    case 'draft_failed':
      return (
        item.lastError && {
          kind: 'draft_failed',
          ...about,
          agent: item.lastError.worker.name,
          cause: item.lastError.message,
        }
      );
    case 'commented': {
      const { text = '' } = entry.events.find((event) => event.type === 'item.commented') ?? {};
      return { kind: 'commented', ...about, by: entry.actor.name, text };
    }
    case 'handoff_needs_attention':
      return { kind: reason, ...about, ...troubleIn(item, entry) };
    case 'linked_step_ready':
    case 'linked_case_blocked':
      return { kind: reason, ...about, stepTitle: stepTitleIn(item, entry, stepKey) };
    case 'linked_case_complete':
      return { kind: reason, ...about };
    case 'finished':
      return { kind: 'finished', ...request, isCopy: false };
    case 'link_undelivered': {
      const lost = entry.events.find((event) => event.type === 'link.undelivered');
      return lost && { kind: reason, ...about, email: lost.email, cause: lost.cause };
    }
    case 'decided': {
      const { outcome, by, comment } = verdictIn(entry);
      if (item.visits !== visit) return voidsSignature && voided;
      return { kind: 'decided', ...about, outcome, by: by?.name, comment, voidsSignature };
    }
    case 'signature_voided':
      return voided;
    case 'changed':
      return { kind: 'changed', ...about, by: entry.actor.name, round: roundAfter(entry), voidsSignature };
    case 'acted_for_you': {
      const act = actOnBehalfIn(entry);
      return act && { kind: reason, ...about, outcome: act.outcome, by: act.by.name, comment: act.comment };
    }
    case 'requester_left':
      return isWithRequester(item) ? { kind: reason, ...about } : undefined;
    case 'handed_to_you': {
      const handed = entry.events.find((event) => event.type === 'item.handed_over');
      return (
        handed && { kind: reason, ...about, by: entry.actor.name, from: handed.from.name, why: handed.reason }
      );
    }
    case 'stage_approved':
      return undefined;
  }
}

function roundAfter({ events }: Entry): 'ended' | 'restarted' | undefined {
  if (!events.some(({ type }) => type === 'round.ended')) return undefined;
  return events.some(({ type }) => type === 'round.started') ? 'restarted' : 'ended';
}
