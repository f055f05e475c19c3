import pRetry from 'p-retry';
import { type ParafClient, type Schemas, uploadDocument } from '../../client/index.ts';
import { samplePeople } from '../basics/sample-people.ts';
import { sampleAdministrator } from '../basics/settings.ts';
import { cloudControl } from '../cloud/control-client.ts';
import { signIn } from '../sign-in.ts';
import type { ItemPath } from '../signing-acts.ts';

const staff = { ...samplePeople, admin: sampleAdministrator };

export type Who = keyof typeof staff;
export type Office = ReturnType<typeof officeAt>;
export type SampleFile = Schemas['NewUpload'] & { content: Uint8Array };

export interface Request extends Omit<Schemas['NewItem'], 'source'> {
  by: Who;
  projectId: string;
  fields?: Record<string, string | number>;
  files?: SampleFile[];
  definitionId?: string;
}

export interface Turn {
  by: Who;
  decision?: 'approve' | 'reject' | 'send_back' | 'cancel';
  comment?: string;
}

/** The sample people at work. Each act signs in afresh, since days may have passed on the clock. */
export function officeAt(origin: string) {
  const as = (who: Who): Promise<ParafClient> => signIn(origin, staff[who].email);

  async function file({
    by,
    projectId,
    fields,
    files = [],
    definitionId: _,
    ...body
  }: Request): Promise<ItemPath> {
    const paraf = await as(by);
    const documents: { documentId: string }[] = [];
    for (const one of files)
      documents.push({ documentId: (await uploadDocument(paraf, { projectId, ...one })).id });
    const { id: itemId } = await paraf.createItem({
      projectId,
      body: { ...body, source: { fields, documents } },
    });
    return { projectId, itemId };
  }

  async function submit(request: Request): Promise<ItemPath> {
    const item = await file(request);
    await (await as(request.by)).submitItem({ ...item, body: { definitionId: request.definitionId } });
    return item;
  }

  async function decide(
    item: ItemPath,
    { by, decision = 'approve', comment }: Turn,
  ): Promise<Schemas['Item']> {
    // A step that passes before its mail is sent gets none, so without this the sample's mail would depend on timing.
    await settlePatiently(origin);
    const paraf = await as(by);
    const { revision: expectedRevision } = await paraf.getItem(item);
    return paraf.decideItem({ ...item, body: { decision, comment, expectedRevision } });
  }

  return { origin, as, file, submit, decide };
}

/** On a busy computer, the past days' mail and evidence take longer than one wait allows. */
export function settlePatiently(origin: string): Promise<void> {
  return pRetry(cloudControl(origin).settle, { retries: 5, minTimeout: 0 });
}

/** As YYYY-MM-DD. */
export function dayFromToday(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}
