import { useFormat } from '../../../shared/language/format.ts';
import { Quote } from '../../../shared/ui/quote.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { useCapacity } from '../../directory/audience-names.ts';
import type { PanelProps } from '../item.ts';
import { EventChanges } from './event-changes.tsx';
import { eventsOf, type HistoryEvent, useHistory } from './events.ts';
import styles from './history.module.css';
import { isInTimeline, useSentences } from './sentences.ts';
import { useHistoryWords } from './words.ts';

interface TimelineProps extends PanelProps {
  /** Leaves out this revision and those before it. */
  after?: number;
  /** Leaves out the revisions after this one. */
  upTo?: number;
  onlyComments?: boolean;
}

export function Timeline({ item, after = 0, upTo = Infinity, onlyComments }: TimelineProps) {
  const t = useHistoryWords();
  const format = useFormat();
  const sentenceOf = useSentences(item);
  const capacityOf = useCapacity();
  return (
    <Loaded query={useHistory(item)}>
      {(entries) => {
        const all = eventsOf(entries.filter(({ sequence }) => sequence <= upTo));
        const told = all.filter(
          (event) => event.entry.sequence > after && isInTimeline(event) && (!onlyComments || wordsIn(event)),
        );
        if (told.length === 0) return onlyComments && <p className="muted">{t('noComments')}</p>;
        return (
          <ol className={styles.timeline}>
            {told.map((event) => (
              <li key={`${event.entry.sequence}.${event.index}`}>
                <p className={styles.sentence}>
                  <span>{sentenceOf(event)}</span>
                  <span className="muted">
                    {[capacityOf(event), format.dateTime(event.entry.at)].filter(Boolean).join(' · ')}
                  </span>
                </p>
                <Quote>{event.overrideReason}</Quote>
                <Quote>{wordsIn(event)}</Quote>
                <EventChanges item={item} event={event} earlier={all.slice(0, all.indexOf(event))} />
              </li>
            ))}
          </ol>
        );
      }}
    </Loaded>
  );
}

function wordsIn({ type, text, comment, instruction, message, reason }: HistoryEvent): string | undefined {
  // A raised step's reason is a code, which its sentence spells out.
  return type === 'step.raised' ? undefined : (text ?? comment ?? instruction ?? message ?? reason);
}
