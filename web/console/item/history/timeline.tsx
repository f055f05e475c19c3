import { useFormat } from '../../../shared/language/format.ts';
import { Quote } from '../../../shared/ui/quote.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { asTyped, useShownValue } from '../../filing/values.ts';
import type { PanelProps } from '../item.ts';
import { useQueueOf } from '../queue-of.ts';
import { useCapacity } from '../review/audience-names.ts';
import { eventsOf, type HistoryEvent, useHistory } from './events.ts';
import styles from './history.module.css';
import { isTold, useSentences } from './sentences.ts';
import { useHistoryWords } from './words.ts';

interface TimelineProps extends PanelProps {
  /** Leaves out this revision and those before it. */
  after?: number;
  onlyComments?: boolean;
}

export function Timeline({ item, after = 0, onlyComments }: TimelineProps) {
  const t = useHistoryWords();
  const format = useFormat();
  const sentenceOf = useSentences(item);
  const capacityOf = useCapacity();
  return (
    <Loaded query={useHistory(item)}>
      {(entries) => {
        const all = eventsOf(entries);
        const contents = all.filter(({ type }) => type === 'item.filed' || type === 'item.changed');
        const told = all.filter(
          (event) => event.entry.sequence > after && isTold(event) && (!onlyComments || wordsIn(event)),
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
                <Changes item={item} from={contents[contents.indexOf(event) - 1]} to={event} />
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

function Changes({ item, from, to }: PanelProps & { from?: HistoryEvent; to: HistoryEvent }) {
  const t = useHistoryWords();
  const shown = useShownValue();
  const { fields: declared, labelOf } = useQueueOf(item);
  if (!from) return null;
  const fieldsOf = ({ fields = {} }: HistoryEvent) => new Map(Object.entries(fields));
  const ids = new Set([...fieldsOf(from).keys(), ...fieldsOf(to).keys()]);
  const fieldOf = (id: string) => declared.find((field) => field.id === id);
  const compare = (label: string, read: (content: HistoryEvent) => unknown) => ({
    label,
    was: asTyped(read(from)),
    is: asTyped(read(to)),
  });
  const changes = [
    compare(t('title'), ({ title }) => title),
    compare(t('description'), ({ description }) => description),
    compare(t('requesterLabel'), ({ requesterLabel }) => requesterLabel),
    ...[...ids].map((id) =>
      compare(labelOf(id), (content) =>
        shown(fieldsOf(content).get(id), fieldOf(id)?.options, fieldOf(id)?.type),
      ),
    ),
    compare(t('documents'), ({ documents = [] }) =>
      documents.map(({ name, version }) => `${name} (v${version})`).join(', '),
    ),
  ];
  return changes
    .filter(({ was, is }) => was !== is)
    .map(({ label, was, is }) => (
      <p key={label} className="prose">
        <span className="muted">{label}: </span>
        <del>{was || '—'}</del> → <ins>{is || '—'}</ins>
      </p>
    ));
}
