import {
  BedrockRuntimeClient,
  BedrockRuntimeServiceException,
  ConverseCommand,
  type ConverseCommandOutput,
  type StopReason,
} from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import type { AskModel, NoAnswer } from '../app/basics/ports/model.ts';
import type { ModelFault } from '../contract/model.ts';
import { isNamed } from './client-options.ts';

const faultsByStopReason: Partial<Record<StopReason, ModelFault>> = {
  max_tokens: 'cut_off',
  model_context_window_exceeded: 'input_too_long',
  content_filtered: 'filtered',
  guardrail_intervened: 'filtered',
};

const passingErrors = ['ThrottlingException', 'ModelNotReadyException', 'ModelErrorException'];

export function bedrockModel({ modelId, maxTokens }: { modelId: string; maxTokens: number }): AskModel {
  const client = new BedrockRuntimeClient({
    // The client's default is HTTP/2, which only its two-way streams need.
    requestHandler: new NodeHttpHandler({ connectionTimeout: 3000 }),
    // A second attempt covers a stale connection. A longer wait is a new job in the queue, and not a retry here.
    maxAttempts: 2,
  });
  return async ({ system, turns }, seconds) => {
    const command = new ConverseCommand({
      modelId,
      system: [{ text: system }],
      messages: turns.map(({ role, text }) => ({ role, content: [{ text }] })),
      inferenceConfig: { maxTokens },
    });
    const abortSignal = AbortSignal.timeout(seconds * 1000);
    try {
      return answerIn(await client.send(command, { abortSignal }));
    } catch (error) {
      return abortSignal.aborted ? { fault: 'timed_out', cause: 'Timeout' } : noAnswerFor(error);
    }
  };
}

function answerIn({ output, stopReason, $metadata }: ConverseCommandOutput): { text: string } | NoAnswer {
  // A model's reasoning comes in blocks of another kind.
  const text = (output?.message?.content ?? []).map((block) => block.text ?? '').join('');
  if (stopReason === 'end_turn' || stopReason === 'stop_sequence') return { text };
  const fault = (stopReason && faultsByStopReason[stopReason]) ?? 'model_refused';
  return { fault, cause: String(stopReason), requestId: $metadata.requestId };
}

function noAnswerFor(error: unknown): NoAnswer {
  const { name: cause, message: detail } = error as Error;
  if (!(error instanceof BedrockRuntimeServiceException))
    return { fault: 'model_unavailable', cause, detail };
  return { fault: faultOf(error), cause, detail, requestId: error.$metadata.requestId };
}

function faultOf(error: BedrockRuntimeServiceException): ModelFault {
  const status = error.$metadata.httpStatusCode ?? 0;
  if (status >= 500 || isNamed(error, ...passingErrors)) return 'model_unavailable';
  if (isNamed(error, 'ModelTimeoutException')) return 'timed_out';
  // Bedrock has no error type for a prompt that is too long, and each model's maker words the message differently.
  const isOverflow = /too long|too many input tokens|context (length|window)/i.test(error.message);
  return isNamed(error, 'ValidationException') && isOverflow ? 'input_too_long' : 'model_refused';
}
