import * as z from 'zod';
import { NamedAudience } from './audiences.ts';
import { Actor, Id } from './primitives.ts';
import { Step } from './steps.ts';

export const NamedStep = z.object({ id: Id, name: z.string(), names: Step.shape.names });

export const SendBackTarget = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('step'), step: NamedStep, audiences: z.array(NamedAudience) }),
    z.object({ kind: z.enum(['requester', 'parent']), requester: Actor }),
  ])
  .meta({
    id: 'SendBackTarget',
    description:
      "`step` keeps the round going. `requester` ends it. `parent` also ends that of a subflow's parent.",
  });
export type SendBackTarget = z.infer<typeof SendBackTarget>;

export const HandedOn = z.object({ by: z.string(), isReturn: z.boolean().optional() }).meta({
  description: 'Who forwarded or reassigned the step, or with `isReturn` sent the item back to it.',
});
