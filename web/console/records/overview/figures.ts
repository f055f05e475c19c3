import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import type { InputOf } from '../../basics/api.ts';
import { useOverviewWords } from './words.ts';

export type Stats = Schemas['Stats'];
export type Stage = Stats['stages'][number];

/** The items behind a figure. */
export interface Selection {
  title: string;
  note?: string;
  filters: InputOf<'listItems'>['query'];
}

export interface ChartProps {
  stats: Stats;
  config: Schemas['QueueConfig'];
  onSelect(selection: Selection): void;
}

export function sumOf(figures: (number | undefined)[]): number {
  return figures.reduce<number>((sum, figure = 0) => sum + figure, 0);
}

/** Formats a count, with a plus sign after it if it is only a lower bound. */
export function useCount({ isExact }: Stats): (count: number) => string {
  const format = useFormat();
  return (count) => `${format.number(count)}${isExact ? '' : '+'}`;
}

export function useQueueName({ queues }: Schemas['QueueConfig']): (queueId: string | undefined) => string {
  const [t, format] = [useOverviewWords(), useFormat()];
  return (queueId) => {
    if (!queueId) return t(queues.length > 0 ? 'noQueue' : 'allRequests');
    return format.label(queues.find(({ id }) => id === queueId)?.name, queueId);
  };
}

/** Items in no queue belong to no department, which is the nearest filter for them. */
export function filterOfQueue(queue: string | undefined): Selection['filters'] {
  return queue ? { queue } : { department: 'unmapped' };
}

export function useDuration(): (hours: number) => string {
  const { locale } = useFormat();
  return (hours) => {
    const [value, unit] = inBestUnit(hours);
    return value.toLocaleString(locale, {
      style: 'unit',
      unit,
      unitDisplay: 'long',
      maximumFractionDigits: 1,
    });
  };
}

function inBestUnit(hours: number): [value: number, unit: string] {
  if (hours < 1) return [Math.round(hours * 60), 'minute'];
  return hours < 48 ? [hours, 'hour'] : [hours / 24, 'day'];
}
