/** The people of the midway folder, and what they do through the API. */
import { type ParafClient, type Schemas, uploadDocument } from '../../../lib/client/index.ts';
import { sampleAdministrator } from '../../../lib/local/basics/settings.ts';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { sampleContract } from '../../../lib/local/sample-contract.ts';
import { signIn } from '../../../lib/local/sign-in.ts';
import type { ItemPath } from '../../../lib/local/signing-acts.ts';

const positions = [
  { id: 'director', name: 'Director' },
  { id: 'manager', name: 'Manager', reportsTo: 'director' },
  { id: 'finance', name: 'Finance', reportsTo: 'director' },
  { id: 'clerk', name: 'Clerk', reportsTo: 'manager' },
  { id: 'counsel', name: 'Counsel' },
  { id: 'vacant', name: 'Vacant' },
];

const holds = (positionId: string) => [{ positionId }];

const staff = {
  requester: { name: 'Sari Wulandari', positions: holds('clerk') },
  manager: { name: 'Budi Santoso', positions: holds('manager') },
  director: { name: '髙橋 健', positions: holds('director') },
  finance: {
    name: 'Dewi Anggraini',
    positions: holds('finance'),
    permissions: ['workflow.start', 'operator.approvals', 'meterai.affix', 'meterai.manage'],
  },
  absentee: { name: 'Rina Kusuma', positions: holds('counsel') },
  substitute: { name: 'Joko Prasetyo' },
  operator: { name: '鈴木 一郎' },
  colleague: { name: '田中 花子' },
  friend: { name: 'Eko Nugroho' },
  loner: { name: 'Maya Putri' },
} satisfies Record<string, Omit<Schemas['NewPerson'], 'email'>>;

export type Who = keyof typeof staff;
export type Members = Partial<Record<Who, Schemas['Role'][]>>;
export type Company = Awaited<ReturnType<typeof foundCompany>>;

/** Items by name, each with what a test needs besides to go on with it, such as a token. */
export type Named = Record<string, ItemPath | (ItemPath & Record<string, string>)>;
export type Scene = (company: Company) => Promise<Named>;

export interface Request extends Omit<Schemas['NewItem'], 'source'> {
  by: Who;
  projectId: string;
  fields?: Record<string, string | number>;
  document?: Schemas['DocumentKind'];
}

export const emailOf = (who: Who) => `${who}@example.com`;

/** Boxes that fit side by side on the sample contract. */
export const box = (column: number) => ({ page: 1, x: 20 + column * 140, y: 700, width: 130, height: 50 });

export function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString();
}

export const dayIn = (days: number) => inDays(days).slice(0, 10);

export async function foundCompany(origin: string) {
  const admin = await signIn(origin, sampleAdministrator.email);
  const as = (who: Who): Promise<ParafClient> => signIn(origin, emailOf(who));
  const content = await sampleContract();

  for (const body of positions) await admin.createPosition({ body });
  const people = {} as Record<Who, { id: string; email: string }>;
  for (const who of Object.keys(staff) as Who[]) {
    const email = emailOf(who);
    const { id } = await admin.createPerson({ body: { ...staff[who], email, invite: false } });
    people[who] = { id, email };
  }

  async function openProject(
    body: Omit<Schemas['NewProject'], 'name'> & { id: string },
    members: Members,
  ): Promise<string> {
    const { id: projectId } = await admin.createProject({ body: { ...body, name: body.id } });
    for (const who of Object.keys(members) as Who[]) {
      const membership = { roles: members[who], departments: ['sales'] };
      await admin.setMember({ projectId, personId: people[who].id, body: membership });
    }
    return projectId;
  }

  async function upload(by: Who, projectId: string, kind: Schemas['DocumentKind']): Promise<string> {
    return (await uploadDocument(await as(by), { projectId, kind, name: 'paper.pdf', content })).id;
  }

  async function file({ by, projectId, fields, document, ...body }: Request): Promise<ItemPath> {
    const documents = document ? [{ documentId: await upload(by, projectId, document) }] : [];
    const source = { fields, documents };
    const { id: itemId } = await (await as(by)).createItem({ projectId, body: { ...body, source } });
    return { projectId, itemId };
  }

  async function submit(request: Request, body: Schemas['Submission'] = {}): Promise<ItemPath> {
    const item = await file(request);
    await (await as(request.by)).submitItem({ ...item, body });
    return item;
  }

  async function revisionOf(item: ItemPath): Promise<{ expectedRevision: number }> {
    return { expectedRevision: (await admin.getItem(item)).revision };
  }

  async function approve(by: Who, item: ItemPath): Promise<void> {
    await (await as(by)).decideItem({ ...item, body: { decision: 'approve', ...(await revisionOf(item)) } });
  }

  const { settle } = cloudControl(origin);
  return { origin, admin, people, as, openProject, upload, file, submit, revisionOf, approve, settle };
}
