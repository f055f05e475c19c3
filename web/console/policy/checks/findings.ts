import type { Schemas } from 'paraf/client';
import { useFaultText } from '../../../shared/faults/fault-text.ts';
import { useFormat } from '../../../shared/language/format.ts';
import { formFieldIn } from '../../../shared/ui/fault-list.tsx';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { useQueueOf } from '../forms/queue-of.ts';
import { useCheckWords } from './words.ts';

export interface Finding {
  text?: string;
  /** The check's evidence does not give the cause, so its English message must be shown too. */
  needsMessage?: boolean;
}

/**
 * A check's evidence as a sentence in the reader's language. The kind of rule is recognised by the evidence's
 * members.
 */
export function useFindings(queue: string | undefined): (check: Schemas['Check']) => Finding {
  const [t, format, departmentName] = [useCheckWords(), useFormat(), useDepartmentName()];
  const textOf = useFaultText();
  const { labelOf, spell } = useQueueOf({ queue });

  return ({ evidence, result, faults }) => {
    const has = (name: string) => evidence[name] !== undefined;
    const text = (name: string) => String(evidence[name] ?? '');
    const list = (name: string) => [evidence[name] ?? []].flat().map(String);
    const labels = (name: string) => format.list(list(name).map(labelOf));
    const spelt = (name: string) => spell(text('field'), evidence[name]);
    // A pattern is matched against what was typed, which may be no amount or day at all.
    const value = has('pattern') ? text('value') : spelt('value');
    const subject = { field: labelOf(text('field')), value };
    const needsMessage = result !== 'pass';

    if (faults) {
      const lines = faults.map((fault) => `${labelOf(formFieldIn(fault.field) ?? '')}: ${textOf(fault)}`);
      return { text: lines.join('\n') };
    }
    if (list('missing').length > 0) return { text: t('missing', { fields: labels('missing') }) };
    const above = Number(text('value')) < 0 && Number(text('threshold')) > 0 ? 'aboveInSize' : 'above';
    if (has('crossed'))
      return {
        text: t(text('crossed') === 'min' ? 'below' : above, { ...subject, threshold: spelt('threshold') }),
      };
    if (has('leadDays'))
      return {
        text: t('lead', { ...subject, days: text('leadDays'), timezone: text('timezone') }),
        needsMessage,
      };
    if (has('min')) return { text: t('attached', { attached: text('count'), min: text('min') }) };
    if (has('phrase')) {
      const part = (['draft', 'title', 'description'] as const).find((name) => name === text('in'));
      const place = part ? t(part) : labelOf(text('in'));
      return { text: t('phrase', { phrase: text('phrase'), place, excerpt: text('excerpt') }) };
    }
    if (has('pagesWithoutText')) return { text: t('unreadPages', { pages: text('pagesWithoutText') }) };
    if (has('duplicateOf')) return { text: t('duplicate', { fields: labels('fields') }) };
    if (has('catchingUp')) return { text: t('catchingUp', { fields: labels('fields') }) };
    if (has('someUncompared')) return { text: t('someUncompared') };
    if (has('dutyRupiah'))
      return { text: t('duty', { amount: format.money(text('dutyRupiah'), 'IDR') }), needsMessage };
    if (has('expected'))
      return { text: t('currency', { ...subject, currency: text('currency'), expected: text('expected') }) };
    if (has('departments'))
      return {
        text: t('department', {
          ...subject,
          departments: format.list(list('departments').map(departmentName)),
        }),
      };
    if (has('value')) return { text: t('value', subject), needsMessage };
    const unclear = labels('fields') || labels('field');
    return { text: needsMessage && unclear ? t('unreadable', { fields: unclear }) : undefined, needsMessage };
  };
}
