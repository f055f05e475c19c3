import { createClient, download, type ParafClient, uploadDocument } from '../../../lib/client/index.ts';
import { samplePeople } from '../../../lib/local/basics/sample-people.ts';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { mailboxOf } from '../../../lib/local/mailbox.ts';
import { sampleProjectId as projectId } from '../../../lib/local/sample-company.ts';
import { sampleContract } from '../../../lib/local/sample-contract.ts';
import { signIn } from '../../../lib/local/sign-in.ts';
import { asSeen, type ItemPath, signAsStaff } from '../../../lib/local/signing-acts.ts';

const { secretary, manager, finance } = samplePeople;
const box = (x: number, width = 130, height = 50) => ({ page: 1, x, y: 700, width, height });

/**
 * A secretary who may not stamp sends a contract to the project manager, the client and finance. Everyone reads the
 * document before they act, and the background finishes between one person and the next, since people are slower.
 */
export async function playContractCeremony(origin: string, clientEmail: string) {
  const { settle } = cloudControl(origin);
  const requester = await signIn(origin, secretary.email);
  let downloadedBytes = 0;
  const fetchFile = async (answer: { download?: Parameters<typeof download>[0] }) => {
    if (!answer.download) throw new Error('There is nothing to download.');
    downloadedBytes += (await download(answer.download)).length;
  };

  const file = { projectId, name: 'agreement.pdf', content: await contractFor(clientEmail) };
  const { id: documentId } = await uploadDocument(requester, { ...file, kind: 'signable' });
  const source = { documents: [{ documentId }] };
  const { id: itemId } = await requester.createItem({
    projectId,
    body: { title: 'Service agreement', type: 'document', source },
  });
  const item = { projectId, itemId };
  const contacts = [{ slot: 'client', name: 'Siti Nurhaliza', email: clientEmail, placement: box(160) }];
  await requester.submitItem({ ...item, body: { definitionId: 'contract', contacts } });
  await settle();

  const readDocument = async (paraf: ParafClient) =>
    fetchFile(await paraf.downloadItemDocument({ ...item, documentId }));
  const openTask = async (email: string) => {
    const paraf = await signIn(origin, email);
    await paraf.listInbox({ projectId });
    await readDocument(paraf);
    return paraf;
  };

  await openTask(manager.email);
  await signAsStaff(origin, { email: manager.email, item, placement: box(20) });
  await settle();

  const session = await openSession(origin, clientEmail);
  const toSign = await session.getDocumentToSign();
  await fetchFile(toSign);
  await session.signAsOutsider({ body: { documentSha256: toSign.sha256, consent: true } });
  await settle();

  await confirmStamp(await openTask(finance.email), item);
  await settle();

  const { status, stamp } = await requester.getItem(item);
  if (status !== 'done' || !stamp) throw new Error(`The ceremony ended as ${status}, not done and stamped.`);
  await readDocument(requester);
  await requester.requestPack(item);
  await settle();
  await fetchFile(await requester.getPack(item));
  return { itemId, downloadedBytes };
}

/** A different file for each client, since identical bytes would be stored only once. */
async function contractFor(clientEmail: string): Promise<Uint8Array> {
  return Buffer.concat([await sampleContract(), Buffer.from(`\n%${clientEmail}\n`)]);
}

async function openSession(origin: string, email: string): Promise<ParafClient> {
  const mailbox = mailboxOf(origin, email);
  const link = createClient({ baseUrl: origin, token: await mailbox.linkToken() });
  await link.getSigningInvitation();
  await link.sendCodeAsOutsider();
  const { token } = await link.createSigningSession({ body: { code: await mailbox.code() } });
  return createClient({ baseUrl: origin, token });
}

async function confirmStamp(paraf: ParafClient, item: ItemPath): Promise<void> {
  const body = { ...asSeen(await paraf.getItem(item)), placement: box(460, 70, 70) };
  const { stampId } = await paraf.prepareStamp({ ...item, body });
  await paraf.confirmStamp({ ...item, body: { stampId } });
}
