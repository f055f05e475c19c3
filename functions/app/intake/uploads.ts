import { limits } from '../../contract/limits.ts';
import type { Actor } from '../../contract/primitives.ts';
import { notFound, Refusal } from '../../domain/basics/refusal.ts';
import { later } from '../../domain/basics/time.ts';
import { actorOf, type Principal } from '../../domain/directory/principal.ts';
import { edit } from '../../domain/intake/editing.ts';
import { attach, keep } from '../../domain/items/attachment.ts';
import { type Document, type DocumentVersion, refOf, viewOfDocument } from '../../domain/items/documents.ts';
import { holdsDocument, type Item } from '../../domain/items/item.ts';
import type { Call, Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import type { ReceivedUpload } from '../basics/ports/pdf-service.ts';
import { keys } from '../basics/storage/keys.ts';
import type { PendingUpload } from '../basics/storage/row-contents.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { enterProject } from '../directory/project-access.ts';
import { type OwnDocument, requireOwnDocument } from '../items/documents/access.ts';
import { requireRoomForMore } from '../items/pack-limits.ts';
import { answerWith, situationOf } from '../items/situation.ts';
import { withDraftChecked } from './revising.ts';

const keptFor = { days: 7 };

export const createUpload: Operation<'createUpload'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const principal = await enterProject(call, projectId);
  const upload = { ...body, projectId, uploaderId: actorOf(principal).id };
  const { document, lastHolder } = await documentFor(tx, principal, upload);
  // Refuse before the file is sent if there is no room for another version. Its size is checked when the upload is
  // finished.
  if (lastHolder && holdsDocument(lastHolder, document.id)) await requireRoomForMore(tx, lastHolder, [0]);
  const id = newId('upl');
  tx.put(keys.upload(id), upload, { discardAt: later(tx.now, keptFor) });
  const form = await call.services.files.uploadForm(id);
  return { id, ...form, expiresAt: later(tx.now, { minutes: limits.uploadMinutes }) };
};

export const finishUpload: Operation<'finishUpload'> = async (call, { params: { projectId, uploadId } }) => {
  const { tx } = call;
  const [principal, upload] = await Promise.all([
    enterProject(call, projectId),
    tx.get(keys.upload(uploadId)),
  ]);
  const uploader = actorOf(principal);
  if (upload?.projectId !== projectId || upload.uploaderId !== uploader.id) throw notFound('upload of yours');
  if (upload.documentId && upload.finishedAsVersion) {
    const version = await tx.require(
      keys.version({ documentId: upload.documentId, version: upload.finishedAsVersion }),
    );
    return viewOfDocument(await tx.require(keys.document(upload.documentId)), version);
  }

  const { document: before, lastHolder } = await documentFor(tx, principal, upload);
  const received = await call.once('receive', () =>
    call.services.pdf.receive({ uploadId, kind: upload.kind }),
  );
  const version = addVersions(tx, before, upload.name, received, uploader);
  const document = {
    ...before,
    kind: upload.kind,
    latestVersion: version.version,
    startVersion: version.version,
  };
  tx.put(keys.document(document.id), document);
  const finished = { ...upload, documentId: document.id, finishedAsVersion: version.version };
  tx.put(keys.upload(uploadId), finished, { discardAt: later(tx.now, keptFor) });
  if (lastHolder && holdsDocument(lastHolder, document.id))
    await reviseItem(call, lastHolder, document, version);
  return viewOfDocument(document, version);
};

/** The document that the upload is a new version of, or an empty new one. */
async function documentFor(
  tx: Transaction,
  principal: Principal,
  upload: PendingUpload,
): Promise<OwnDocument> {
  const { projectId, kind, documentId } = upload;
  if (!documentId) {
    const origin = { id: newId('doc'), projectId, kind, createdBy: actorOf(principal), createdAt: tx.now };
    return { document: { ...origin, latestVersion: 0, startVersion: 0, isStamped: false } };
  }
  const own = await requireOwnDocument(tx, principal, projectId, documentId);
  if (own.document.isStamped) {
    throw new Refusal('already_stamped', 'A stamped document takes no new version. Upload a new document.');
  }
  return own;
}

/** The upload is always a version of its own, even where it must be repaired. Gives the last one added. */
function addVersions(
  tx: Transaction,
  document: Document,
  name: string,
  { file, pdf, blankFields = [], repaired }: ReceivedUpload,
  createdBy: Actor,
): DocumentVersion {
  const facts = pdf && { pdf, blankFields };
  const common = { documentId: document.id, name, createdAt: tx.now, createdBy };
  const uploaded: DocumentVersion = {
    ...common,
    version: document.latestVersion + 1,
    origin: 'upload',
    file,
  };
  const last: DocumentVersion = repaired
    ? {
        ...common,
        version: uploaded.version + 1,
        origin: 'repair',
        file: repaired.file,
        repair: { of: refOf(uploaded), reasons: repaired.reasons },
        ...facts,
      }
    : { ...uploaded, ...facts };
  if (repaired) tx.put(keys.version(uploaded), uploaded);
  tx.put(keys.version(last), last);
  return last;
}

async function reviseItem(
  call: Call,
  item: Item,
  document: Document,
  version: DocumentVersion,
): Promise<void> {
  const attachments = item.documents.map((held) =>
    held.current.documentId === document.id ? attach(document, version, held.firstVersion) : keep(held),
  );
  const situation = await situationOf(call, item);
  const change = edit(situation, { attachments });
  await answerWith(call, situation, change && (await withDraftChecked(call, change)));
}
