import type { Item as ItemView } from '../../contract/items.ts';
import { mayRead } from '../../domain/approval/visibility.ts';
import { invalidField, Refusal, renamingFields } from '../../domain/basics/refusal.ts';
import { actorOf } from '../../domain/directory/principal.ts';
import { viewOfItem } from '../../domain/engine/view.ts';
import { flagsOfEmail, isProgram } from '../../domain/intake/email-risks.ts';
import type { Call, Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { enterProject } from '../directory/project-access.ts';
import { situationOf, withPast } from '../items/situation.ts';
import { afterFiling, answerWithNew, newFiling } from './filing.ts';
import { finishUpload } from './uploads.ts';
export const intakeEmail: Operation<'intakeEmail'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const { source: origin, summary, fields, uploads = [] } = body;
  const key = keys.emailSource(projectId, origin);
  const [principal, known] = await Promise.all([enterProject(call, projectId), tx.get(key)]);
  if (known) return { item: await knownItem(call, known.itemId), created: false };

  const received = await Promise.all(
    uploads.map(({ uploadId }, index) => receive(call, projectId, uploadId, index)),
  );
  const documents = received.flatMap((one) => ('documentId' in one ? [one] : []));
  const flags = flagsOfEmail(
    body,
    received.flatMap((one) => ('refused' in one ? [one.refused] : [])),
  );
  const content = { ...body, ...flags, description: summary, source: { fields, documents } };
  const filed = await renamingFields(
    (field) => field.replace(/^source\.documents(\[\d+\]).*/, 'uploads$1'),
    () => newFiling(tx, principal, projectId, content, { origin }),
  );
  tx.put(key, { itemId: filed.item.id });
  return { item: await answerWithNew(call, await afterFiling(tx, filed)), created: true };
};

async function knownItem(call: Call, itemId: string): Promise<ItemView> {
  const situation = await withPast(
    call.tx,
    await situationOf(call, await call.tx.require(keys.item(itemId))),
  );
  if (mayRead(situation)) return viewOfItem(situation);
  throw new Refusal(
    'duplicate_source',
    'This message has been taken in already, as an item that you may not read.',
  );
}

/**
 * A file whose type or content is refused only flags the item. A mistake by the caller, such as an unknown upload,
 * refuses the call.
 */
async function receive(
  call: Call,
  projectId: string,
  uploadId: string,
  index: number,
): Promise<{ documentId: string } | { refused: string }> {
  const upload = (await call.tx.store.get(keys.upload(uploadId)))?.data;
  if (upload?.projectId !== projectId || upload.uploaderId !== actorOf(await call.principal()).id) {
    throw invalidField(
      `uploads[${index}].uploadId`,
      'unknown_reference',
      'You have no such upload in this project',
    );
  }
  if (isProgram(upload.name)) return { refused: `${upload.name} (a program)` };
  try {
    const input = { params: { projectId, uploadId }, query: undefined, body: undefined };
    return { documentId: (await call.apart((own) => finishUpload(own, input))).id };
  } catch (error) {
    if (!(error instanceof Refusal) || !/^(pdf|file)_/.test(error.code)) throw error;
    return { refused: `${upload.name} (${error.code})` };
  }
}
