import { randomBytes } from 'node:crypto';
import { createClient, type ParafClient, type Schemas, uploadDocument } from '../../lib/client/index.ts';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { cloudControl } from '../../lib/local/cloud/control-client.ts';
import { sampleContract } from '../../lib/local/sample-contract.ts';

export type Office = Awaited<ReturnType<typeof openOffice>>;
export type Colleague = { id: string; name: string; email: string; token: string; api: ParafClient };
export type ItemPath = { projectId: string; itemId: string };
type Post = 'director' | 'manager' | 'finance' | 'vacant';

export const contract = await sampleContract();

/** Boxes that fit side by side on the sample contract. */
export const box = (column: number) => ({ page: 1, x: 20 + column * 140, y: 700, width: 130, height: 50 });
export const stampBox = { page: 1, x: 460, y: 700, width: 70, height: 70 };

export const everyday: Schemas['Permission'][] = ['workflow.start', 'operator.approvals'];

/** A project with positions and people of its own, so that tests can share a cloud. */
export async function openOffice(origin: string) {
  const control = cloudControl(origin);
  const projectId = `p${randomBytes(5).toString('hex')}`;
  const tokenOf = (email: string, groups?: string[]) =>
    control.token({ email, groups, expiresInSeconds: 5 * 365 * 86_400 });
  const clientWith = (token?: string) => createClient({ baseUrl: origin, token });
  const adminToken = await tokenOf(sampleAdministrator.email);
  const admin = clientWith(adminToken);
  const post = (name: Post) => `${projectId}-${name}`;
  let counter = 0;
  const newEmail = (who: string) => `${who}-${++counter}@${projectId}.example.com`;

  await admin.createProject({ body: { id: projectId, name: `Test ${projectId}`, currency: 'IDR' } });
  await admin.createPosition({ body: { id: post('director'), name: 'Director' } });
  for (const name of ['manager', 'finance'] as const) {
    await admin.createPosition({ body: { id: post(name), name, reportsTo: post('director') } });
  }
  await admin.createPosition({ body: { id: post('vacant'), name: 'Vacant' } });

  async function hire(
    name: string,
    options: {
      post?: Post;
      permissions?: Schemas['Permission'][];
      roles?: Schemas['Role'][];
      departments?: string[];
      groups?: string[];
      member?: false;
    } = {},
  ): Promise<Colleague> {
    const email = newEmail('staff');
    const positions = options.post ? [{ positionId: post(options.post) }] : [];
    const { permissions, roles, departments, groups } = options;
    const { id } = await admin.createPerson({ body: { name, email, positions, permissions, invite: false } });
    if (options.member !== false)
      await admin.setMember({ projectId, personId: id, body: { roles, departments } });
    const token = await tokenOf(email, groups);
    return { id, name, email, token, api: clientWith(token) };
  }

  const [secretary, manager, director, finance] = await Promise.all([
    hire('Sari Wulandari'),
    hire('Budi Santoso', { post: 'manager' }),
    hire('髙橋 𠮷子', { post: 'director' }),
    hire('Dewi Anggraini', {
      post: 'finance',
      permissions: [...everyday, 'meterai.affix', 'meterai.manage'],
    }),
  ]);

  const steps = {
    approve: (name: Post, minApprovals?: number): Schemas['NewStep'] => ({
      kind: 'approve',
      name: `${name} approves`,
      approverPositionIds: [post(name)],
      minApprovals,
    }),
    sign: (name: Post): Schemas['NewStep'] => ({
      kind: 'sign',
      name: `${name} signs`,
      approverPositionIds: [post(name)],
    }),
    outside: (contactSlot = 'client'): Schemas['NewStep'] => ({
      kind: 'sign_external',
      name: 'Client signs',
      contactSlot,
    }),
    stamp: (name: Post): Schemas['NewStep'] => ({
      kind: 'meterai',
      name: 'Stamp',
      approverPositionIds: [post(name)],
    }),
  };

  const define = async (list: Schemas['NewStep'][], onFinish?: Schemas['OnFinish']) =>
    (await admin.createDefinition({ projectId, body: { name: 'Test', steps: list, onFinish } })).id;

  const upload = (by: { api: ParafClient }, content: Uint8Array = contract, documentId?: string) =>
    uploadDocument(by.api, { projectId, kind: 'signable', name: '契約書.pdf', content, documentId });

  async function file(by: { api: ParafClient }, body: Partial<Schemas['NewItem']> = {}): Promise<ItemPath> {
    const { id } = await by.api.createItem({ projectId, body: { title: 'Service agreement', ...body } });
    return { projectId, itemId: id };
  }

  /** Files an item, with the sample contract if the steps need a document, and submits it. */
  async function start(
    by: { api: ParafClient },
    list: Schemas['NewStep'][],
    body: Partial<Schemas['NewItem']> = {},
    submission: Schemas['Submission'] = {},
  ) {
    const definitionId = await define(list);
    const document = list.some((step) => !['approve', 'subflow'].includes(step.kind))
      ? await upload(by)
      : undefined;
    const documents = document ? [{ documentId: document.id }] : [];
    const item = await file(by, { ...body, source: { documents, ...body.source } });
    const contacts = list
      .flatMap((step) => step.contactSlot ?? [])
      .map((slot, index) => ({
        slot,
        name: 'Siti Nurhaliza, S.H.',
        email: newEmail('client'),
        placement: box(2 + index),
      }));
    await by.api.submitItem({ ...item, body: { definitionId, contacts, ...submission } });
    return { item, documentId: document?.id ?? '', clients: contacts.map((contact) => contact.email) };
  }

  async function newKey(body: Partial<Schemas['NewApiKey']> = {}, issuer = admin) {
    const key = await issuer.createKey({ projectId, body: { name: 'ERP', ...body } });
    return { ...key, api: clientWith(key.token) };
  }

  const people = { secretary, manager, director, finance };
  return {
    origin,
    control,
    projectId,
    admin,
    adminToken,
    ...people,
    post,
    newEmail,
    clientWith,
    hire,
    steps,
    define,
    upload,
    file,
    start,
    newKey,
  };
}
