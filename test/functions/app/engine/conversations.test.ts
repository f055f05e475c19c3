import { describe, expect, it } from 'vitest';
import { doAgentJob } from '../../../../functions/app/engine/agents/agent-jobs.ts';
import { codeOf, idsIn } from '../company.ts';
import { failed, financeQueues, openDesk } from '../conversation-desk.ts';

describe('a conversation', () => {
  it('shows its reply as pending, and then gives it to a poll, once', async () => {
    const { clerk, start, answers, settle } = await openDesk();
    const { conversationId, post, read } = await start();
    const { pollCursor: beginning } = await read();
    answers.push({ text: 'Dua faktur.' });
    const { pollCursor, reply } = await post(' Berapa\nfaktur? ');

    expect(reply.state).toBe('pending');
    expect(await read(pollCursor)).toEqual({ entries: [], reply, pollCursor });
    await settle();
    const polled = await read(pollCursor);
    expect(polled).toMatchObject({
      entries: [{ number: 2, by: { kind: 'agent', id: 'agt_main' }, text: 'Dua faktur.' }],
      reply: { state: 'none' },
    });
    expect((await read(polled.pollCursor)).entries).toEqual([]);
    expect(await read(beginning, 1)).toMatchObject({ entries: [{ number: 1 }], nextCursor: pollCursor });
    expect(await clerk.getConversation({ conversationId })).toMatchObject({
      title: 'Berapa faktur?',
      messageCount: 2,
    });
  });

  it('is private to its person, and ends for one who leaves the project', async () => {
    const { admin, clerk, operator, robot, start } = await openDesk();
    const [first, { conversationId, read }] = [await start(), await start()];

    expect(await idsIn(clerk.listConversations())).toEqual([conversationId, first.conversationId]);
    for (const other of [admin, operator]) {
      expect(await idsIn(other.listConversations())).toEqual([]);
      for (const name of ['getConversation', 'listMessages'])
        expect(await codeOf(other[name]({ conversationId }))).toBe('not_found');
      expect(await codeOf(other.sendMessage({ conversationId, body: { text: 'Hi' } }))).toBe('not_found');
    }
    expect(await codeOf(start(robot))).toBe('not_a_person');
    await admin.removeMember({ personId: clerk.id });
    expect(await codeOf(read())).toBe('not_found');
  });

  it('takes one message at a time, and asks the model once for it', async () => {
    const { services, store, start, prompts } = await openDesk();
    const { post, read } = await start();
    expect((await Promise.all([post(), post()].map(codeOf))).sort()).toEqual(['accepted', 'reply_pending']);
    const { id } = store.ofType('duty').find(({ work }) => work.kind === 'reply');
    await Promise.all([doAgentJob(services, id), doAgentJob(services, id)]);

    expect([prompts.length, (await read()).entries.length]).toEqual([1, 2]);
  });

  it('refuses what is past its limits', async () => {
    const { clerk, start, upload } = await openDesk();
    const { post, say } = await start();
    const attachment = await upload(clerk, 'a.txt', 'A');
    for (const message of [[' \n'], ['あ'.repeat(8001)], ['Hi', Array(6).fill(attachment)]])
      expect(await codeOf(post(...message))).toBe('invalid_request');

    for (let sent = 0; sent < 100; sent += 1) await say();
    expect(await codeOf(post())).toBe('limit_exceeded');
  });
});

describe('routing', () => {
  it("follows the department's queues at each message, and goes to main without a department", async () => {
    const { clerk, start, setQueues, setAgent } = await openDesk();
    const [finance, general] = [await start(), await start(clerk, {})];
    await setAgent('books', { instructions: 'Use keigo.' });
    await setQueues(financeQueues('books'));

    expect((await finance.say()).system).toContain('Use keigo.');
    expect((await finance.read()).entries[1].by.id).toBe('agt_books');
    expect((await general.say()).queues.entries).toHaveLength(3);
    expect((await general.read()).entries[1].by.id).toBe('agt_main');
  });

  const changes = [
    ['department_without_queue', ({ setQueues }) => setQueues('{ id: invoices }')],
    ['department_agents_differ', ({ setQueues }) => setQueues(financeQueues('main', 'robot'))],
    ['agent_not_allowed', ({ setAgent }) => setAgent('main', { disabled: true })],
    ['agent_not_hosted', ({ setQueues }) => setQueues(financeQueues('robot'))],
    [
      'model_not_configured',
      ({ services }) => Object.assign(services, { hasModel: false, askModel: undefined }),
    ],
  ];

  it.each(changes)(
    'refuses %s at the start, at each message, and before the model is asked',
    async (code, change) => {
      const desk = await openDesk();
      const { post, read } = await desk.start();
      await post();
      await change(desk);
      await desk.settle();

      expect([await codeOf(desk.start()), await codeOf(post())]).toEqual([code, code]);
      expect(await read()).toMatchObject({ entries: [{ number: 1 }], reply: { state: 'failed' } });
      expect(desk.prompts).toEqual([]);
    },
  );

  it("does not put one agent's answer in another's mouth", async () => {
    const { start, setQueues, setAgent, answers } = await openDesk();
    await setAgent('books');
    const { say, read } = await start();
    answers.push(async () => void (await setQueues(financeQueues('books'))));
    await say();
    expect(await read()).toMatchObject({ entries: [{ number: 1 }], reply: failed('failed') });
  });
});

describe('a reply that fails', () => {
  it('says why, and leaves its message out of what the model is sent next', async () => {
    const { start, answers } = await openDesk();
    const { say, read } = await start();
    answers.push({ text: 'One' }, { fault: 'filtered' });
    await say('First');
    await say('Forbidden');
    expect((await read()).reply).toEqual(failed('filtered'));

    const { turns } = await say('Third');
    expect(turns).toEqual([
      { role: 'user', text: 'First' },
      { role: 'assistant', text: 'One' },
      { role: 'user', text: expect.stringMatching(/\n\nThird$/) },
    ]);
    expect((await read()).reply).toEqual({ state: 'none' });
  });

  it('counts as failed after 10 minutes though nothing runs, and its answer is not taken for the next message', async () => {
    const { clerk, start, answers, passTime, settle } = await openDesk();
    const { post, read } = await start();
    await post('First');
    answers.push(async () => {
      passTime(9 / 60);
      expect((await read()).reply.state).toBe('pending');
      passTime(1 / 60);
      expect((await read()).reply).toEqual(failed('timed_out'));
      expect((await clerk.listConversations()).entries[0].reply).toEqual(failed('timed_out'));
      await post('Second');
    });
    await settle();

    expect((await read()).entries.map(({ text }) => text)).toEqual(['First', 'Second', 'Text']);
  });

  it('stays pending while a throttled model is asked again', async () => {
    const { start, answers, waitMinutes } = await openDesk();
    const { say, read } = await start();
    answers.push({ fault: 'model_unavailable' });
    await say();
    expect((await read()).reply.state).toBe('pending');
    await waitMinutes(1);
    expect((await read()).entries).toHaveLength(2);
  });
});
