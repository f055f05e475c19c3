import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { ParafNoAnswer, ParafRefusal } from '../../../lib/client/index.ts';
import type { Command } from '../../../scripts/faults/record.ts';
import type { KillableCloud } from '../cloud/killable.ts';
import type { Story } from '../stories.ts';

/** After one of these goes unanswered, the docs tell a client to read the item and let the person decide again. */
const decisions = ['decideItem', 'signItem', 'confirmStamp', 'settleStamp', 'retryEnvelope'];
const keyless = ['sendCodeAsOutsider', 'createSigningSession', 'signAsOutsider', 'requestPack'];

const isUnanswered = (error: unknown) =>
  error instanceof ParafNoAnswer ||
  (error instanceof ParafRefusal ? error.status >= 500 : error.message === 'fetch failed');

/** Repeats a call that is safe to repeat until it is answered. */
export function untilAnswered<Answer>(cloud: KillableCloud, call: () => Promise<Answer>): Promise<Answer> {
  // p-retry would give up on a TypeError.
  const attempt = () =>
    cloud
      .whenUp()
      .then(call)
      .catch((cause) => Promise.reject(new Error(cause.message, { cause })));
  const patience = { retries: 30, minTimeout: 20, maxTimeout: 2000 };
  return pRetry(attempt, { ...patience, shouldRetry: ({ error }) => isUnanswered(error.cause) }).catch(
    (error) => Promise.reject(error.cause),
  );
}

/** Sends one story's commands, and writes each in the journal. */
export function callerFor(cloud: KillableCloud, story: Story, journal: Command[]) {
  let sent = 0;

  async function killIfDue(operation: string) {
    if (story.killAfter !== operation) return;
    story.killAfter = undefined;
    // A stamp is given time to reach the provider.
    if (operation === 'confirmStamp') await sleep(story.random() * 1500);
    await cloud.crash();
  }

  /** Gives the answer, or nothing if the command was refused or its sender gave up. `input` is given the mark. */
  return async function send(api, operation: string, input: (mark: string) => object = () => ({})) {
    const mark = `${story.name}, command ${++sent}.`;
    const call = input(mark);
    const hasText = JSON.stringify(call).includes(mark);
    const command: Command = {
      story: story.name,
      operation,
      itemId: call.itemId,
      mark,
      hasText,
      unanswered: 0,
    };
    journal.push(command);
    const hasKey = !keyless.includes(operation);
    const insists = hasKey && (!decisions.includes(operation) || story.random() < 0.5);

    const attempt = () =>
      api[operation](hasKey ? { ...call, idempotencyKey: mark } : call).catch((error) => {
        if (isUnanswered(error)) command.unanswered += 1;
        throw error;
      });
    const run = () => (insists ? untilAnswered(cloud, attempt) : cloud.whenUp().then(attempt));
    const clicks = hasKey && story.isRace && story.random() < 0.3 ? [run(), run()] : [run()];
    const outcomes = await Promise.allSettled(clicks);

    for (const { reason } of outcomes.filter(({ status }) => status === 'rejected')) {
      if (isUnanswered(reason)) continue;
      if (!(reason instanceof ParafRefusal)) throw reason;
      command.refusal = reason.code;
    }
    await killIfDue(operation);
    const answer = outcomes.find(({ status }) => status === 'fulfilled')?.value;
    if (!answer) return undefined;
    // A claim's answer has the item inside it.
    const { revision, evidenceRoot: root } = answer.item ?? answer;
    command.acknowledged = root ? { revision, root } : {};
    if (operation === 'createItem') command.itemId = answer.id;
    return answer;
  };
}
