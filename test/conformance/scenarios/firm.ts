import { randomBytes } from 'node:crypto';
import { createClient, type Schemas, uploadDocument } from '../../../lib/client/index.ts';
import { asSeen } from '../../../lib/local/signing-acts.ts';
import { box, contract, everyday, type ItemPath, stampBox } from '../../support/office.ts';
import { mailboxOf } from './mailbox.ts';
import type { Stack } from './stack.ts';

export type Firm = Awaited<ReturnType<typeof openFirm>>;
export type Member = Firm['secretary'];
export type Run = Awaited<ReturnType<Firm['start']>>;
type Post = 'director' | 'manager' | 'finance';
type Step = [kind: 'sign' | 'meterai', Post] | [kind: 'sign_external'];

export const clientName = 'Siti Nurhaliza, S.H.';

/** A project with its own positions and people, and what they do, through the API and their mail alone. */
export async function openFirm(stack: Stack) {
  const projectId = `conformance-${randomBytes(4).toString('hex')}`;
  const clientWith = (token: string) => createClient({ baseUrl: stack.apiUrl, token });
  const admin = clientWith(await stack.tokenOf(stack.administrator));
  const post = (name: Post) => `${projectId}-${name}`;
  let addresses = 0;
  const newAddress = () => stack.addressOf(`${projectId}-${++addresses}`);

  await admin.createProject({ body: { id: projectId, name: `Conformance ${projectId}`, currency: 'IDR' } });
  await admin.createPosition({ body: { id: post('director'), name: 'Director' } });
  for (const name of ['manager', 'finance'] as const) {
    await admin.createPosition({ body: { id: post(name), name, reportsTo: post('director') } });
  }

  async function hire(name: string, held?: Post, ...more: Schemas['Permission'][]) {
    const email = newAddress();
    const positions = held ? [{ positionId: post(held) }] : [];
    const permissions = [...everyday, ...more];
    const { id } = await admin.createPerson({
      body: { name, email, positions, permissions, language: 'en' },
    });
    await admin.setMember({ projectId, personId: id, body: {} });
    const mailbox = mailboxOf(stack, email);
    const token = await mailbox.linkToken(/^Join/);
    const api = clientWith(await stack.tokenOf(email));
    await api.acceptInvitation({ body: { token } });
    return { id, name, api, mailbox };
  }

  const [secretary, manager, director, finance] = await Promise.all([
    hire('Sari Wulandari'),
    hire('Budi Santoso', 'manager'),
    hire('髙橋 𠮷子', 'director'),
    hire('Dewi Anggraini', 'finance', 'meterai.affix'),
  ]);
  type Person = typeof secretary;

  async function start({ api }: Person, list: Step[]) {
    const steps = list.map(([kind, held]) =>
      held
        ? { kind, name: `${kind} by ${held}`, approverPositionIds: [post(held)] }
        : { kind, name: 'Client signs', contactSlot: 'client' },
    );
    const definition = await admin.createDefinition({ projectId, body: { name: 'Ceremony', steps } });
    const file = { projectId, kind: 'signable', name: '契約書.pdf', content: contract } as const;
    const { id: documentId } = await uploadDocument(api, file);
    const body = { title: 'Service agreement', source: { documents: [{ documentId }] } };
    const item = { projectId, itemId: (await api.createItem({ projectId, body })).id };
    const email = newAddress();
    const contacts = [
      { slot: 'client', name: clientName, email, placement: box(2), language: 'en' as const },
    ];
    await api.submitItem({ ...item, body: { definitionId: definition.id, contacts } });
    return { item, documentId, client: mailboxOf(stack, email) };
  }

  const seenBy = async ({ api }: Person, item: ItemPath) => asSeen(await api.getItem(item));

  async function sign(by: Person, item: ItemPath, column = 0) {
    const code = await by.mailbox.codeAfter(() => by.api.sendSignatureCode(item));
    await by.api.signItem({ ...item, body: { ...(await seenBy(by, item)), placement: box(column), code } });
  }

  async function signOutside(mailbox: Person['mailbox']) {
    const link = clientWith(await mailbox.linkToken(/^Please sign/));
    const code = await mailbox.codeAfter(() => link.sendCodeAsOutsider());
    const session = clientWith((await link.createSigningSession({ body: { code } })).token);
    const { sha256 } = await session.getDocumentToSign();
    await session.signAsOutsider({ body: { documentSha256: sha256, consent: true } });
  }

  async function stamp(by: Person, item: ItemPath, reason?: string) {
    const override = reason ? { reason } : undefined;
    const body = { ...(await seenBy(by, item)), placement: stampBox, override };
    const { stampId } = await by.api.prepareStamp({ ...item, body });
    await by.api.confirmStamp({ ...item, body: { stampId } });
  }

  const people = { secretary, manager, director, finance };
  return { projectId, admin, ...people, post, hire, start, sign, signOutside, stamp };
}
