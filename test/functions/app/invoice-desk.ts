import { stringify } from 'yaml';
import { doEngineJob } from '../../../functions/app/engine/engine-jobs.ts';
import { sweep } from '../../../functions/app/engine/sweep.ts';
import { openCompany } from './company.ts';

export const yamada = { id: 'v1', label: { en: 'Yamada Trading', ja: '山田商事' } };
export const once = (fields, rest?) => ({ id: 'once', kind: 'unique', fields, ...rest });

/** Two queues of invoices, which the role `finance` approves. */
export function invoicePolicy({ options = [yamada, 'v2'], approver = 'finance@example.com', ...rest } = {}) {
  const fields = [{ id: 'counterparty', type: 'select', options }];
  return stringify({
    queues: ['invoices', 'imports'].map((id) => ({ id, fields })),
    routes: [{ id: 'pay', stages: [{ id: 'finance', approvers: { roles: ['finance'] } }] }],
    access: { members: [{ principal: approver, roles: ['finance'] }] },
    ...rest,
  });
}

export async function openInvoiceDesk({ currency, ...policy } = {}) {
  const company = await openCompany({ policy: invoicePolicy(policy), currency });
  const { admin, store, services, hire, submit, decide, settle, passTime } = company;
  const [clerk, finance] = [await hire('clerk'), await hire('finance')];
  const steps = () => store.ofType('duty').filter(({ work }) => work.kind === 'rebuild');
  const invoice = (number, fields = {}, queue = 'invoices') =>
    submit(clerk, { queue, fields: { counterparty: 'v1', number, ...fields } });

  return {
    ...company,
    clerk,
    finance,
    invoice,
    steps,
    async approved(...given) {
      const item = await invoice(...given);
      await decide(finance, item);
      await settle();
      return item;
    },
    save(changes) {
      passTime(0.01);
      return admin.setPolicy({ body: { text: invoicePolicy(changes) } });
    },
    /** Does the rebuild's jobs that exist now, and none that they add. */
    async step() {
      for (const { id } of steps()) await doEngineJob(services, id);
    },
    checkOf: async (item) => (await clerk.getItem(item)).checks.find(({ policyId }) => policyId === 'once'),
    progress: async () => (await admin.getConfig()).rebuild,
    sweepProjects: () =>
      sweep(
        {
          ...services,
          store: { ...store, due: async function* () {} },
          firstAdministrator: { name: 'admin', email: admin.email },
          lowQuota: 0,
          report() {},
        },
        () => true,
      ),
  };
}
