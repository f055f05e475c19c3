import type { Agent } from '../../contract/agents.ts';
import { limits } from '../../contract/limits.ts';
import type { AgentFailure, ModelFault } from '../../contract/model.ts';
import type { Instant } from '../../contract/primitives.ts';
import { Refusal } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';

/** The turns alternate, and the first and the last are the user's. */
export interface Prompt {
  system: string;
  turns: { role: 'user' | 'assistant'; text: string }[];
}

export function requireModel({ id }: Agent, { hasModel }: { hasModel: boolean }): void {
  if (hasModel) return;
  throw new Refusal(
    'model_not_configured',
    `"${id}" is a hosted agent, and this deployment has no model. Deploy Paraf with its "model" property.`,
  );
}

const explanations: Record<ModelFault, string> = {
  cut_off:
    'The model ran out of room before it had finished, so its text was not kept. Ask for less, or have the operator raise model.maxTokens.',
  filtered: "The model's content filter stopped the answer. Look at what was asked, and at the documents.",
  empty: 'The model wrote nothing. Ask again.',
  too_long: `The model wrote more than ${limits.previewCharacters} characters, so its text was not kept. Ask for less.`,
  input_too_long: 'There is more text than the model can read. Use fewer or shorter documents.',
  timed_out: 'The model did not answer in time. Ask again, perhaps for less.',
  model_unavailable:
    'The model stayed busy or out of reach, although it was asked several times. Ask again later.',
  model_refused: 'Amazon Bedrock refused the request. The operator can see why with `paraf doctor`.',
};

export function failureOf(code: ModelFault): AgentFailure {
  return { code, message: explanations[code] };
}

export function faultOfText(text: string): ModelFault | undefined {
  if (text.trim() === '') return 'empty';
  return text.length > limits.previewCharacters ? 'too_long' : undefined;
}

const firstWaitSeconds = 10;
const longestWaitSeconds = 120;

/**
 * Undefined if a call at that time might end after the deadline. `random` spreads out runs that were throttled
 * together.
 */
export function nextTryAt(
  now: Instant,
  { tries, deadline, random }: { tries: number; deadline: Instant; random: number },
): Instant | undefined {
  const wait = Math.min(firstWaitSeconds * 2 ** tries, longestWaitSeconds);
  const at = later(now, { seconds: Math.ceil((wait * (1 + random)) / 2) });
  return later(at, { seconds: limits.modelSeconds }) < deadline ? at : undefined;
}
