import type { ParafClient, Schemas } from '../client/index.ts';
import { samplePeople, samplePositions } from './basics/sample-people.ts';
import { sampleAdministrator, sampleTokyoCompany } from './basics/settings.ts';
import { signIn } from './sign-in.ts';

export const sampleProjectId = 'contracts';

export const SAMPLE_STAMPS = 100;

/** Each is an approver, so that a request that takes no route has someone to go to. Only the manager approves for sales. */
const placesInFinance: Record<string, Schemas['Membership']> = {
  [samplePeople.manager.email]: { roles: ['approver'], departments: ['sales'] },
  [samplePeople.finance.email]: { roles: ['approver', 'finance'], departments: ['finance'] },
  [samplePeople.director.email]: { roles: ['approver', 'director'], departments: ['planning'] },
};
const inSales = { roles: [], departments: ['sales'] };

export const contractSignatures: Schemas['NewDefinition']['steps'] = [
  { kind: 'sign', name: 'Project manager signs', approverPositionIds: ['project-manager'] },
  { kind: 'sign_external', name: 'Client signs', contactSlot: 'client' },
];

const definitions: Schemas['NewDefinition'][] = [
  {
    id: 'approval',
    name: 'Two approvals',
    steps: [
      { kind: 'approve', name: 'Manager approves', approverPositionIds: ['project-manager'] },
      { kind: 'approve', name: 'Director approves', approverPositionIds: ['director'] },
    ],
  },
  {
    id: 'contract',
    name: 'Client contract',
    steps: [
      ...contractSignatures,
      { kind: 'meterai', name: 'Finance stamps', approverPositionIds: ['finance'] },
    ],
  },
  {
    id: 'vendor-setup',
    name: 'Vendor set-up',
    steps: [
      {
        id: 'enter',
        kind: 'work',
        name: 'Enter the vendor',
        audiences: [{ kind: 'capability', id: 'data-entry' }],
        outputs: [{ id: 'vendorCode', type: 'text', required: true }],
      },
      {
        kind: 'approve',
        name: 'Manager approves',
        approverPositionIds: ['project-manager'],
        onReturn: 'previous',
      },
    ],
  },
];

const once = (name: string) => ({ idempotencyKey: `sample ${name}` });

/** Through the API alone. Every call has an idempotency key, so a seeding that was cut short can be run again. */
export async function seedSampleCompany(origin: string): Promise<void> {
  const admin = await signIn(origin, sampleAdministrator.email);
  const projectId = sampleProjectId;

  await admin.createProject({
    body: { id: projectId, name: 'Contracts', currency: 'IDR' },
    ...once(projectId),
  });
  for (const body of samplePositions) await admin.createPosition({ body, ...once(body.id) });
  const inFinance = new Map<string, Schemas['Membership']>();
  for (const person of Object.values(samplePeople)) {
    const { id: personId } = await admin.createPerson({
      body: { ...person, invite: false },
      ...once(person.email),
    });
    const capabilities = person === samplePeople.finance ? ['data-entry'] : [];
    const roles = person === samplePeople.secretary ? [] : ['approver'];
    await admin.setMember({ projectId, personId, body: { roles, capabilities }, ...once(person.email) });
    inFinance.set(personId, placesInFinance[person.email] ?? inSales);
  }
  const { actor } = await admin.getMe();
  await admin.setMember({ projectId, personId: actor.id, body: { roles: ['admin'] }, ...once('admin') });
  for (const body of definitions) await admin.createDefinition({ projectId, body, ...once(body.name) });
  await seedFinance(admin, inFinance.set(actor.id, inSales));
  await admin.topUp({ body: { units: SAMPLE_STAMPS, reference: 'Specimen stamps' }, ...once('quota') });
}

/** A second project, which runs on a policy. */
async function seedFinance(admin: ParafClient, places: Map<string, Schemas['Membership']>): Promise<void> {
  const projectId = 'finance';
  const template = 'business-finance-expense-invoice';
  await admin.createProject({
    body: { id: projectId, name: '経理', currency: 'JPY', template, companyName: sampleTokyoCompany },
    ...once(projectId),
  });
  for (const [personId, body] of places) {
    await admin.setMember({
      projectId,
      personId,
      body,
      ...once(`${projectId} ${personId}`),
    });
  }
}
