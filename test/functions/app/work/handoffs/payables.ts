import { keys } from '../../../../../functions/app/basics/storage/keys.ts';
import { openRingi } from '../../ringi.ts';

export const payablesPolicy = `
timezone: Asia/Tokyo
queues:
  - id: invoices
    fields:
      - { id: amount, type: amount }
      - { id: due, type: date }
      - { id: payee, type: text }
      - { id: tax, type: select, options: [{ id: standard, label: 標準 }, reduced] }
      - { id: urgent, type: boolean }
rules:
  - { id: priced, kind: required, fields: [amount], overrideOutcome: provisional }
routes:
  - id: paying
    queues: [invoices]
    stages:
      - { id: manager, approvers: { principals: [manager@example.com] } }
      - { id: finance, approvers: { principals: [accountant@example.com] } }
`;

export const invoice = {
  amount: '１５０，０００円',
  due: '令和9年1月31日',
  payee: 'ｶ)ﾔﾏﾀﾞ Trading',
  memo: 'Private',
};
export const entered = { amount: 150000, due: '2027-01-31', payee: 'ｶ)ﾔﾏﾀﾞ Trading' };
export const reason = 'Checked with the vendor';

/** The clerk's invoice, approved by the manager and the accountant, and a partner to enter it. */
export async function openPayables({ policy = payablesPolicy, fields = invoice, approval = {} } = {}) {
  const company = await openRingi({ policy });
  const { clerk, manager, accountant, admin, store, stored } = company;
  const operator = await company.hire('operator', { roles: ['operator'] });
  const partner = await company.newKey({ kind: 'service', scopes: ['handoffs.report'] });
  const item = await company.submit(clerk, { fields });
  for (const approver of [manager, accountant]) await company.decide(approver, item, 'approve', approval);

  async function open(by = manager, body = {}, rest = {}) {
    const usual = { product: 'erp', object: 'bill', fields: Object.keys(entered) };
    const expectedRevision = (await stored(item)).revision;
    const { id } = await by.openHandoff({ ...item, body: { expectedRevision, ...usual, ...body }, ...rest });
    return handleOn({ ...item, handoffId: id }, { admin, partner });
  }

  /** Behind the API's back. */
  const alter = async (key, changes) => store.set(key, { ...(await store.get(key)).data, ...changes });
  const alterItem = (changes) => alter(keys.item(item.itemId), changes);
  return { ...company, operator, partner, item, open, alter, alterItem };
}

/** `sound` is what the partner reports unless a test says otherwise. */
export function handleOn(path, { admin, partner }, sound = entered) {
  const read = (by = admin) => by.getHandoff(path);
  const report = (event, rest = {}, by = partner) =>
    by.recordHandoffEvent({ ...path, body: { event, attempt: 1, ...rest } });
  const decide = async (by, event, rest = {}) =>
    by.recordHandoffEvent({ ...path, body: { event, expectedRevision: (await read()).revision, ...rest } });
  return {
    path,
    read,
    report,
    decide,
    confirm: (values = {}, rest = {}) =>
      report('confirm', { destinationId: 'B-1', values: { ...sound, ...values }, ...rest }),
    resolve: (by, difference, outcome = 'accepted') => decide(by, 'resolve', { difference, outcome, reason }),
    complete: (by) => decide(by, 'close', { objective: 'handoff_completed' }),
    attest: (by) => decide(by, 'close', { objective: 'payment_settled', settlementRef: 'BANK-77' }),
  };
}
