import * as z from 'zod';

/** The ways in which a call to the model can fail. */
export const ModelFault = z.enum([
  'cut_off',
  'filtered',
  'empty',
  'too_long',
  'input_too_long',
  'timed_out',
  'model_unavailable',
  'model_refused',
]);
export type ModelFault = z.infer<typeof ModelFault>;

/** `failed` is a cause on Paraf's side, which the message names. */
export const AgentFailure = z
  .object({ code: z.enum([...ModelFault.options, 'failed']), message: z.string() })
  .meta({ id: 'AgentFailure' });
export type AgentFailure = z.infer<typeof AgentFailure>;
