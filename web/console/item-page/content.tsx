import { Link } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Card, Facts } from '../../shared/ui/surfaces.tsx';
import { pathOfItem } from '../basics/session/session.ts';
import { asTyped } from '../basics/values/values.ts';
import type { PanelProps } from '../items/item.ts';
import { QuotedLabel, useRequesterLabelWords } from '../items/lists/requester-label.tsx';
import { usePriorityWords } from '../items/priority-words.ts';
import { useItemWords } from '../items/words.ts';
import { useQueueOf } from '../policy/forms/queue-of.ts';

/** Shows each field's value as the policy read it. What was typed is shown beside it, if that differs. */
export function Content({ item }: PanelProps) {
  const t = useItemWords();
  const { fields, labelOf, spell } = useQueueOf(item);
  const given = new Map(Object.entries(item.source.fields).map(([id, value]) => [id, asTyped(value)]));
  const readings = new Map(Object.entries(item.readings));
  const typeOf = (id: string) => fields.find((field) => field.id === id)?.type;
  const ids = [...new Set([...fields.map(({ id }) => id), ...given.keys()])].filter((id) => given.get(id));

  function shownAs(id: string) {
    const [typed = '', reading] = [given.get(id), readings.get(id)];
    if (reading === undefined) return typeOf(id) === 'department' ? spell(id, typed) : typed;
    const shown = spell(id, reading);
    const saysMore = typed !== reading && !shown.includes(typed);
    return (
      <>
        {typeOf(id) === 'amount' ? <strong>{shown}</strong> : shown}
        {saysMore && <span className="muted"> ({t('asTyped', { text: typed })})</span>}
      </>
    );
  }

  if (!item.description && ids.length === 0) {
    return item.draft || item.source.documents.length > 0 ? null : <Card>{t('noContent')}</Card>;
  }
  return (
    <Card>
      {item.description && <p className="prose">{item.description}</p>}
      {ids.length > 0 && <Facts facts={ids.map((id) => [labelOf(id), shownAs(id)])} />}
    </Card>
  );
}

export function Filing({ item }: PanelProps) {
  const [t, format, priorityName] = [useItemWords(), useFormat(), usePriorityWords()];
  const { projectId, requestedBy, filedBy, origin, parentId, requesterLabel } = item;
  const labelWords = useRequesterLabelWords();
  const label = requesterLabel && (
    <>
      <QuotedLabel>{requesterLabel}</QuotedLabel>
      <p className="muted">{labelWords('unchecked')}</p>
    </>
  );
  return (
    <Card title={t('about')}>
      <Facts
        facts={[
          [t('requester'), [requestedBy.name, item.successor?.name].filter(Boolean).join(' → ')],
          [t('filedBy'), filedBy.id !== requestedBy.id && filedBy.name],
          [labelWords('label'), label],
          [t('filed'), format.dateTime(item.createdAt)],
          [t('due'), item.dueAt && format.dateTime(item.dueAt)],
          [t('priority'), priorityName(item.priority)],
          [t('assignee'), item.assignee?.name],
          [t('labels'), format.list(item.labels ?? [])],
          [t('reference'), item.externalRef],
          [t('email'), [origin?.from, origin?.subject].filter(Boolean).join('\n')],
        ]}
      />
      {parentId && <Link to={pathOfItem({ projectId, id: parentId })}>{t('parent')}</Link>}
    </Card>
  );
}
