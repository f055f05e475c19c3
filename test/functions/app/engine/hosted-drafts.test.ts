import { describe, expect, it } from 'vitest';
import { Conflict } from '../../../../functions/app/basics/ports/store.ts';
import { doAgentJob } from '../../../../functions/app/engine/agents/agent-jobs.ts';
import { sweepRow } from '../../../../functions/app/engine/sweep-rows.ts';
import { codeOf, refusalOf } from '../company.ts';
import { dataIn, openHostedDesk } from '../hosted-desk.ts';

const policy = `
queues: [{ id: replies }]
routes: [{ id: reply, queues: [replies], stages: [{ id: manager, approvers: { positions: [manager] } }] }]
`;
const busy = { fault: 'model_unavailable', cause: 'ThrottlingException' };

async function openDesk() {
  const desk = await openHostedDesk(policy);
  const { clerk, file, settle, store } = desk;
  const item = await file(clerk, { queue: 'replies', description: 'A private matter' });
  const assign = (body = {}, on = item) => clerk.assignAgent({ ...on, body });
  return {
    ...desk,
    item,
    assign,
    jobIds: () => store.ofType('duty').flatMap(({ id, work }) => (work.kind === 'draft' ? id : [])),
    async draft(...answers) {
      desk.answers.push(...answers);
      await assign();
      await settle();
      return clerk.getItem(item);
    },
  };
}

describe("a hosted agent's run", () => {
  it('is drafting at once, before the model is asked, and then comes to review', async () => {
    const { item, clerk, assign, settle, actions, prompts, contents, answers, store } = await openDesk();
    answers.push({ text: 'ご請求の件' });
    const { runId, item: asked } = await assign();

    expect(asked).toMatchObject({
      status: 'drafting',
      claim: { id: runId, kind: 'draft', leaseMinutes: 30 },
    });
    expect(prompts).toEqual([]);
    await settle();
    const drafted = await clerk.getItem(item);
    expect(drafted).toMatchObject({ status: 'awaiting_review', approvals: [], draft: { version: 1 } });
    expect(contents.get(drafted.draft.sha256)).toBe('ご請求の件');
    expect(store.ofType('documentVersion')).toMatchObject([{ runId, createdBy: { id: 'agt_main' } }]);
    expect((await actions(item)).slice(1, 5)).toEqual(['assign_agent', 'claim', 'draft.start', 'draft']);
    expect(dataIn(prompts[0].turns[0].text)[0]).toMatchObject({ description: 'A private matter' });
  });

  it('is refused without a model, and the message names the property', async () => {
    const { services, assign } = await openDesk();
    services.hasModel = false;
    expect(await refusalOf(assign())).toMatchObject({
      code: 'model_not_configured',
      detail: expect.stringContaining('"model" property'),
    });
  });

  it('counts as work in progress, but not against the run that it replaces', async () => {
    const { item, clerk, robot, file, assign, claim, setIntake, passTime } = await openDesk();
    await setIntake({ maxInProgress: 1 });
    const other = await file(clerk, { queue: 'replies' });
    await assign({ agentId: 'robot' });
    const held = await claim(robot, item, { leaseMinutes: 30 });
    expect(await codeOf(assign({}, other))).toBe('wip_limit_reached');

    passTime(0.25);
    await robot.renewClaim(held);
    passTime(0.25);
    expect((await assign()).item.claim.agentId).toBe('main');
    expect(await codeOf(assign({}, other))).toBe('wip_limit_reached');
    expect(await codeOf(assign())).toBe('already_drafting');
  });

  it('asks the model once, and gives one version, however often its job is delivered', async () => {
    const { services, assign, jobIds, prompts, answers, store } = await openDesk();
    await assign();
    const deliver = doAgentJob.bind(undefined, services, jobIds()[0]);
    answers.push(deliver);
    await Promise.all([deliver(), deliver()]);
    await deliver();

    expect([prompts.length, store.ofType('documentVersion').length, jobIds()]).toEqual([1, 1, []]);
  });

  it('does not ask the model again after a conflict', async () => {
    const { store, draft, prompts } = await openDesk();
    const { commit } = store;
    const conflictOnce = () => {
      store.commit = async () => {
        store.commit = commit;
        throw new Conflict();
      };
    };

    expect((await draft(conflictOnce)).draft.version).toBe(1);
    expect([prompts.length, store.commit]).toEqual([1, commit]);
  });

  it('is taken up by the sweep when its function dies', async () => {
    const { item, services, assign, answers, jobIds, passTime, statusOf, reported } = await openDesk();
    answers.push(() => Promise.reject(new Error('Out of memory')));
    await assign();
    const [id] = jobIds();
    await expect(doAgentJob(services, id)).rejects.toThrow('Out of memory');
    passTime(0.1);
    const enqueue = (_consumer, jobId) => doAgentJob(services, jobId);
    await sweepRow({ ...services, enqueue, tally: {} }, { type: 'duty', id });

    expect([await statusOf(item), reported]).toEqual(['awaiting_review', [{ AgentFailures: 1 }]]);
  });
});

describe('a run that is no longer wanted', () => {
  const endings = [
    ['cancelled', 'cancelled', ({ clerk, item, decide }) => decide(clerk, item, 'cancel')],
    ['past its lease', 'todo', ({ passTime }) => passTime(0.5)],
    [
      'dropped, and given to another agent',
      'drafting',
      async ({ operator, robot, item, stored, assign, claim }) => {
        await operator.dropClaim({ ...item, claimId: (await stored(item)).claim.id, body: {} });
        await assign({ agentId: 'robot' });
        await claim(robot, item);
      },
    ],
    [
      'for an agent that is disabled',
      'todo',
      ({ admin }) => admin.setAgent({ agentId: 'main', body: { name: 'A', runs: 'hosted', disabled: true } }),
    ],
    [
      'for an agent that has moved outside',
      'todo',
      ({ admin }) => admin.setAgent({ agentId: 'main', body: { name: 'A', runs: 'outside' } }),
    ],
  ];

  it.each(endings)('sends nothing to the model: %s', async (_, status, end) => {
    const desk = await openDesk();
    await desk.assign();
    await end(desk);
    await desk.settle();
    expect([desk.prompts, desk.jobIds(), await desk.statusOf(desk.item)]).toEqual([[], [], status]);
  });

  it.each(endings)('takes nothing from it: %s', async (_, status, end) => {
    const desk = await openDesk();
    const item = await desk.draft(async () => void (await end(desk)));
    expect([item.status, item.draft, desk.jobIds()]).toEqual([status, undefined, []]);
  });
});

describe('a model that fails', () => {
  it('is asked again, later, while it is throttled', async () => {
    const { item, draft, prompts, waitMinutes, statusOf, reported } = await openDesk();
    expect((await draft(busy, busy)).status).toBe('drafting');
    expect(prompts).toHaveLength(1);
    await waitMinutes(2);
    expect([await statusOf(item), prompts.length, reported]).toEqual(['awaiting_review', 3, []]);
  });

  it('is given up before the lease runs out', async () => {
    const { item, clerk, draft, waitMinutes, reported, prompts } = await openDesk();
    await draft(...Array(100).fill(busy));
    await waitMinutes(27);
    expect(await clerk.getItem(item)).toMatchObject({
      status: 'todo',
      lastError: { code: 'model_unavailable' },
    });
    expect(prompts.length).toBeGreaterThan(10);
    expect(reported).toEqual([{ AgentFailures: 1 }]);
  });

  it.each([
    ['cut_off', 'model.maxTokens', 0, { fault: 'cut_off' }],
    ['filtered', 'content filter', 0, { fault: 'filtered' }],
    ['empty', 'wrote nothing', 0, { text: ' \n' }],
    ['too_long', '64000 characters', 0, { text: 'あ'.repeat(64_001) }],
    ['input_too_long', 'shorter documents', 0, { fault: 'input_too_long' }],
    ['timed_out', 'in time', 1, { fault: 'timed_out' }],
    ['model_refused', 'paraf doctor', 1, { fault: 'model_refused' }],
  ])('ends the run as %s, and says so', async (code, words, alarms, answer) => {
    const { clerk, draft, prompts, reported, mailTo, store } = await openDesk();
    expect(await draft(answer)).toMatchObject({
      status: 'todo',
      lastError: { code, message: expect.stringContaining(words) },
    });
    expect((await mailTo(clerk))[0].text).toContain(words);
    expect([prompts.length, reported.length, store.ofType('documentVersion')]).toEqual([1, alarms, []]);
  });

  it('does not lose a draft of the greatest length', async () => {
    expect((await (await openDesk()).draft({ text: 'あ'.repeat(64_000) })).status).toBe('awaiting_review');
  });

  it("has its error's name logged, and its words, which may quote the prompt, kept nowhere", async () => {
    const { draft, logged } = await openDesk();
    const { lastError } = await draft({
      fault: 'model_refused',
      cause: 'ValidationException',
      detail: 'A private',
    });
    expect(JSON.stringify(logged)).toContain('ValidationException');
    expect(JSON.stringify([logged, lastError])).not.toContain('private');
  });

  it('ends the run if the model has been taken out of the deployment', async () => {
    const { services, draft } = await openDesk();
    services.askModel = undefined;
    expect((await draft()).lastError.code).toBe('model_refused');
  });

  it('is not asked about a document that is gone from storage', async () => {
    const { item, clerk, send, change, contents, draft, prompts } = await openDesk();
    const { id: documentId } = await clerk.finishUpload(await send(clerk, 'mail.txt', 'Hello'));
    await change(clerk, item, { source: { documents: [{ documentId }] } });
    contents.clear();
    expect((await draft()).lastError).toMatchObject({
      code: 'failed',
      message: expect.stringContaining('gone'),
    });
    expect(prompts).toEqual([]);
  });
});
