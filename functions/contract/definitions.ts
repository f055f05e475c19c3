import * as z from 'zod';
import { limits } from './limits.ts';
import { Actor, ChosenId, Id, Instant, Name } from './primitives.ts';
import { NewStep, Step, StepKind, Tier } from './steps.ts';

export const OnFinish = z.enum(['done', 'approved']).meta({
  id: 'OnFinish',
  description: 'The status after the last step. From approved, someone marks the item done.',
});
export type OnFinish = z.infer<typeof OnFinish>;

const Visibility = z.enum(['private', 'public']).meta({
  description: 'A private custom workflow is seen and started by its owner alone.',
});

export const Workflow = z
  .strictObject({
    name: Name,
    steps: z.array(NewStep).min(1).max(limits.stepsPerRun),
    onFinish: OnFinish.optional(),
  })
  .meta({ id: 'Workflow' });
export type Workflow = z.infer<typeof Workflow>;

export const NewDefinition = z
  .strictObject({
    id: ChosenId.optional(),
    kind: z.enum(['template', 'custom']).optional().meta({ description: 'By default template.' }),
    visibility: Visibility.optional(),
    ...Workflow.shape,
  })
  .meta({ id: 'NewDefinition' });

export const NewDefinitionVersion = z
  .strictObject({ expectedVersion: z.int().min(1), ...Workflow.shape })
  .meta({ id: 'NewDefinitionVersion' });

export const DefinitionChanges = z
  .strictObject({ visibility: Visibility, archived: z.boolean() })
  .partial()
  .meta({ id: 'DefinitionChanges' });
export type DefinitionChanges = z.infer<typeof DefinitionChanges>;

export const WorkflowToCheck = z
  .strictObject({
    id: Id.optional().meta({ description: 'The definition that it would revise, so that loops are found.' }),
    ...Workflow.shape,
  })
  .meta({ id: 'WorkflowToCheck' });

export const CheckedWorkflow = z
  .object({ steps: z.array(Step) })
  .meta({ id: 'CheckedWorkflow', description: 'The steps as they would be stored.' });

export const DefinitionKind = z.enum(['template', 'custom', 'signature_request']);

export const Definition = z.object({
  id: Id,
  projectId: Id,
  kind: DefinitionKind,
  version: z.int(),
  name: z.string(),
  steps: z.array(Step),
  onFinish: OnFinish,
  ownerId: Id.optional(),
  visibility: Visibility,
  archivedAt: Instant.optional(),
  archivedByAdmin: z.literal(true).optional().meta({ description: 'Only an admin may then restore it.' }),
  savedBy: Actor,
  savedAt: Instant,
});
export type Definition = Omit<z.infer<typeof Definition>, 'steps'> & { steps: Step[] };

export const DefinitionAction = z.enum([
  'start',
  'revise',
  'share',
  'unshare',
  'archive',
  'restore',
  'delete',
]);
export type DefinitionAction = z.infer<typeof DefinitionAction>;

export const DefinitionView = z
  .object({ ...Definition.shape, allowedActions: z.array(DefinitionAction) })
  .meta({ id: 'Definition' });
export type DefinitionView = z.infer<typeof DefinitionView>;

export const WorkflowAction = z.enum(['start', 'run_once', 'save_custom', 'save_template']);
export type WorkflowAction = z.infer<typeof WorkflowAction>;

export const WorkflowPalette = z
  .object({
    allowedActions: z.array(WorkflowAction),
    stepKinds: z.array(StepKind),
    tiers: z.array(Tier),
    smsPrefixes: z.array(z.string()).meta({
      description: 'A phone that starts with one of these gets its codes by SMS. `+` stands for all.',
    }),
  })
  .meta({
    id: 'WorkflowPalette',
    description: "What the caller's permissions, the switches and the deployment allow.",
  });
export type WorkflowPalette = z.infer<typeof WorkflowPalette>;
