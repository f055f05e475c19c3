import { limits } from '../../contract/limits.ts';
import type { Actor } from '../../contract/primitives.ts';
import { invalidField, Refusal, renamingFields } from '../../domain/basics/refusal.ts';
import { membershipOf } from '../../domain/directory/person.ts';
import { actorOfPerson } from '../../domain/directory/principal.ts';
import { requireMayPlan } from '../../domain/intake/cycles.ts';
import { edit, queueAfterEdit, requireMayEdit } from '../../domain/intake/editing.ts';
import type { Change } from '../../domain/items/change.ts';
import { andThen, unchanged } from '../../domain/items/change.ts';
import type { Item } from '../../domain/items/item.ts';
import { sourceDocumentsOf, writtenDraftOf } from '../../domain/items/item.ts';
import { requireFreshTriage, triage } from '../../domain/items/triage.ts';
import { withOwnDepartment } from '../../domain/policy/queues.ts';
import type { DraftingCall, Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { departmentsOf, readPolicy } from '../directory/project-policy.ts';
import { textOfVersion } from '../items/documents/version-text.ts';
import { answerWith, loadSituation } from '../items/situation.ts';
import { withChecks } from '../policy/assessing.ts';
import { attachDocuments } from './attachments.ts';
import { withOfferRenewed } from './offering.ts';
import { requireOpenCycle, withPromotion } from './promoting.ts';
import { startAgain } from './starting.ts';

export const updateItem: Operation<'updateItem'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  const { item, principal } = situation;
  const { projectId } = item;
  requireMayEdit(situation);
  const policy = await readPolicy(tx, projectId);
  const place = queueAfterEdit(item, body, policy);

  const { fields: given, documents } = body.source ?? {};
  const fields =
    given && withOwnDepartment(given, place, policy, await departmentsOf(tx, projectId, item.requestedBy));
  const wanted = documents && withDraftAmong(documents, item.draft?.documentId);
  const attachments = wanted && (await attachDocuments(tx, principal, { ...params, item }, wanted));
  const edited = edit(situation, { ...body, ...place, fields, attachments });
  const checked = edited
    ? await withOfferRenewed(call, await withChecks(tx, edited))
    : { action: 'update' as const, ...unchanged(item) };

  const assignee =
    typeof body.assigneeId === 'string' ? await assigneeFor(tx, item, body.assigneeId) : body.assigneeId;
  if (body.cycleId !== undefined && (body.cycleId ?? undefined) !== item.cycleId) {
    requireMayPlan(situation);
    if (body.cycleId) await requireOpenCycle(tx, projectId, body.cycleId);
  }
  const triaged = andThen(checked, (current) => triage(current, { ...body, assignee }));
  requireFreshTriage(item, triaged.item, body.expectedRevision);
  const change = await withPromotion(tx, triaged);
  return answerWith(call, situation, change.events.length > 0 ? change : undefined);
};

export const setDraft: Operation<'setDraft'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  const { item, principal } = situation;
  const { documentId: draftId, expectedRevision } = body;
  requireMayEdit(situation);
  const wanted = withDraftAmong(
    sourceDocumentsOf(item).map(({ current }) => current),
    draftId,
  );
  const attachments = await renamingFields(
    () => 'documentId',
    () => attachDocuments(tx, principal, { ...params, item }, wanted),
  );
  const edited = edit(situation, { expectedRevision, attachments, draftId });
  const pinned = edited && (await withDraftChecked(call, edited));
  if (body.submit === false || (pinned?.item ?? item).run?.visit) return answerWith(call, situation, pinned);

  const started = await startAgain(call, { ...situation, item: pinned?.item ?? item }, {});
  return answerWith(call, situation, pinned ? andThen(pinned, () => started) : started);
};

/** A draft's text is kept beside it, so that checking it again opens no file. */
export async function withDraftChecked(call: DraftingCall, change: Change): Promise<Change> {
  const { tx } = call;
  const draft = change.action === 'draft' ? writtenDraftOf(change.item) : undefined;
  if (!draft) return withChecks(tx, change);
  // `latest`, because this same transaction may have just written the version.
  const version = (await tx.latest(keys.version(draft))) ?? (await tx.require(keys.version(draft)));
  const { text, truncated, unreadable, pagesWithoutText } = await textOfVersion(call, version);
  if (truncated)
    throw new Refusal('limit_exceeded', `A draft holds ${limits.previewCharacters} characters at most.`, {
      details: { limit: 'previewCharacters', most: limits.previewCharacters },
    });
  tx.overwrite(keys.draftText(draft), { text, unreadable, pagesWithoutText });
  return withChecks(tx, change);
}

function withDraftAmong(
  documents: { documentId: string }[],
  draftId: string | undefined,
): { documentId: string }[] {
  return draftId
    ? [...documents.filter(({ documentId }) => documentId !== draftId), { documentId: draftId }]
    : documents;
}

async function assigneeFor(tx: Transaction, { projectId }: Item, personId: string): Promise<Actor> {
  const person = await tx.get(keys.person(personId));
  if (person?.active && membershipOf(person, projectId)) return actorOfPerson(person);
  throw invalidField('assigneeId', 'not_a_member', 'No active member of this project has this id');
}
