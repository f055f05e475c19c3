import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { reviewPhrases } from '../../../shared/language/review-phrases.ts';
import { useStepName } from '../../../shared/language/step-names.ts';
import { defineWords } from '../../../shared/language/words.ts';
import { useBlockWords } from '../../../shared/refusals/blocks.ts';
import { useAudienceNames } from '../../directory/audience-names.ts';
import { useFlagWords } from '../flag-words.ts';
import type { Item } from '../item.ts';
import { causeOf, causePhrases } from './cause-phrases.ts';
import { eventsOf, type HistoryEvent, useHistory } from './events.ts';
import { linkPhrases } from './link-phrases.ts';
import { workPhrases } from './work-phrases.ts';

const phrases = { ...reviewPhrases, ...workPhrases, ...linkPhrases, ...causePhrases };
const useEventWords = defineWords('events', phrases);

/**
 * Whether the timeline shows an event. The engine's bookkeeping and the side effects of filing or submitting
 * are only in the evidence.
 */
export function isInTimeline({ type, entry, claim }: HistoryEvent): boolean {
  if (type === 'item.checked') return entry.action === 'check';
  if (type === 'item.promoted') return entry.events.length === 1;
  if (type === 'item.claimed') return claim !== undefined;
  return Object.hasOwn(phrases, type);
}

export function useSentences(item: Item): (event: HistoryEvent) => string {
  const t = useEventWords();
  const stepName = useStepName();
  const flagName = useFlagWords();
  const blockWords = useBlockWords();
  const namesOf = useAudienceNames();
  const format = useFormat();
  const events = eventsOf(useHistory(item).data ?? []);
  const rounds = events.filter(({ type }) => type === 'round.started');
  const addedSteps = events.flatMap(({ addedStep }) => addedStep ?? []);
  // The sentence already says why the managers were added, so their names leave that note out.
  const plainNamesOf = (audiences: Schemas['NamedAudience'][]) =>
    namesOf(audiences.map((audience) => ({ ...audience, isManager: undefined })));

  return (event) => {
    const { type, entry, by, addedStep, stepId = '', to = '', flag, code, voidedApprovals = [] } = event;
    const { number = '', round = '', email = '', formerEmail = '' } = event;
    const steps = rounds.findLast((started) => started.entry.sequence <= entry.sequence)?.steps ?? [];
    const step = addedStep ?? [...steps, ...addedSteps].find(({ id }) => id === stepId);
    return t(causeOf(event) ?? (type as keyof typeof phrases), {
      who: (by ?? entry.actor).name,
      step: step ? stepName(step) : stepId,
      to: typeof to === 'string' ? to : Array.isArray(to) ? plainNamesOf(to) : to.name,
      voided: format.list(voidedApprovals.map((approval) => approval.by.name)),
      flag: flag ? flagName(flag) : '',
      block: type === 'step.blocked' && code ? blockWords(code).message : '',
      number,
      round,
      email,
      formerEmail,
    });
  };
}
