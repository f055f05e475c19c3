import type { ItemType, Priority } from '../../../contract/item-kinds.ts';
import type { Status } from '../../../contract/items.ts';
import type { ItemFilters, Stats } from '../../../contract/lists.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Card } from './card.ts';
import { isPast } from './card.ts';

/** Sums by key, so that one item's share can be subtracted again. Each key is a `Key` as JSON. */
export type Figures = Record<string, number>;

/** One queue's figures. `day` is set on those of the approvals of one UTC day. */
export interface CounterRow {
  queue?: string;
  day?: string;
  figures: Figures;
}

type Key =
  | ['items', Status, ItemType, Priority]
  | ['overdue' | 'blocked']
  | ['waiting' | 'stageOverdue' | 'escalated', routeId: string, stageId: string]
  | ['approvals' | 'milliseconds', bucket: number];

/** Each bucket of the histogram of times to approve is this much wider than the one before. */
const bucketGrowth = 1.02;

/**
 * What one card adds to the counters. Never change this for an existing card, because the same figures are subtracted
 * later. A new figure needs a new member of `Card`.
 */
export function countersOf(card: Card, now: Instant): CounterRow[] {
  const { queue, status, type, priority, stage, approval } = card;
  const keys: Key[] = [['items', status, type, priority]];
  if (isPast(card.dueAt, now)) keys.push(['overdue']);
  if (card.isBlocked) keys.push(['blocked']);
  if (stage) {
    const { routeId = '', id } = stage;
    keys.push(['waiting', routeId, id]);
    if (isPast(stage.dueAt, now)) keys.push(['stageOverdue', routeId, id]);
    if (isPast(stage.escalatesAt, now)) keys.push(['escalated', routeId, id]);
  }
  const current = { queue, figures: figuresOf(keys.map((key) => [key, 1])) };
  if (!approval) return [current];

  const milliseconds = Math.round(approval.hours * 3_600_000);
  const bucket = Math.floor(Math.log(Math.max(milliseconds, 60_000)) / Math.log(bucketGrowth));
  const figures = figuresOf([
    [['approvals', bucket], 1],
    [['milliseconds', bucket], milliseconds],
  ]);
  return [current, { queue, day: approval.at.slice(0, 10), figures }];
}

function figuresOf(entries: [Key, number][]): Figures {
  return Object.fromEntries(entries.map(([key, figure]) => [JSON.stringify(key), figure]));
}

export function negated(counters: CounterRow[]): CounterRow[] {
  return counters.map((counter) => ({
    ...counter,
    figures: Object.fromEntries(Object.entries(counter.figures).map(([key, figure]) => [key, -figure])),
  }));
}

export function sumOf(all: Figures[]): Figures {
  const sum: Figures = {};
  for (const [key, figure] of all.flatMap((figures) => Object.entries(figures)))
    sum[key] = (sum[key] ?? 0) + figure;
  return Object.fromEntries(Object.entries(sum).filter(([, figure]) => figure !== 0));
}

function entriesOf(counters: CounterRow[]): [Key, number][] {
  return Object.entries(sumOf(counters.map(({ figures }) => figures))).map(([key, figure]) => [
    JSON.parse(key),
    figure,
  ]);
}

export function countByStatus(
  counters: CounterRow[],
  { type, priority }: Pick<ItemFilters, 'type' | 'priority'> = {},
): Figures {
  return sumOf(
    entriesOf(counters).flatMap(([key, figure]) =>
      key[0] === 'items' && key[2] === (type ?? key[2]) && key[3] === (priority ?? key[3])
        ? [{ [key[1]]: figure }]
        : [],
    ),
  );
}

export function totalOf(figures: Figures): number {
  return Object.values(figures).reduce((total, figure) => total + figure, 0);
}

/** The caller passes only those rows of approval times that are within `windowDays`. */
export function statsOf(counters: CounterRow[], windowDays: number): Omit<Stats, 'scope' | 'isExact'> {
  const queues = [...new Set(counters.map(({ queue }) => queue))]
    .sort()
    .map((queue) => ({
      queue,
      ...queueStatsOf(
        counters.filter((counter) => counter.queue === queue),
        windowDays,
      ),
    }))
    .filter(({ byStatus }) => totalOf(byStatus) > 0);
  const whole = queueStatsOf(counters, windowDays);
  return {
    ...whole,
    total: totalOf(whole.byStatus),
    byQueue: sumOf(queues.map(({ queue, byStatus }) => (queue ? { [queue]: totalOf(byStatus) } : {}))),
    queues,
  };
}

function queueStatsOf(counters: CounterRow[], windowDays: number): Stats['queues'][number] {
  const entries = entriesOf(counters);
  const figures = new Map(entries.map(([key, figure]) => [JSON.stringify(key), figure]));
  const figureOf = (...key: Key) => figures.get(JSON.stringify(key)) ?? 0;
  const byStatus = countByStatus(counters);

  const stages = entries.flatMap(([key, waiting]) => {
    if (key[0] !== 'waiting') return [];
    const [, routeId, stageId] = key;
    const [overdue, escalated] = [
      figureOf('stageOverdue', routeId, stageId),
      figureOf('escalated', routeId, stageId),
    ];
    return [{ routeId: routeId || undefined, stageId, waiting, overdue, escalated }];
  });
  const buckets = entries
    .flatMap(([key, count]) =>
      key[0] === 'approvals' ? [{ count, hours: figureOf('milliseconds', key[1]) / count / 3_600_000 }] : [],
    )
    .sort((one, other) => one.hours - other.hours);

  return {
    byStatus,
    overdue: figureOf('overdue'),
    blocked: figureOf('blocked'),
    stageOverdue: stages.reduce((total, { overdue }) => total + overdue, 0),
    stages: stages.sort((one, other) =>
      `${one.routeId} ${one.stageId}`.localeCompare(`${other.routeId} ${other.stageId}`),
    ),
    timeToApprove: { windowDays, ...percentilesOf(buckets) },
  };
}

/** The median is the mean of the middle two. The 90th percentile is by nearest rank. */
function percentilesOf(
  buckets: { count: number; hours: number }[],
): Omit<Stats['timeToApprove'], 'windowDays'> {
  const count = buckets.reduce((total, bucket) => total + bucket.count, 0);
  if (count === 0) return { count };
  const atRank = (rank: number) => {
    let seen = 0;
    for (const bucket of buckets) {
      seen += bucket.count;
      if (seen >= rank) return bucket.hours;
    }
    return 0;
  };
  const rounded = (hours: number) => Math.round(hours * 100) / 100;
  const median = (atRank(Math.ceil(count / 2)) + atRank(Math.floor(count / 2) + 1)) / 2;
  return { count, medianHours: rounded(median), p90Hours: rounded(atRank(Math.ceil(count * 0.9))) };
}
