import { createHash } from 'node:crypto';
import { ProviderError } from '../../../../../functions/app/basics/ports/provider-error.ts';
import { servePublic } from '../../../../../functions/http/public.ts';
import { openCompany } from '../../company.ts';

export const box = (row) => ({ page: 1, x: 20, y: 20 + row * 60, width: 130, height: 50 });
export const client = { slot: 'client', name: 'Siti', email: 'siti@example.org', placement: box(9) };
export const inside = (post, rest = {}) => ({
  id: post,
  kind: 'sign',
  name: `${post} signs`,
  approverPositionIds: [post],
  signKind: 'psre',
  placement: box(['manager', 'director', 'finance'].indexOf(post)),
  ...rest,
});
export const outside = {
  id: 'client',
  kind: 'sign_external',
  name: 'Client signs',
  contactSlot: 'client',
  signKind: 'psre',
};
export const outage = () => Promise.reject(new ProviderError('Mekari Sign did not answer.'));

/** A company with a certified provider that is a few functions, which a test may replace. */
export async function openSigningDesk() {
  const company = await openCompany();
  const { services, admin, hire, settle, stored } = company;
  const [envelopes, asked, logged] = [[], [], []];
  const provider = {
    async create(order) {
      envelopes.push({ ...order, status: { state: 'waiting' } });
      return { outcome: 'created', reference: String(envelopes.length - 1) };
    },
    async status(reference) {
      asked.push(Date.now());
      return envelopes[reference].status;
    },
    download: async () => Buffer.from('%PDF signed'),
    async void(reference) {
      envelopes[reference].isVoided = true;
    },
  };
  const note = (message) => logged.push(message);
  Object.assign(services, {
    tiers: ['internal', 'psre'],
    envelopeProvider: provider,
    apiUrl: 'https://api.paraf.example',
    log: { info() {}, warn: note, error: note },
  });
  Object.assign(services.files, {
    read: async ({ sha256 }) => Buffer.from(company.contents.get(sha256)),
    keep: async (bytes) => ({
      sha256: createHash('sha256').update(bytes).digest('hex'),
      size: bytes.length,
      objectVersion: '1',
    }),
  });
  services.pdf.checkSigned = async ({ signers }) => ({
    sound: true,
    pdf: { pages: [], signatures: signers.length, validSignatures: signers.length, marks: [] },
    signatures: signers.map(({ email }) => ({ subject: email.toUpperCase(), issuer: 'PSrE' })),
  });
  const [sari, budi] = [await hire('sari'), await hire('budi', { post: 'manager' })];
  const define = async (steps) => (await admin.createDefinition({ body: { name: 'Contract', steps } })).id;

  /** Submits, and leaves the step unopened. */
  async function submit(steps = [inside('manager'), outside], submission = {}) {
    const { id: documentId } = await sari.finishUpload(
      await company.send(sari, 'Lease.pdf', '%PDF lease', { kind: 'signable' }),
    );
    const item = await company.file(sari, { source: { documents: [{ documentId }] } });
    const contacts = steps.includes(outside) ? [client] : [];
    await sari.submitItem({ ...item, body: { definitionId: await define(steps), contacts, ...submission } });
    return item;
  }

  async function callBack(address = envelopes.at(-1).callbackUrl) {
    const { pathname, search } = new URL(address);
    const response = await servePublic(services, services.log, {
      rawPath: pathname,
      rawQueryString: search.slice(1),
      headers: {},
      body: '{"data":{"attributes":{"signing_status":"completed"}}}',
      requestContext: { requestId: 'test', http: { method: 'POST' } },
    });
    return response.statusCode;
  }

  const seen = async (item, rest) => ({
    ...item,
    body: { expectedRevision: (await stored(item)).revision, ...rest },
  });
  return {
    ...company,
    ...{ sari, budi, provider, envelopes, asked, logged, define, submit, callBack, seen },
    async start(...given) {
      const item = await submit(...given);
      await settle();
      return item;
    },
    async report(status) {
      envelopes.at(-1).status = status;
      await callBack();
      await settle();
    },
    async waitMinutes(minutes) {
      for (let waited = 0; waited < minutes; waited += 5) {
        company.passTime(5 / 60);
        await settle();
      }
    },
    retry: async (by, item, reason) => by.retryEnvelope(await seen(item, { reason })),
    blockOf: async (item) => (await stored(item)).blocked?.code,
  };
}
