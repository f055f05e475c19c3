/** Projects on the finance template, whose roles are given under Members and not in the policy. */
import { readFile } from 'node:fs/promises';
import { parse, stringify } from 'yaml';
import type { ItemPath } from '../../../../lib/local/signing-acts.ts';
import { inPackage } from '../../../../lib/paths/package-root.ts';
import { type Company, dayIn, type Members, type Named, type Request } from '../company.ts';

const template = 'business-finance-expense-invoice';

function openFinance({ openProject }: Company, id: string, others: Members = {}): Promise<string> {
  const members = { requester: [], manager: ['approver'], finance: ['finance'], director: ['director'] };
  return openProject({ id, currency: 'JPY', template }, { ...members, ...others });
}

function invoice(projectId: string, invoiceNumber: string, amount: number): Request {
  const fields = {
    counterparty: 'あおば印刷株式会社',
    invoiceNumber,
    registrationNumber: 'T1234567890123',
    invoiceDate: dayIn(-3),
    amount,
    taxRate: 'exempt',
    taxAmount: 0,
  };
  const title = `請求書 ${invoiceNumber}`;
  return { by: 'requester', projectId, queue: 'fin-invoice', title, fields, document: 'attachment' };
}

function ringi(projectId: string, title: string, fields: Request['fields']): Request {
  const usual = { department: 'sales', purpose: '設備の更新' };
  return { by: 'requester', projectId, queue: 'fin-ringi', title, fields: { ...usual, ...fields } };
}

async function ownWork(company: Company): Promise<Named> {
  const projectId = await openFinance(company, 'own-work');
  const requester = await company.as('requester');
  const audiences = [{ kind: 'person' as const, id: company.people.requester.id }];
  const start = (number: string): Promise<ItemPath> =>
    company.submit(invoice(projectId, number, 500_000), {
      workflow: {
        name: 'My own check',
        onFinish: 'approved',
        steps: [{ kind: 'work', name: 'Check', audiences }],
      },
    });

  const [ownWorkRunning, ownWorkApproved] = [await start('OW-1'), await start('OW-2')];
  const { claimId = '' } = await requester.claimItem({ ...ownWorkApproved, body: {} });
  await requester.giveResult({ ...ownWorkApproved, claimId, body: { output: {} } });
  return { ownWorkRunning, ownWorkApproved };
}

async function ringis(company: Company): Promise<Named> {
  const projectId = await openFinance(company, 'ringi', { colleague: [], friend: [], loner: [] });
  const amount = 50_000_000;
  const ringiAtStageOne = await company.submit(ringi(projectId, '生産設備の購入', { amount }));
  const ringiPassedWithoutRole = await company.submit(ringi(projectId, '倉庫の改修', { amount }));
  await company.approve('colleague', ringiPassedWithoutRole);
  return { ringiAtStageOne, ringiPassedWithoutRole };
}

async function byOperator(company: Company): Promise<Named> {
  const { approve, revisionOf } = company;
  const projectId = await openFinance(company, 'operators', {
    operator: ['operator', 'approver'],
    friend: [],
  });
  const operator = await company.as('operator');

  const request = ringi(projectId, 'モニターの購入', { amount: 30_000 });
  const changedByOperator = await company.file(request);
  const source = { fields: { ...request.fields, amount: 90_000 } };
  await operator.updateItem({
    ...changedByOperator,
    body: { ...(await revisionOf(changedByOperator)), source },
  });
  await operator.submitItem({ ...changedByOperator, body: {} });

  const own = await company.submit({
    ...ringi(projectId, '社用車の購入', { amount: 5_000_000 }),
    by: 'operator',
  });
  await approve('manager', own);
  await approve('finance', own);
  const to = [{ kind: 'person' as const, id: company.people.friend.id }];
  await operator.reassignItem({
    ...own,
    body: { ...(await revisionOf(own)), to, reason: 'The director is busy.' },
  });
  return { changedByOperator, reassignedToFriend: own };
}

async function invoices(company: Company): Promise<Named> {
  const projectId = await openFinance(company, 'invoices');
  const uniqueInvoice = await company.submit(invoice(projectId, 'AB-2291', 198_000));
  const handedOff = await company.submit(invoice(projectId, 'AB-2292', 88_000));
  for (const item of [uniqueInvoice, handedOff]) await company.approve('manager', item);
  const destination = {
    product: 'accounting',
    object: 'purchase_invoice',
    fields: ['counterparty', 'amount'],
  };
  const { id: handoffId } = await (await company.as('manager')).openHandoff({
    ...handedOff,
    body: { ...(await company.revisionOf(handedOff)), ...destination },
  });
  return { uniqueInvoice, openHandoff: { ...handedOff, handoffId } };
}

/** No template has a counterparty that is picked from a list, so this project edits one. */
async function vendorList(company: Company): Promise<Named> {
  const projectId = await openFinance(company, 'vendor-list');
  const policy: { queues: { fields: { id: string }[] }[] } = parse(
    await readFile(inPackage('templates', `${template}.yaml`), 'utf8'),
  );
  const options = [
    { id: 'v001', label: { en: 'Yamada Trading', id: 'Yamada Trading', ja: '山田商事' } },
    { id: 'v002', label: '佐藤工業' },
  ];
  for (const field of policy.queues.flatMap(({ fields }) => fields)) {
    if (field.id === 'counterparty') Object.assign(field, { type: 'select', options });
  }
  await company.admin.setPolicy({ projectId, body: { text: stringify(policy) } });

  const item = await company.submit(
    ringi(projectId, '事務用品の購入', { amount: 50_000, counterparty: 'v001' }),
  );
  await company.approve('manager', item);
  return { selectCounterparty: item };
}

export const financeScenes = [ownWork, ringis, byOperator, invoices, vendorList];
