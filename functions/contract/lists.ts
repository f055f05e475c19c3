import * as z from 'zod';
import { failsAs } from './faults.ts';
import { ItemLabel } from './intake.ts';
import { ItemType, Priority } from './item-kinds.ts';
import { ItemSummary, Status } from './items.ts';
import { limits } from './limits.ts';
import { Id, line, PageQuery, pageOf, YesNo } from './primitives.ts';
import { QueueDepartment } from './queues.ts';
import { Check } from './rules.ts';

const statusNames = [...Status.options, 'new'];

const Statuses = z
  .string()
  .refine(
    (list) => list.split(',').every((name) => statusNames.includes(name)),
    failsAs(
      'not_one_of',
      { choices: statusNames },
      `Expected some of ${statusNames.join(', ')}, with commas between`,
    ),
  )
  .meta({ description: 'One or more, with commas between. `new` is backlog and todo.' });

const Typed = line(40);

export const ItemFilters = z
  .strictObject({
    queue: Id,
    department: z.enum([...QueueDepartment.options, 'unmapped']),
    status: Statuses,
    type: ItemType,
    priority: Priority,
    assignee: Id.meta({ description: 'An id, or `none`.' }),
    overdue: YesNo.meta({ description: "Unfinished, and past the item's own due time." }),
    stageOverdue: YesNo.meta({ description: "Past the current step's due time." }),
    stage: Id.meta({ description: "The current step's id." }),
    route: Id.meta({ description: 'At a step of this route, or of this definition where no route matched.' }),
    flagged: YesNo,
    blocked: YesNo.meta({ description: 'The item cannot go on until someone mends what it names.' }),
    label: ItemLabel,
    cycle: Id.meta({ description: "A cycle's id, or `none`." }),
    mine: YesNo.meta({ description: "True gives the caller's own requests only." }),
    awaitingMe: YesNo.meta({ description: 'True gives the items whose current step awaits the caller.' }),
    q: z.string().max(200).meta({
      description: 'Words that are all in the number, title, counterparty, reference or requester.',
    }),
    number: line(100),
    externalRef: line(200),
    counterparty: line(200).meta({
      description: "Part of the name, or of an option's id or any of its labels.",
    }),
    dateFrom: Typed,
    dateTo: Typed,
    amountMin: Typed,
    amountMax: Typed,
  })
  .partial();
export type ItemFilters = z.infer<typeof ItemFilters>;

const ItemOrder = z.enum(['newest', 'due']);
export type ItemOrder = z.infer<typeof ItemOrder>;

export const ItemsQuery = PageQuery.extend({
  ...ItemFilters.shape,
  totals: YesNo.optional().meta({
    description: 'By default true on the first page, and false on later ones.',
  }),
  order: ItemOrder.optional().meta({
    description:
      'By default `newest`. `due` is soonest first, and then, newest first, the items with no due time and those that have passed or ended.',
  }),
  details: YesNo.optional().meta({ description: 'True gives each entry its `details`.' }),
});

const Counts = z.record(z.string(), z.int());
const IsExact = z.boolean().meta({
  description: `False where over ${limits.countedRows} rows would be counted. The figures are then lower bounds.`,
});

export const ItemDetails = z
  .object({
    overdue: z.boolean().meta({ description: 'As the filter `overdue` has it.' }),
    fields: z.record(z.string(), z.string()).meta({
      description: `The first ${limits.detailFields} that are filled in, as typed and cut to ${limits.detailCharacters} characters. No long text, list or object.`,
    }),
    readings: z
      .record(z.string(), z.string())
      .meta({ description: "The item's `readings` of those fields." }),
    checks: z
      .object({ pass: z.int(), warn: z.int(), fail: z.int() })
      .meta({ description: 'How many had each result when they last ran.' }),
    findings: z
      .array(Check.pick({ policyId: true, label: true, result: true, blocking: true }))
      .meta({ description: `Up to ${limits.detailFindings} of the checks that did not pass, worst first.` }),
  })
  .meta({ id: 'ItemDetails', description: 'What a table of items shows beside the summary.' });
export type ItemDetails = z.infer<typeof ItemDetails>;

export const ListedItem = z
  .object({ ...ItemSummary.shape, details: ItemDetails.optional() })
  .meta({ id: 'ListedItem' });

export const ItemPage = pageOf(ListedItem)
  .extend({
    total: z.int().optional(),
    counts: Counts.optional().meta({ description: 'By status, with every filter but `status`.' }),
    isExact: IsExact.optional(),
  })
  .meta({ id: 'ItemPage' });

export const StatsQuery = ItemFilters.pick({ queue: true, department: true }).extend({
  windowDays: z.coerce.number().int().min(1).max(366).default(30),
});

const pace = {
  overdue: z.int(),
  blocked: z.int(),
  stageOverdue: z.int(),
  stages: z.array(
    z.object({
      routeId: z.string().optional(),
      stageId: z.string(),
      waiting: z.int(),
      overdue: z.int(),
      escalated: z.int(),
    }),
  ),
  timeToApprove: z
    .object({
      windowDays: z.int(),
      count: z.int(),
      medianHours: z.number().optional(),
      p90Hours: z.number().optional(),
    })
    .meta({
      description: 'From first submit to the last step, within 2%. The window is in whole UTC days.',
    }),
};

export const Stats = z
  .object({
    scope: z.enum(['all', 'visible']),
    isExact: IsExact,
    total: z.int(),
    byStatus: Counts,
    byQueue: Counts,
    ...pace,
    queues: z
      .array(z.object({ queue: Id.optional(), byStatus: Counts, ...pace }))
      .meta({ description: 'The same for each queue that has items, and for the items in none.' }),
  })
  .meta({ id: 'Stats' });
export type Stats = z.infer<typeof Stats>;
