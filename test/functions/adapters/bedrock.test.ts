import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bedrockModel } from '../../../functions/adapters/bedrock.ts';
import { probeModel } from '../../../functions/app/engine/agents/probe.ts';
import { createIam } from '../../../lib/local/cloud/aws/iam.ts';
import { jsonError } from '../../../lib/local/cloud/aws/json-protocol.ts';
import { bedrockStandIn } from '../../../lib/local/cloud/bedrock/bedrock.ts';
import { serve } from '../../lib/local/peruri/serve.ts';

const user = (text) => ({ role: 'user', text });
const assistant = (text) => ({ role: 'assistant', text });
const allow = (resource, Condition = {}) => ({
  Effect: 'Allow',
  Action: ['bedrock:InvokeModel'],
  Resource: [`arn:aws:bedrock:${resource}`],
  Condition,
});

/** The real client, on a loopback port with the stand-in behind it. */
async function connect({ modelId = 'acme.writer-v1:0', maxTokens = 100, statements = [allow('*')] } = {}) {
  const standIn = bedrockStandIn({ iam: createIam(new Map([['agent', statements]]), () => {}) });
  const { origin, close } = await serve((request) =>
    standIn.serve(request, { role: 'agent' }).catch(jsonError),
  );
  vi.stubEnv('AWS_ENDPOINT_URL', origin);
  onTestFinished(() => vi.unstubAllEnvs());
  const askModel = bedrockModel({ modelId, maxTokens });
  const ask = (turns = [user('Hello')], seconds = 5) => askModel({ system: 'Be brief.', turns }, seconds);
  return { ...standIn, askModel, ask, close };
}

describe('the adapter', () => {
  it('sends the prompt, and gives the text without the reasoning', async () => {
    const { ask, script, requests } = await connect();
    script({ text: '承知しました', reasoning: 'Let me think' });

    expect(await ask([user('Halo'), assistant('Ya'), user('稟議')])).toEqual({ text: '承知しました' });
    expect(requests()).toEqual([
      {
        system: [{ text: 'Be brief.' }],
        messages: [
          { role: 'user', content: [{ text: 'Halo' }] },
          { role: 'assistant', content: [{ text: 'Ya' }] },
          { role: 'user', content: [{ text: '稟議' }] },
        ],
        inferenceConfig: { maxTokens: 100 },
      },
    ]);
  });

  it.each([
    ['cut_off', { stopReason: 'max_tokens' }],
    ['filtered', { stopReason: 'content_filtered' }],
    ['filtered', { stopReason: 'guardrail_intervened' }],
    ['input_too_long', { stopReason: 'model_context_window_exceeded' }],
    ['model_refused', { stopReason: 'malformed_model_output' }],
    ['model_refused', { stopReason: 'a_reason_yet_unknown' }],
    ['model_refused', { error: 'AccessDeniedException' }],
    ['model_refused', { error: 'ResourceNotFoundException' }],
    ['model_refused', { error: 'ValidationException' }],
    ['timed_out', { error: 'ModelTimeoutException' }],
    ['model_unavailable', { error: 'ThrottlingException', text: 'Too many tokens, please wait.' }],
    ['model_unavailable', { error: 'ModelNotReadyException' }],
    ['model_unavailable', { error: 'ModelErrorException' }],
    ['model_unavailable', { error: 'ServiceUnavailableException' }],
    ['model_unavailable', { error: 'InternalServerException' }],
  ])('gives %s, and no text, for %j', async (fault, behaviour) => {
    const { ask, script } = await connect();
    script({ ...behaviour, count: 2 });
    const answer = await ask();
    expect(answer).toMatchObject({ fault, cause: behaviour.error ?? behaviour.stopReason });
    expect(answer.text).toBeUndefined();
  });

  it('tells a prompt that is too long from other invalid requests', async () => {
    expect((await (await connect()).ask([user('あ'.repeat(300_000))])).fault).toBe('input_too_long');
  });

  it('stops waiting for a slow model', async () => {
    const { ask, script } = await connect();
    script({ delaySeconds: 5 });
    expect((await ask(undefined, 0.1)).fault).toBe('timed_out');
  });

  it('takes a service that cannot be reached for one that may come back', async () => {
    const { ask, close } = await connect();
    close();
    expect((await ask()).fault).toBe('model_unavailable');
  });

  it("gives the doctor Bedrock's own reason", async () => {
    expect(await probeModel((await connect()).askModel)).toEqual({});
    expect(await probeModel((await connect({ maxTokens: 99_999 })).askModel)).toEqual({
      fault: 'model_refused',
      reason: expect.stringMatching(/^ValidationException: .+ model limit/),
    });
  });
});

describe('the stand-in', () => {
  it('says what it is, and follows a script only for the requests that it names', async () => {
    const { ask, script } = await connect();
    script({ containing: 'invoice', text: 'Scripted' });
    const texts = [];
    for (const text of ['Hello', 'The invoice', 'The invoice']) texts.push((await ask([user(text)])).text);
    expect(texts).toEqual([
      expect.stringContaining('stand-in'),
      'Scripted',
      expect.stringContaining('stand-in'),
    ]);
  });

  it.each([
    ['start with a user', [assistant('a'), user('b')]],
    ['end with a user', [user('a'), assistant('b')]],
    ['alternate', [user('a'), user('b')]],
    ['blank', [user(' ')]],
  ])('refuses turns that break the rule: %s', async (rule, turns) => {
    expect(await (await connect()).ask(turns)).toMatchObject({
      cause: 'ValidationException',
      detail: expect.stringContaining(rule),
    });
  });

  it("wants the project, the profile, and the model in each of the profile's regions", async () => {
    const needed = [
      allow('*:project/default'),
      allow('*:inference-profile/global.acme.writer-v1:0'),
      allow('ap-southeast-3::foundation-model/acme.writer-v1:0'),
      allow('::foundation-model/acme.writer-v1:0'),
    ];
    const causeWith = async (statements) =>
      (await (await connect({ modelId: 'global.acme.writer-v1:0', statements })).ask()).cause;

    expect(await causeWith(needed)).toBeUndefined();
    for (const missing of needed)
      expect(await causeWith(needed.filter((one) => one !== missing))).toBe('AccessDeniedException');
  });
});
