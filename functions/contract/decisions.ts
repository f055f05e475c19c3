import * as z from 'zod';
import { failsAs } from './faults.ts';
import { Decision, ItemSummary } from './items.ts';
import { limits } from './limits.ts';
import { Id } from './primitives.ts';
import { Problem } from './refusals.ts';

export const Decisions = z
  .strictObject({
    decisions: z
      .array(Decision.extend({ itemId: Id }))
      .min(1)
      .max(limits.decisionsPerCall)
      .refine(
        (all) => new Set(all.map(({ itemId }) => itemId)).size === all.length,
        failsAs('repeated', 'An item is listed twice'),
      ),
  })
  .meta({ id: 'Decisions' });

export const DecisionResults = z
  .object({
    results: z.array(
      z.object({
        itemId: Id,
        item: ItemSummary.optional().meta({ description: 'As the decision left it.' }),
        refusal: Problem.pick({ code: true, detail: true, errors: true, details: true }).optional(),
      }),
    ),
  })
  .meta({ id: 'DecisionResults', description: 'In the order given. Each has an item or a refusal.' });
