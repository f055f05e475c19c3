import { z } from 'zod';
import { AwsError } from '../aws/aws-error.ts';
import { parseInput } from '../aws/json-protocol.ts';

const block = z.strictObject({ text: z.string() });
const converseRequest = z.strictObject({
  system: z.array(z.strictObject({ text: z.string().min(1) })).default([]),
  messages: z.array(z.strictObject({ role: z.enum(['user', 'assistant']), content: z.array(block).min(1) })),
  inferenceConfig: z.strictObject({ maxTokens: z.int().min(1).optional() }).optional(),
});
export type ConverseRequest = z.infer<typeof converseRequest>;

/** Limits like those of a typical model. */
const MOST_INPUT_TOKENS = 200_000;
const MOST_OUTPUT_TOKENS = 32_000;

export function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

export function textOf({ system, messages }: ConverseRequest): string {
  return [...system, ...messages.flatMap(({ content }) => content)].map(({ text }) => text).join('\n');
}

/** Text only. It holds a request to the rules of the strictest models. */
export function parseConverse(input: unknown): ConverseRequest {
  const request = parseInput(converseRequest, input);
  const fault = faultOf(request);
  if (fault) throw new AwsError('ValidationException', fault);
  return request;
}

function faultOf(request: ConverseRequest): string | undefined {
  const { messages, inferenceConfig } = request;
  if (messages[0]?.role !== 'user') return 'A conversation must start with a user message.';
  if (messages.at(-1)?.role !== 'user') return 'The conversation must end with a user message.';
  if (messages.some(({ role }, index) => role === messages[index - 1]?.role))
    return 'A conversation must alternate between user and assistant roles.';
  if (messages.some(({ content }) => content.some(({ text }) => text.trim() === '')))
    return 'The text field in a ContentBlock object is blank.';
  if ((inferenceConfig?.maxTokens ?? 0) > MOST_OUTPUT_TOKENS)
    return `The maximum tokens you requested exceeds the model limit of ${MOST_OUTPUT_TOKENS}.`;
  return tokensIn(textOf(request)) > MOST_INPUT_TOKENS ? 'Input is too long for requested model.' : undefined;
}

/** It repeats none of the request's words, which a policy may forbid in a draft. */
export function plainAnswerTo(request: ConverseRequest): string {
  const asked = request.messages.at(-1)?.content.map(({ text }) => text) ?? [];
  const sections = [...asked.join('\n').matchAll(/^(.+):\n<data>\n([^<]*)<\/data>$/gm)];
  const sizes = sections.map(([, heading, data = '']) => `- ${heading}: ${data.length} characters`);
  return [
    'This text is from a stand-in for the model, in the local cloud. No model has read the request.',
    `It was sent ${request.messages.length} message(s), of ${textOf(request).length} characters in all.`,
    sizes.join('\n'),
  ]
    .join('\n\n')
    .trim();
}
