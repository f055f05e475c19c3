import { randomUUID } from 'node:crypto';
import type { CloudContext } from './basics/context.ts';
import type { Functions } from './lambda/functions.ts';
import type { Outcome } from './lambda/worker-messages.ts';
import type { RuleSpec } from './template/deployment.ts';
import { ACCOUNT, REGION } from './template/names.ts';

/** EventBridge rate rules. A rule fires at the first start, and once for however many periods a jump skips. */
export async function openSchedules(
  { store, clock, activity, deployment }: CloudContext,
  functions: Functions,
) {
  const lastFinishedRun = await store.collection<number>('schedules');

  function fire(rule: RuleSpec): Promise<Outcome[]> {
    const event = JSON.stringify({
      version: '0',
      id: randomUUID(),
      'detail-type': 'Scheduled Event',
      source: 'aws.events',
      account: ACCOUNT,
      region: REGION,
      time: new Date(clock.now()).toISOString().replace(/\.\d+Z$/, 'Z'),
      resources: [rule.arn],
      detail: {},
    });
    return Promise.all(
      rule.Targets.map(({ Arn, Input }) => functions.invoke(Arn, Input ?? event, activity.epoch())),
    );
  }

  function planAfter(rule: RuleSpec, previous: number): void {
    clock.at(previous + periodMs(rule), () => {
      const startedAt = clock.now();
      planAfter(rule, startedAt);
      activity.background(fire(rule).then(() => lastFinishedRun.set(rule.id, startedAt)));
    });
  }

  return {
    resume(): void {
      for (const rule of deployment.rules) planAfter(rule, lastFinishedRun.get(rule.id) ?? 0);
    },
    /**
     * Delays each rule's next run by a period, so that held-back work finishes first and the sweep does not repeat it
     * all.
     */
    postpone(): void {
      for (const rule of deployment.rules) lastFinishedRun.set(rule.id, Date.now());
    },
    async runNow(): Promise<void> {
      for (const outcome of (await Promise.all(deployment.rules.map(fire))).flat()) {
        if ('error' in outcome) throw new Error(`A scheduled function failed: ${outcome.error.errorMessage}`);
      }
    },
  };
}

function periodMs({ ScheduleExpression }: RuleSpec): number {
  const count = Number(/\d+/.exec(ScheduleExpression)?.[0]);
  if (ScheduleExpression.includes('day')) return count * 86_400_000;
  return count * (ScheduleExpression.includes('hour') ? 3_600_000 : 60_000);
}
