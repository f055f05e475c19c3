import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, inject, it, onTestFinished } from 'vitest';
import { sha256Hex } from '../../functions/evidence/digest.ts';
import { inPackage } from '../../lib/paths/package-root.ts';
import { agentOn, dataIn, message } from '../lib/cli/mcp-agent.ts';
import { contract, openOffice } from '../support/office.ts';

it('takes an email through intake, a claim, its brief and a draft, with `paraf mcp`', async () => {
  const { origin, admin, projectId, hire, newKey } = await openOffice(inject('origin'));
  await hire('Approver', { roles: ['approver'] });
  await admin.setAgent({ projectId, agentId: 'main', body: { name: 'Mail agent', runs: 'outside' } });
  const { token } = await newKey({ agentId: 'main' });
  const launch = {
    command: process.execPath,
    args: ['--import', 'tsx', inPackage('bin', 'paraf.ts'), 'mcp'],
    env: { PARAF_URL: origin, PARAF_KEY: token },
  };
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport(launch));
  const agent = agentOn(client);

  const attachments = [
    { name: '契約書.pdf', encoding: 'base64', content: Buffer.from(contract).toString('base64') },
    { name: 'note.txt', encoding: 'utf8', content: 'Mohon dibayar & terima kasih.' },
  ];
  const { item } = await agent.read('intake_email', { ...message(), attachments });
  expect(item.source.documents[0]).toMatchObject({ name: '契約書.pdf', sha256: await sha256Hex(contract) });

  const path = { projectId, itemId: item.id };
  await admin.assignAgent({ ...path, body: {} });
  expect((await agent.read('list_offers')).entries).toMatchObject([{ kind: 'draft', item: { id: item.id } }]);
  const claim = await agent.claim(path);
  const brief = await agent.call('get_brief', claim);
  expect(dataIn(brief)[1]).toMatchObject([
    { text: expect.stringMatching(/agreement/i) },
    { text: attachments[1].content },
  ]);
  await agent.call('submit_draft', { ...claim, draft: 'Terima kasih. 確認いたします。' });

  expect(await admin.getItem(path)).toMatchObject({ status: 'awaiting_review', approvals: [] });
  expect(await admin.previewDocument({ ...path, query: { ref: 'draft' } })).toMatchObject({
    text: 'Terima kasih. 確認いたします。',
    provenance: { agentId: 'main' },
  });
});
