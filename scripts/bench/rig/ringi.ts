/** A project on a policy with checks and a route of two stages, and the people who work in it. */
import type { ParafClient, Schemas } from '../../../lib/client/index.ts';
import { sampleAdministrator } from '../../../lib/local/basics/settings.ts';
import { signIn } from '../../../lib/local/sign-in.ts';
import type { ItemPath } from '../../../lib/local/signing-acts.ts';

export const projectId = 'bench';
export const queue = 'spending';

const policy = `
version: 1
timezone: Asia/Tokyo
currency: JPY
separationOfDuties: true
queues:
  - id: ${queue}
    department: finance
    name: Spending
    types: [purchase]
    slaHours: 168
    fields:
      - { id: department, type: department, label: Department }
      - { id: amount, type: amount, label: Amount }
      - { id: purpose, type: longText, label: Purpose }
      - { id: counterparty, type: text, label: Counterparty }
      - { id: quotation, type: text, label: Quotation }
rules:
  - { id: required, kind: required, fields: [amount, purpose, counterparty, quotation] }
  - { id: amount, kind: threshold, field: amount, min: 1, max: 10000000 }
  - { id: quotation, kind: pattern, field: quotation, pattern: 'Q-\\d+' }
  - { id: duplicate, kind: unique, fields: [counterparty, quotation] }
  - { id: phrases, kind: forbiddenPhrases, target: both, phrases: [has been paid, 支払済み] }
routes:
  - id: spending
    name: Spending approval
    queues: [${queue}]
    stages:
      - { id: manager, name: Manager, approvers: { positions: [manager] }, dueHours: 48, delegation: true }
      - { id: finance, name: Finance, approvers: { positions: [finance] }, dueBusinessDays: 2 }
`;

const staff = {
  requester: {},
  manager: { position: 'manager' },
  finance: { position: 'finance' },
  director: { position: 'director' },
  substitute: {},
  delegate: {},
  /** Holds the manager's position too, so that their inbox is as long. */
  operator: { position: 'manager', roles: ['operator'] },
} satisfies Record<string, { position?: string; roles?: string[] }>;

export type Who = keyof typeof staff;
export type Ringi = Record<Who, ParafClient>;

export const emailOf = (who: string) => `${who}@bench.example.com`;
export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

export async function setUpRingi(origin: string): Promise<Ringi> {
  const admin = await signIn(origin, sampleAdministrator.email);
  await admin.createProject({ body: { id: projectId, name: 'Bench', currency: 'JPY' } });
  await admin.createPosition({ body: { id: 'director', name: 'Director' } });
  for (const id of ['manager', 'finance']) {
    await admin.createPosition({ body: { id, name: id, reportsTo: 'director' } });
  }
  const ids: Record<string, string> = {};
  for (const [name, place] of Object.entries<{ position?: string; roles?: string[] }>(staff)) {
    const positions = place.position ? [{ positionId: place.position }] : [];
    const { id } = await admin.createPerson({
      body: { name, email: emailOf(name), positions, invite: false },
    });
    await admin.setMember({ projectId, personId: id, body: { roles: place.roles, departments: ['sales'] } });
    ids[name] = id;
  }
  await admin.setPolicy({ projectId, body: { text: policy } });

  const ringi = await signInRingi(origin);
  // A first request binds the account.
  for (const person of Object.values(ringi)) await person.getMe();
  const substitutes = [{ personId: ids.substitute ?? '', from: inDays(-1), until: inDays(7) }];
  await ringi.manager.setSubstitutes({ personId: ids.manager ?? '', body: { substitutes } });
  return ringi;
}

export async function signInRingi(origin: string): Promise<Ringi> {
  const clients = Object.keys(staff).map(async (who) => [who, await signIn(origin, emailOf(who))]);
  return Object.fromEntries(await Promise.all(clients));
}

let quotations = 100_000;

export async function submitRequest({ requester }: Ringi): Promise<ItemPath> {
  quotations += 1;
  const fields = {
    amount: 1_265_000,
    purpose: 'Two servers for the demonstration environment, with installation',
    counterparty: '株式会社ミナト電機',
    quotation: `Q-${quotations}`,
  };
  const body: Schemas['NewItem'] = { title: 'Two test servers', type: 'purchase', queue, source: { fields } };
  const item = { projectId, itemId: (await requester.createItem({ projectId, body })).id };
  await requester.submitItem({ ...item, body: {} });
  return item;
}

export async function decide(by: ParafClient, item: ItemPath, decision: 'approve' | 'send_back') {
  const { revision: expectedRevision } = await by.getItem(item);
  return by.decideItem({ ...item, body: { decision, expectedRevision, comment: 'I have read it.' } });
}
