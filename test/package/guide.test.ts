import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import type { ParafClient } from '../../lib/client/index.ts';
import { signIn } from '../../lib/local/sign-in.ts';
import { reservePorts } from '../support/reserved-ports.ts';
import { type Folder, openFolder } from './folder.ts';
import { codeBlocks, commandsUnder, listings, shellBlocks } from './guide.ts';
import { typeCheck } from './type-check.ts';

const projectId = 'contracts';

const misuse = `
import { createClient, paginate } from 'paraf/client';
import { verifyPack } from 'paraf/verify';
const paraf = createClient({ baseUrl: '' });
// @ts-expect-error: an item needs a title
paraf.createItem({ projectId: 'p', body: {} });
// @ts-expect-error: an entry has no such member
for await (const item of paginate(paraf.listItems, { projectId: 'p' })) item.colour;
// @ts-expect-error: the trust file must be parsed first
verifyPack(new Uint8Array(), '{}');
`;

async function listen(listener: RequestListener): Promise<{ server: Server; port: number }> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

const receiverPort = await reservePorts(1);
afterAll(receiverPort.release);

// Each test is a step of docs/integrating.md, and builds on those before it.
describe('a partner who follows the integration guide', () => {
  let partner: Folder;
  let admin: ParafClient;
  let receiver: ReturnType<Folder['start']>;
  let itemId: string;

  const followed: string[] = [];
  function follow(heading: string): string {
    followed.push(commandsUnder(heading));
    return commandsUnder(heading);
  }

  /** A second endpoint, which fails its first delivery. */
  const flaky = { secret: '', deliveries: [] as { body: string; headers: Record<string, string> }[] };
  let flakyServer: Server | undefined;

  beforeAll(async () => {
    partner = await openFolder(join(inject('workspace'), 'partner'));
    await partner.run(follow('Install'));
    const origin = await partner.start(`${follow('Run Paraf')} --port 0`).waitFor(/running at (\S+)\n/);
    Object.assign(partner.env, { PARAF_URL: origin, PORT: String(receiverPort.ports[0]) });
    admin = await signIn(origin, 'admin@example.com');

    const { server, port } = await listen(async (request, response) => {
      const body = await text(request);
      // The sample company finishes items of its own meanwhile.
      const isPartners = body.includes('order-1042');
      if (isPartners) flaky.deliveries.push({ body, headers: request.headers as Record<string, string> });
      response.writeHead(isPartners && flaky.deliveries.length === 1 ? 500 : 200).end();
    });
    flakyServer = server;
    const url = `http://127.0.0.1:${port}/`;
    const webhook = await admin.createWebhook({
      projectId,
      body: { name: 'Flaky', url, events: ['item.done'] },
    });
    flaky.secret = webhook.secret ?? '';
  });

  afterAll(async () => {
    await partner.close();
    flakyServer?.close();
  });

  it('reads there the very files that are installed', async () => {
    expect(listings.map(({ text }) => text)).toEqual(codeBlocks);
    expect(listings).toHaveLength(4);
    for (const { path, text } of listings) {
      expect(text, path).toBe(String(await partner.read(`node_modules/paraf/${path}`)));
    }
  });

  it("type-checks them, with the package's own declarations and no browser types", async () => {
    await partner.write('misuse.ts', misuse);
    expect(await partner.attempt(typeCheck('*.ts'))).toMatchObject({ status: 0, all: '' });
  });

  it('gets a key and a webhook', async () => {
    await partner.run(follow('Get a key and a webhook'));
    expect(String(await partner.read('.env'))).toMatch(
      /^PARAF_KEY=paraf\.\S+\nPARAF_WEBHOOK_SECRET=whsec_\S+\n$/,
    );
  });

  it('has a receiver that refuses an event signed with another secret', async () => {
    receiver = partner.start(follow('Receive the completion event'));
    await receiver.waitFor(/Listening/);
    const [body, now] = ['{"type":"webhook.test"}', new Date()];
    const headers = {
      'webhook-id': 'evt',
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(flaky.secret).sign('evt', now, body),
    };
    const answer = await fetch(`http://127.0.0.1:${partner.env.PORT}/paraf`, {
      method: 'POST',
      headers,
      body,
    });
    expect(answer.status).toBe(401);
  });

  it("uploads and starts on a person's behalf, once however often it is run", async () => {
    const command = follow('Upload and start');
    const printed = await partner.run(command);
    expect(await partner.run(command)).toBe(printed);

    const { entries } = await admin.listItems({ projectId, query: { q: 'Service agreement' } });
    expect(entries).toMatchObject([
      { externalRef: 'order-1042', status: 'awaiting_review', requestedBy: { name: 'Sari Wulandari' } },
    ]);
    itemId = entries[0]?.id ?? '';
    expect(printed).toContain(itemId);
  });

  it('hears item.done, and downloads the signed and stamped document', async () => {
    await partner.run(follow('Play the people'));
    expect(await receiver.waitFor(/order-1042 is done and verified: (\S+)\n/)).toBe(`done/${itemId}`);

    const { signatures, stamp, source } = await admin.getItem({ projectId, itemId });
    expect(signatures).toHaveLength(2);
    expect(stamp).toBeDefined();
    const [document] = source.documents;
    const saved = await partner.read(`done/${itemId}/${document?.documentId}.pdf`);
    expect(createHash('sha256').update(saved).digest('hex')).toBe(document?.sha256);
  });

  it('verifies the evidence offline', async () => {
    const { evidenceRoot } = await admin.getItem({ projectId, itemId });
    const report = await partner.run(follow('Verify'));
    expect(report).toContain(`Verified: item ${itemId}`);
    expect(report).toContain(evidenceRoot);
  });

  it('sees the same event id twice after answering 500 and then 200', async () => {
    await expect.poll(() => flaky.deliveries, { timeout: 60_000 }).toHaveLength(2);
    const [first, second] = flaky.deliveries.map(({ body, headers }) => ({
      id: headers['webhook-id'],
      event: new Webhook(flaky.secret).verify(body, headers),
    }));
    expect(first?.event).toMatchObject({ id: first?.id, type: 'item.done', data: { itemId } });
    expect(second).toEqual(first);
  });

  /** Has people file and approve an item, and gives the status of the receiver's first answer to its event. */
  async function answerAboutAnothersItem(): Promise<number | undefined> {
    const { id } = await admin.createItem({ projectId, body: { title: 'Desks' } });
    await admin.submitItem({ projectId, itemId: id, body: { definitionId: 'approval' } });
    for (const email of ['pm@example.com', 'director@example.com']) {
      const approver = await signIn(partner.env.PARAF_URL ?? '', email);
      const { revision: expectedRevision } = await approver.getItem({ projectId, itemId: id });
      await approver.decideItem({ projectId, itemId: id, body: { decision: 'approve', expectedRevision } });
    }
    const webhooks = await admin.listWebhooks({ projectId });
    const webhookId = webhooks.entries.find(({ name }) => name === 'Sales system')?.id ?? '';
    const firstAttempt = async () => {
      const { entries } = await admin.listDeliveries({ projectId, webhookId });
      return entries.find(({ event }) => event.data.itemId === id)?.attempts[0];
    };
    await expect.poll(firstAttempt, { timeout: 60_000 }).toBeDefined();
    return (await firstAttempt())?.status;
  }

  it("accepts the event about someone else's item, and saves nothing", async () => {
    expect(await answerAboutAnothersItem()).toBe(204);
    expect(await partner.run('ls done')).toBe(`${itemId}\n`);
  });

  it('asks for the event again when its key no longer works', async () => {
    const { entries } = await admin.listKeys({ projectId });
    for (const { id } of entries) await admin.revokeKey({ projectId, keyId: id });
    expect(await answerAboutAnothersItem()).toBe(500);
  });

  it('has by now run every command of the guide, in order', () => {
    expect(followed).toEqual(shellBlocks);
  });
});
