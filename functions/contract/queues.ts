import * as z from 'zod';
import { Approvers } from './approvers.ts';
import { failsAs } from './faults.ts';
import { ItemType } from './item-kinds.ts';
import { FieldId, Id, Labels, line } from './primitives.ts';

export const QueueDepartment = z
  .enum([
    'secretariat',
    'finance',
    'admin',
    'hr',
    'planning',
    'it',
    'procurement',
    'sales',
    'marketing',
    'service',
    'operations',
    'legal',
    'product',
    'facilities',
    'quality',
  ])
  .meta({ id: 'QueueDepartment', description: 'Groups queues in a view. It grants and limits nothing.' });
export type QueueDepartment = z.infer<typeof QueueDepartment>;

/** A policy may write one text for all languages. */
export const Label = z.union(
  [line(200), Labels],
  failsAs('not_text', 'Expected text, or a map with en, id or ja'),
);
export type Label = z.infer<typeof Label>;

export const Hours = z
  .number()
  .positive()
  .max(366 * 24);

const Choice = z.strictObject({ id: line(100), label: Label.optional() });

export const QueueField = z
  .strictObject({
    id: FieldId,
    label: Label.optional(),
    type: z.enum(['text', 'longText', 'amount', 'number', 'date', 'boolean', 'select', 'department']),
    options: z
      .array(z.union([line(100), Choice], failsAs('not_text', 'Expected text, or a map with id and label')))
      .min(1)
      .max(200)
      .optional(),
    required: z.boolean().optional(),
    anyDepartment: z.boolean().optional().meta({
      description: 'A requester may name a department that they are not in, though a route reads it.',
    }),
  })
  .meta({ id: 'QueueField' });
export type QueueField = z.infer<typeof QueueField>;

export const Queue = z
  .strictObject({
    id: Id,
    name: Label.optional(),
    department: QueueDepartment.optional(),
    types: z
      .array(ItemType)
      .min(1)
      .optional()
      .meta({ description: 'By default any. The first is the default.' }),
    slaHours: Hours.optional(),
    defaultAgent: line(100).optional(),
    numberPrefix: z
      .string()
      .regex(/^[A-Z0-9][A-Z0-9_-]{0,19}$/, failsAs('not_a_prefix', { max: 20 }))
      .optional()
      .meta({ description: 'By default the id, in capitals.' }),
    fields: z.array(QueueField).max(100).optional(),
    workflows: z
      .union(
        [z.array(Id).max(100), z.enum(['templates', 'any'])],
        failsAs(
          'not_one_of',
          { choices: ['templates', 'any', '[id, …]'] },
          'Expected a list of template ids, templates or any',
        ),
      )
      .optional()
      .meta({ description: 'The workflows that may stand in for the fallback stage. By default none.' }),
    readers: Approvers.optional().meta({
      description: 'Who reads its submitted items, and may attest their settlement.',
    }),
    search: z
      .strictObject({ counterparty: FieldId, amount: FieldId, date: FieldId })
      .partial()
      .optional()
      .meta({ description: 'The fields that search reads. By default those of the same names.' }),
  })
  .meta({ id: 'Queue' });
export type Queue = z.infer<typeof Queue>;
