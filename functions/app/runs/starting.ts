import type { Definition } from '../../contract/definitions.ts';
import type { Item as ItemView } from '../../contract/items.ts';
import type { SignatureRequest, Submission } from '../../contract/starts.ts';
import {
  fieldOfRequest,
  planRequest,
  requireQueueTakesDocuments,
} from '../../domain/definitions/standalone.ts';
import { requireMayStart } from '../../domain/directory/principal.ts';
import { andThen, type Change } from '../../domain/items/change.ts';
import type { Situation } from '../../domain/items/guards.ts';
import { renamingFields } from '../../domain/refusal.ts';
import { requireMaySubmit } from '../../domain/runs/submit.ts';
import type { Call, Operation } from '../call.ts';
import { compileDefinition, unlistedHeading } from '../definitions/compiling.ts';
import { keepNamedByDefinition } from '../definitions/keeping.ts';
import { answerWithNew, newFiling } from '../items/filing.ts';
import { answerWith, loadSituation } from '../items/situation.ts';
import { readPolicy } from '../policies/policy-rows.ts';
import { enterProject } from '../project-access.ts';
import { readSettings } from '../settings.ts';
import { keys } from '../storage/keys.ts';
import type { Transaction } from '../storage/transaction.ts';
import { chooseDefinition, requireDispatched, runOnceDefinition } from './definition-choice.ts';
import { startRun } from './start-run.ts';

export const submitItem: Operation<'submitItem'> = async (call, { params, body }) => {
  const { tx } = call;
  const [situation] = await Promise.all([loadSituation(call, params), readSettings(tx)]);
  requireMaySubmit(situation, body.expectedRevision);
  const { workflow } = body;
  if (!workflow) return answerWith(call, situation, await startAgain(call, situation, body));

  const change = await renamingFields(
    (field) => field.replace(/^steps/, 'workflow.steps'),
    async () => {
      const definition = await runOnceDefinition(tx, situation, workflow, body);
      await keepUnlisted(tx, definition);
      await requireDispatched(tx, situation, definition);
      return startRun(call, situation.item, definition, body);
    },
  );
  return answerWith(call, situation, change);
};

export const requestSignatures: Operation<'requestSignatures'> = (call, { params, body }) =>
  fileAndStart(call, params.projectId, body);

export const requestStamp: Operation<'requestStamp'> = (call, { params, body }) => {
  const { positionId, recommendedId, placement, anchor, ...request } = body;
  return renamingFields(
    (field) => field.replace(/^stamp$/, 'positionId').replace(/^stamp\./, ''),
    () =>
      fileAndStart(call, params.projectId, {
        ...request,
        signers: [],
        stamp: { positionId, recommendedId, placement, anchor },
      }),
  );
};

/** One transition, so that a refused request leaves no item behind. */
function fileAndStart(call: Call, projectId: string, request: SignatureRequest): Promise<ItemView> {
  const { tx } = call;
  const { title, queue, externalRef, onBehalfOf, fields, documentId, signers } = request;
  const { steps, submission } = planRequest(request);
  const rename = (field: string) => fieldOfRequest(field, signers);
  return renamingFields(rename, async () => {
    const principal = await enterProject(call, projectId);
    requireMayStart(principal);
    requireQueueTakesDocuments(await readPolicy(tx, projectId), queue);
    const content = {
      title,
      queue,
      type: 'document' as const,
      externalRef,
      onBehalfOf,
      source: { fields, documents: [{ documentId }] },
    };
    const filed = await newFiling(tx, principal, projectId, content, { mayStayOutside: true });
    const name = signers.length > 0 ? 'Signature request' : 'Stamp request';
    const heading = unlistedHeading(principal, projectId, 'signature_request');
    const definition = await compileDefinition(tx, principal, heading, { name, steps });
    await keepUnlisted(tx, definition);
    const started = await startRun(call, filed.item, definition, submission);
    return answerWithNew(call, { ...andThen(filed, () => started), action: started.action });
  });
}

export async function startAgain(call: Call, situation: Situation, given: Submission): Promise<Change> {
  requireMaySubmit(situation);
  const { definition, options } = await chooseDefinition(call.tx, situation, given);
  return startRun(call, situation.item, definition, options);
}

async function keepUnlisted(tx: Transaction, definition: Definition): Promise<void> {
  await keepNamedByDefinition(tx, definition);
  tx.put(keys.definitionVersion(definition.projectId, definition.id, definition.version), definition);
}
