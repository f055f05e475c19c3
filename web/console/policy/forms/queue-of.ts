import type { Schemas } from 'paraf/client';
import { createContext, use } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { asTyped, useShownValue, useValueWords } from '../../basics/values/values.ts';

/** The queues of a policy that is only being tried, in place of the stored ones. */
export const TriedQueues = createContext<Schemas['Queue'][] | undefined>(undefined);

/** The labels of the fields in an item's queue, and functions that format their values. */
export function useQueueOf({ queue: queueId }: { queue?: string }) {
  const { id: projectId, currency } = useProject();
  const { data: config } = useRead('getConfig', { projectId });
  const [format, t, shown] = [useFormat(), useValueWords(), useShownValue()];
  const queue = (use(TriedQueues) ?? config?.queues)?.find(({ id }) => id === queueId);
  const fields = queue?.fields ?? [];
  const fieldOf = (id: string) => fields.find((field) => field.id === id);

  /** Formats a value that is in the API's canonical spelling. Any other value is returned unchanged. */
  function spell(id: string, value: unknown): string {
    const text = asTyped(value);
    const field = fieldOf(id);
    const type = field?.type;
    const option = field?.options?.find((one) => typeof one === 'object' && one.id === text);
    const isDecimal = /^-?\d+(\.\d+)?$/.test(text);
    if (option || type === 'department') return shown(text, field?.options, type);
    if (type === 'amount' && isDecimal) return format.money(text, currency);
    if (type === 'date' && /^\d{4}-\d\d-\d\d$/.test(text)) return format.day(text);
    if (type === 'boolean' && ['true', 'false'].includes(text)) return t(text === 'true' ? 'yes' : 'no');
    return text;
  }

  return {
    config,
    fields,
    queueName: queue ? format.label(queue.name, queue.id) : config && queueId,
    labelOf: (id: string) => format.label(fieldOf(id)?.label, id),
    spell,
    /** Translates an option, a department, a yes or a no. Any other value is shown as it was given. */
    show: (id: string, value: unknown, options = fieldOf(id)?.options) =>
      shown(value, options, fieldOf(id)?.type),
  };
}
