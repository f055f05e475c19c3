import { expect } from 'vitest';
import { download, type ParafClient, ParafRefusal, type Schemas } from '../../lib/client/index.ts';
import { box, type Colleague, type ItemPath, type Office, stampBox } from './office.ts';

export async function refusalOf(call: Promise<unknown>): Promise<Schemas['Problem']> {
  const outcome = await call.catch((error) => error);
  expect(outcome).toBeInstanceOf(ParafRefusal);
  return outcome.problem;
}

export const codeOf = async (call: Promise<unknown>) => (await refusalOf(call)).code;

/** `ok`, or the refusal's code, for each call. */
export async function outcomesOf(calls: Promise<unknown>[]): Promise<string[]> {
  const settled = await Promise.allSettled(calls);
  return settled
    .map((one) => (one.status === 'fulfilled' ? 'ok' : (one.reason.code ?? String(one.reason))))
    .sort();
}

/** What people do, each from the item as it is now. */
export function actsOf(office: Office) {
  const read = (item: ItemPath) => office.admin.getItem(item);

  async function seen(item: ItemPath) {
    const { revision, source } = await read(item);
    return { expectedRevision: revision, documentSha256: source.documents[0]?.sha256 ?? '0'.repeat(64) };
  }

  async function decide(
    by: { api: ParafClient },
    item: ItemPath,
    decision: Schemas['Decision']['decision'],
    rest: Partial<Schemas['Decision']> = {},
  ) {
    const comment = decision === 'approve' ? undefined : 'Please look again.';
    return by.api.decideItem({
      ...item,
      body: { decision, expectedRevision: (await read(item)).revision, comment, ...rest },
    });
  }

  async function mailTo(to: string, subject = /./) {
    await office.control.settle();
    return (await office.control.mail({ to })).filter((mail) => subject.test(mail.subject));
  }

  /** In any language, since someone's mail follows the console that they last opened. */
  async function latestCode(to: string) {
    const mail = (await mailTo(to, /^(Your code|Kode untuk|【.+用ワンタイムコード】)/)).at(-1);
    return /(?:code is|adalah|コードは) (\d{6})/.exec(mail?.text ?? '')?.[1] ?? '';
  }

  const latestLink = async (to: string) =>
    /^http\S+#(\S+)$/m.exec((await mailTo(to, /^(Please sign|Join)/)).at(-1)?.text ?? '')?.[1] ?? '';

  async function codeFor(by: Colleague, item: ItemPath) {
    await by.api.sendSignatureCode(item);
    return latestCode(by.email);
  }

  async function sign(by: Colleague, item: ItemPath, rest: Partial<Schemas['NewSignature']> = {}) {
    const code = rest.code ?? (await codeFor(by, item));
    return by.api.signItem({ ...item, body: { ...(await seen(item)), placement: box(0), code, ...rest } });
  }

  async function openSession(email: string) {
    const link = office.clientWith(await latestLink(email));
    await link.sendCodeAsOutsider();
    const { token } = await link.createSigningSession({ body: { code: await latestCode(email) } });
    return office.clientWith(token);
  }

  async function signOutside(email: string) {
    const session = await openSession(email);
    const { sha256 } = await session.getDocumentToSign();
    return session.signAsOutsider({ body: { documentSha256: sha256, consent: true } });
  }

  const prepare = async (
    by: { api: ParafClient },
    item: ItemPath,
    rest: Partial<Schemas['StampRequest']> = {},
  ) => by.api.prepareStamp({ ...item, body: { ...(await seen(item)), placement: stampBox, ...rest } });

  async function stamp(by: Colleague, item: ItemPath, rest: Partial<Schemas['StampRequest']> = {}) {
    const { stampId } = await prepare(by, item, rest);
    await by.api.confirmStamp({ ...item, body: { stampId } });
    await office.control.settle();
    return stampId;
  }

  async function history(item: ItemPath) {
    return (await office.admin.listHistory({ ...item, query: { limit: 200 } })).entries;
  }

  async function pack(item: ItemPath) {
    await office.admin.requestPack(item);
    await office.control.settle();
    return download((await office.admin.getPack(item)).download as Schemas['Download']);
  }

  /** Lets time pass, with the sweep and all that follows from it. */
  async function pass(seconds: number) {
    await office.control.advanceClock(seconds);
    await office.control.runSchedules();
    await office.control.settle();
  }

  return {
    read,
    seen,
    decide,
    mailTo,
    latestCode,
    latestLink,
    codeFor,
    sign,
    openSession,
    signOutside,
    prepare,
    stamp,
    history,
    pack,
    pass,
    actions: async (item: ItemPath) => (await history(item)).map((entry) => entry.action),
    inbox: async (by: Colleague) =>
      (await by.api.listInbox({ projectId: office.projectId })).entries.map(({ id }) => id),
    content: async (item: ItemPath, documentId: string, version?: number) =>
      Buffer.from(
        await download(
          (await office.admin.downloadItemDocument({ ...item, documentId, query: { version } })).download,
        ),
      ),
  };
}
