import * as z from 'zod';
import { failsAs } from './faults.ts';
import { limits } from './limits.ts';
import { FieldId, line } from './primitives.ts';

const Operand = z.union(
  [z.number(), line(200), z.boolean()],
  failsAs('invalid', 'Expected a number, text, true or false'),
);
export type Operand = z.infer<typeof Operand>;

/** Text holds a date, or a decimal that a number would not keep exactly. */
export const Bound = z.union([z.number(), line(40)], failsAs('not_a_number'));

const tests = {
  gte: Bound,
  gt: Bound,
  lte: Bound,
  lt: Bound,
  eq: Operand,
  ne: Operand,
  in: z.array(Operand).min(1).max(100),
  present: z.boolean(),
};

export const Condition = z
  .strictObject(tests)
  .partial()
  .extend({ field: FieldId })
  .refine(
    (condition) => Object.keys(condition).length > 1,
    failsAs(
      'one_key_needed',
      { choices: Object.keys(tests) },
      `Expected one of ${Object.keys(tests).join(', ')}`,
    ),
  )
  .meta({ id: 'Condition', description: "Tests of one of the item's fields. All must hold." });
export type Condition = z.infer<typeof Condition>;

export const Conditions = z.array(Condition).max(limits.conditionsPerStep);
