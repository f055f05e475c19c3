import { limits } from '../../../contract/limits.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Tier } from '../../../contract/steps.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { later } from '../../../domain/basics/time.ts';
import { failureOf, faultOfText, nextTryAt, type Prompt } from '../../../domain/work/model.ts';
import { type DraftingCall, newOnce } from '../../basics/call.ts';
import { addJob } from '../../basics/jobs.ts';
import type { Log, Report } from '../../basics/ports/background.ts';
import type { AskModel, NoAnswer } from '../../basics/ports/model.ts';
import type { PdfService } from '../../basics/ports/pdf-service.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { type Transaction, transact } from '../../basics/storage/transaction.ts';
import { replyTask } from '../conversations/reply-task.ts';
import { draftTask } from './draft-task.ts';
import type { HostedTask } from './task.ts';

export interface AgentServices {
  store: Store;
  pdf: PdfService;
  /** Absent where no model is set up. */
  askModel?: AskModel;
  hasStampProvider: boolean;
  tiers: Tier[];
  log: Log;
  report: Report;
}

type AgentWork = JobOf<'draft' | 'reply'>;
type Ending = (call: DraftingCall, deadline: Instant) => Promise<void>;

/** The model is asked outside any transaction, so a conflict does not ask it again. */
export async function doAgentJob(services: AgentServices, jobId: string): Promise<void> {
  const work = await transact(services.store, (tx) => hold(tx, jobId));
  if (!work) return;
  const task = work.kind === 'draft' ? draftTask(work) : replyTask(work);
  const once = newOnce();

  const ifWanted = async <Result>(
    tx: Transaction,
    part: (...given: Parameters<Ending>) => Promise<Result>,
  ) => {
    const call = { tx, once, services };
    const deadline = await task.deadline(call);
    return deadline && tx.now < deadline ? part(call, deadline) : undefined;
  };
  /** Writes the outcome in the transaction that removes the job, so that it is written only once. */
  const end = (ending: Ending) =>
    transact(services.store, async (tx) => {
      if (!(await tx.get(keys.job(jobId)))) return;
      tx.remove(keys.job(jobId));
      await ifWanted(tx, ending);
    });

  try {
    const prompt = await transact(services.store, (tx) => ifWanted(tx, task.prompt));
    await end(prompt ? await consult(services, work, task, prompt) : async () => {});
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'busy') {
      return await end((call) => task.fail(call, { code: 'failed', message: error.message }));
    }
    services.report({ AgentFailures: 1 });
    throw error;
  }
}

/**
 * Locks the job until `heldUntil`, so that a second delivery does not ask the model again. If this run dies, the sweep
 * queues the job again.
 */
async function hold(tx: Transaction, jobId: string): Promise<AgentWork | undefined> {
  const job = await tx.get(keys.job(jobId));
  if (!job || (job.heldUntil && tx.now < job.heldUntil)) return undefined;
  const { work } = job;
  if (work.kind !== 'draft' && work.kind !== 'reply')
    throw new Error(`The agent was given a ${work.kind} job.`);
  const heldUntil = later(tx.now, { seconds: limits.agentSeconds });
  tx.put(keys.job(jobId), { ...job, heldUntil }, { dueAt: heldUntil });
  return work;
}

const noModel: NoAnswer = { fault: 'model_refused', cause: 'NoModel' };

async function consult(
  { askModel, log, report }: AgentServices,
  work: AgentWork,
  task: HostedTask,
  prompt: Prompt,
): Promise<Ending> {
  const answer = askModel ? await askModel(prompt, limits.modelSeconds) : noModel;
  if ('text' in answer) {
    const fault = faultOfText(answer.text);
    return (call) => (fault ? task.fail(call, failureOf(fault)) : task.take(call, answer.text));
  }

  const { fault, cause, requestId } = answer;
  log.warn('The model gave no answer', { ...work, fault, cause, requestId });
  return async (call, deadline) => {
    const { tries } = work;
    const notBefore =
      fault === 'model_unavailable' && nextTryAt(call.tx.now, { tries, deadline, random: Math.random() });
    if (notBefore) return addJob(call.tx, { ...work, tries: tries + 1 }, { notBefore });
    // Only these faults count toward the operator's alarm. The others are caused by the prompt or the answer.
    if (['model_unavailable', 'model_refused', 'timed_out'].includes(fault)) report({ AgentFailures: 1 });
    await task.fail(call, failureOf(fault));
  };
}
