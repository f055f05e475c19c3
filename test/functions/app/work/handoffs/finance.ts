import { openCompany } from '../../company.ts';
import { handleOn } from './payables.ts';

/** The finance template, with its roles given and a partner. */
export async function openFinance() {
  const company = await openCompany({ template: 'business-finance-expense-invoice' });
  const { hire, submit, decide, send, stored } = company;
  const people = {
    clerk: await hire('clerk'),
    manager: await hire('manager', { roles: ['approver'] }),
    deputy: await hire('deputy', { roles: ['approver'] }),
    accountant: await hire('accountant', { roles: ['finance'] }),
    director: await hire('director', { roles: ['director'] }),
    operator: await hire('operator', { roles: ['operator'] }),
    partner: await company.newKey({ kind: 'service', scopes: ['handoffs.report'] }),
  };
  const { clerk, manager, partner } = people;

  async function handOff(item, approvers, fields) {
    for (const approver of approvers) await decide(approver, item);
    const body = { product: 'erp', object: 'bill', fields: Object.keys(fields) };
    const expectedRevision = (await stored(item)).revision;
    const { id: handoffId } = await manager.openHandoff({ ...item, body: { expectedRevision, ...body } });
    return { item, ...handleOn({ ...item, handoffId }, { ...company, partner }, fields) };
  }

  async function ringi(amount, approvers = [manager]) {
    const fields = { amount, counterparty: 'Yamada', date: '2027-01-20' };
    const item = await submit(clerk, { queue: 'fin-ringi', fields: { ...fields, purpose: 'Desks' } });
    return handOff(item, approvers, fields);
  }

  async function invoice(invoiceNumber, amount = 110_000, approvers = [manager]) {
    const fields = { amount, counterparty: 'Yamada', invoiceNumber, registrationNumber: 'T1234567890123' };
    const item = await company.file(clerk, {
      title: `Invoice ${invoiceNumber}`,
      queue: 'fin-invoice',
      source: {
        fields: { ...fields, invoiceDate: '2027-01-05', taxRate: 'standard', taxAmount: 10_000 },
        documents: [
          { documentId: (await clerk.finishUpload(await send(clerk, 'invoice.txt', invoiceNumber))).id },
        ],
      },
    });
    await clerk.submitItem({ ...item, body: {} });
    return handOff(item, approvers, fields);
  }

  return { ...company, ...people, ringi, invoice };
}
