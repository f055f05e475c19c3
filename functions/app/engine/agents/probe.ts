import type { AskModel } from '../../basics/ports/model.ts';
import type { ModelStatus } from '../../basics/ports/operations.ts';

const probeSeconds = 15;

/** The prompt holds no user's text, so Bedrock's error message can safely be shown. */
export async function probeModel(askModel: AskModel): Promise<ModelStatus> {
  const answer = await askModel(
    { system: 'This is a test of the connection.', turns: [{ role: 'user', text: 'Answer with "OK".' }] },
    probeSeconds,
  );
  if ('text' in answer) return {};
  return { fault: answer.fault, reason: [answer.cause, answer.detail].filter(Boolean).join(': ') };
}
