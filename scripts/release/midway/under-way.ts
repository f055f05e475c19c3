/** An item in the middle of each thing that takes time, in a project with no policy. */
import { createClient, type Schemas } from '../../../lib/client/index.ts';
import { peruriControl } from '../../../lib/local/peruri/control.ts';
import { asSeen, type ItemPath, signAsStaff } from '../../../lib/local/signing-acts.ts';
import { box, type Company, emailOf, inDays, type Named, type Request } from './company.ts';

const projectId = 'under-way';

const approvalBy = (positionId: string): Schemas['NewStep'] => ({
  kind: 'approve',
  name: 'Approval',
  approverPositionIds: [positionId],
});
const managerSigns: Schemas['NewStep'] = {
  kind: 'sign',
  name: 'Signature',
  approverPositionIds: ['manager'],
};

async function define({ admin }: Company, name: string, steps: Schemas['NewStep'][]): Promise<string> {
  return (await admin.createDefinition({ projectId, body: { name, steps } })).id;
}

async function start(
  company: Company,
  request: Omit<Request, 'by' | 'projectId'>,
  steps: Schemas['NewStep'][],
  submission: Schemas['Submission'] = {},
): Promise<ItemPath> {
  const definitionId = await define(company, request.title, steps);
  return company.submit({ ...request, by: 'requester', projectId }, { ...submission, definitionId });
}

async function blocked(company: Company): Promise<Named> {
  return { blocked: await start(company, { title: 'Blocked' }, [approvalBy('vacant')]) };
}

async function subflow(company: Company): Promise<Named> {
  const definitionId = await define(company, 'Review', [approvalBy('manager')]);
  const parent = await start(company, { title: 'Waiting on a subflow' }, [
    { kind: 'subflow', name: 'Review', definitionId },
    approvalBy('director'),
  ]);
  await company.settle();
  const childId = (await company.admin.getItem(parent)).awaiting?.childId;
  if (!childId) throw new Error('The subflow has no child.');
  return { subflowParent: parent, subflowChild: { projectId, itemId: childId } };
}

async function atProvider(company: Company): Promise<Named> {
  const signer = 'certified@example.org';
  const item = await start(
    company,
    { title: 'At the certified provider', document: 'signable' },
    [
      { ...managerSigns, signKind: 'psre', placement: box(0) },
      { kind: 'sign_external', name: 'Client signs', contactSlot: 'client', signKind: 'psre' },
    ],
    { contacts: [{ slot: 'client', name: 'Siti Nurhaliza', email: signer, placement: box(1) }] },
  );
  return { atProvider: { ...item, signer } };
}

async function delegated(company: Company): Promise<Named> {
  const item = await start(company, { title: 'Delegated' }, [{ ...approvalBy('manager'), delegation: true }]);
  const body = { to: emailOf('colleague'), reason: 'Away this week.', expiresAt: inDays(7) };
  await (await company.as('manager')).delegateItem({ ...item, body });
  return { delegated: item };
}

async function leased(company: Company): Promise<Named> {
  const { admin, origin } = company;
  const [agentId, name] = ['clerk', 'Data entry'];
  await admin.setAgent({ projectId, agentId, body: { name, runs: 'outside', capabilities: ['data-entry'] } });
  const { token: agentToken } = await admin.createKey({ projectId, body: { name, agentId } });
  const item = await start(company, { title: 'Under a lease' }, [
    {
      kind: 'work',
      name: 'Enter the vendor',
      audiences: [{ kind: 'capability', id: 'data-entry' }],
      outputs: [{ id: 'vendorCode', type: 'text', required: true }],
    },
    approvalBy('manager'),
  ]);
  await company.settle();
  const agent = createClient({ baseUrl: origin, token: agentToken });
  const { claimId } = await agent.claimItem({ ...item, body: { leaseMinutes: 30 } });
  if (!claimId) throw new Error('The agent holds no claim.');
  return { leased: { ...item, claimId, agentToken } };
}

/** The provider sells the serial and then fails once, so the machine is waiting five seconds to try again. */
async function midStamp(company: Company): Promise<Named> {
  const { admin, origin } = company;
  const peruri = peruriControl(origin);
  const units = 10;
  await admin.topUp({ body: { units, reference: 'Specimen stamps' } });
  await peruri.setBalance(units);
  const item = await start(company, { title: 'Being stamped', document: 'signable' }, [
    managerSigns,
    { kind: 'meterai', name: 'Stamp', approverPositionIds: ['finance'] },
  ]);
  await signAsStaff(origin, { email: emailOf('manager'), item, placement: box(0) });
  await company.settle();

  await peruri.failNext({ fault: 'stamp_97', documentNumber: item.itemId });
  const finance = await company.as('finance');
  const placement = { ...box(3), width: 70, height: 70 };
  const body = { ...asSeen(await finance.getItem(item)), placement };
  const { stampId } = await finance.prepareStamp({ ...item, body });
  await finance.confirmStamp({ ...item, body: { stampId } });
  await company.settle();
  const [sold] = (await peruri.books()).serials;
  if (!sold) throw new Error('The provider sold no serial.');
  return { midStamp: { ...item, serial: sold.serial } };
}

/** Stop the cloud straight afterwards, or the stamp finishes. */
export async function underWay(company: Company): Promise<Named> {
  const members = { requester: [], manager: [], director: [], finance: [], colleague: [] };
  await company.openProject({ id: projectId, currency: 'IDR' }, members);
  const items: Named = {};
  for (const scene of [blocked, subflow, atProvider, delegated, leased, midStamp]) {
    Object.assign(items, await scene(company));
  }
  return items;
}
