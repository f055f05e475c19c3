import type { Schemas } from 'paraf/client';
import { createContext, use } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { useRead } from '../api.ts';
import { asTyped, useValueWords } from '../filing/values.ts';
import { useDepartmentName } from '../queue/departments.ts';
import { useProject } from '../session/session.ts';

/** The queues of a policy that is only being tried, in place of the stored ones. */
export const TriedQueues = createContext<Schemas['Queue'][] | undefined>(undefined);

/** The words of an item's queue, for its fields and their values. */
export function useQueueOf({ queue: queueId }: { queue?: string }) {
  const { id: projectId, currency } = useProject();
  const { data: config } = useRead('getConfig', { projectId });
  const [format, t, departmentName] = [useFormat(), useValueWords(), useDepartmentName()];
  const queue = (use(TriedQueues) ?? config?.queues)?.find(({ id }) => id === queueId);
  const fields = queue?.fields ?? [];
  const fieldOf = (id: string) => fields.find((field) => field.id === id);

  /** Takes a value in the one spelling that the API gives it. Anything else stays as it is. */
  function spell(id: string, value: unknown): string {
    const text = asTyped(value);
    const { type, options }: Partial<Schemas['QueueField']> = fieldOf(id) ?? {};
    const option = options?.find((one) => typeof one === 'object' && one.id === text);
    const isDecimal = /^-?\d+(\.\d+)?$/.test(text);
    if (typeof option === 'object') return format.label(option.label, text);
    if (type === 'amount' && isDecimal) return format.money(text, currency);
    if (type === 'date' && /^\d{4}-\d\d-\d\d$/.test(text)) return format.day(text);
    if (type === 'boolean' && ['true', 'false'].includes(text)) return t(text === 'true' ? 'yes' : 'no');
    return type === 'department' ? departmentName(text) : text;
  }

  return {
    config,
    fields,
    queueName: queue ? format.label(queue.name, queue.id) : config && queueId,
    labelOf: (id: string) => format.label(fieldOf(id)?.label, id),
    spell,
  };
}
