import { createHash } from 'node:crypto';
import { keys } from '../../../functions/app/basics/storage/keys.ts';
import { transact } from '../../../functions/app/basics/storage/transaction.ts';
import { issueCertificate } from '../../../functions/app/engine/certify.ts';
import { publicRoutes } from '../../../functions/contract/routes/public.ts';
import { servePublic } from '../../../functions/http/public.ts';
import { openCompany } from './company.ts';

export const outsider = (name) => ({ name, email: `${name}@example.org` });
const box = (index) => ({ page: 1, x: 10, y: 100 + index * 60, width: 130, height: 50 });

/** A clerk's contract, for these signers in order: a position's id, or an outsider. Its signatures are texts. */
export async function openContract(parties, copies = []) {
  const company = await openCompany();
  const { services, store, hire, mailTo, stored, settle } = company;
  services.pdf.sign = async ({ file, signer }) => ({
    file: {
      ...file,
      sha256: createHash('sha256')
        .update(file.sha256 + signer.email)
        .digest('hex'),
    },
    at: new Date().toISOString(),
  });
  const clerk = await hire('clerk', { post: 'clerk' });
  const manager = await hire('manager', { post: 'manager' });
  const director = await hire('director', { post: 'director' });
  const operator = await hire('operator', { roles: ['operator'] });
  const upload = async (text, documentId?) =>
    (await clerk.finishUpload(await company.send(clerk, 'a.pdf', text, { kind: 'signable', documentId }))).id;
  const documentId = await upload('%PDF first');
  const signers = parties.map((party, index) => ({
    ...(typeof party === 'string' ? { positionId: party } : { contact: party }),
    placement: box(index),
  }));
  const body = { title: 'Lease', documentId, signers, copies };
  const item = { itemId: (await clerk.requestSignatures({ body })).id };
  await settle();

  const latest = async (to, pattern) =>
    (await mailTo(to)).flatMap(({ text }) => pattern.exec(text)?.[1] ?? []).at(-1);
  const linkOf = (to) => latest(to, /\/sign#(\S+)/);
  const codeFor = (to) => latest(to, /code is (\d{6})/);
  const seen = async () => {
    const { revision, documents } = await stored(item);
    return { expectedRevision: revision, documentSha256: documents[0].current.sha256 };
  };

  async function visit(token, name, body?, rawQueryString = '') {
    const { path, method } = publicRoutes[name];
    const response = await servePublic(services, services.log, {
      rawPath: path,
      rawQueryString,
      headers: { authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
      requestContext: { requestId: 'test', http: { method } },
    });
    const answer = JSON.parse(response.body);
    if (response.statusCode >= 400) throw Object.assign(new Error(answer.detail), answer);
    return answer;
  }

  async function sessionOf(to) {
    const link = await linkOf(to);
    await visit(link, 'sendCodeAsOutsider');
    return (await visit(link, 'createSigningSession', { code: await codeFor(to) })).token;
  }

  return {
    ...company,
    ...{ clerk, manager, director, operator, item, visit, linkOf, sessionOf },
    replaceDocument: (text) => upload(text, documentId),
    subjectsTo: async (to) => (await mailTo(to)).map(({ subject }) => subject),
    async sign(by) {
      await settle();
      if (by.signItem) {
        await by.sendSignatureCode(item);
        const code = await codeFor(by);
        return by.signItem({ ...item, body: { ...(await seen()), code } });
      }
      const session = await sessionOf(by);
      await visit(session, 'signAsOutsider', {
        documentSha256: (await seen()).documentSha256,
        consent: true,
      });
      return session;
    },
    certify: () =>
      transact(store, async (tx) => {
        const passed = await tx.require(keys.item(item.itemId));
        await issueCertificate(tx, services.pdf, passed, passed.run);
      }),
  };
}
