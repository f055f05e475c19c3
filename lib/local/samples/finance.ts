/** The project `finance`: the Tokyo office's expenses, invoices and spending. */
import { createClient, sendFile } from '../../client/index.ts';
import { samplePeople } from '../basics/sample-people.ts';
import { sampleAdministrator, sampleTokyoCompany } from '../basics/settings.ts';
import { type Agent, hireAgent } from './agent.ts';
import { dayFromToday, type Office, type Request } from './office.ts';
import { printed, receipt } from './papers.ts';

const projectId = 'finance';
const yen = (amount: number) => `${amount.toLocaleString('en')}円`;

async function invoice(counterparty: string, number: string, what: string, net: number) {
  const fields = {
    counterparty,
    invoiceNumber: number,
    registrationNumber: 'T1234567890123',
    invoiceDate: dayFromToday(-3),
    paymentDue: dayFromToday(27),
    amount: net + net / 10,
    taxRate: 'standard',
    taxAmount: net / 10,
  };
  const file = await printed({
    name: `請求書_${number}.pdf`,
    kind: 'attachment',
    heading: '請求書',
    lines: [`${sampleTokyoCompany} 御中`, `${counterparty}  登録番号 ${fields.registrationNumber}`],
    rows: [
      ['請求書番号', number],
      ['請求日', fields.invoiceDate],
      [what, yen(net)],
      ['消費税 10%', yen(fields.taxAmount)],
      ['ご請求金額', yen(fields.amount)],
      ['お支払期日', fields.paymentDue],
    ],
  });
  const title = `${what}(${counterparty})`;
  return {
    by: 'secretary',
    projectId,
    queue: 'fin-invoice',
    type: 'invoice',
    title,
    fields,
    files: [file],
  } satisfies Request;
}

async function byAgent(office: Office): Promise<void> {
  const agent = await hireAgent(office, projectId);
  await draftedTwice(office, agent);
  await suspectMail(office, agent);
}

async function draftedTwice(office: Office, agent: Agent): Promise<void> {
  const counterparty = '株式会社ミナト電機';
  const quote = await printed({
    name: '見積書.pdf',
    kind: 'attachment',
    heading: '御見積書',
    lines: [`${sampleTokyoCompany} 御中`, counterparty],
    rows: [
      ['検証用サーバー 2台', yen(1_100_000)],
      ['設置作業', yen(50_000)],
      ['消費税 10%', yen(115_000)],
      ['合計', yen(1_265_000)],
    ],
  });
  const item = await office.file({
    by: 'secretary',
    projectId,
    queue: 'fin-ringi',
    type: 'purchase',
    title: '検証用サーバー2台の購入',
    priority: 'high',
    fields: { department: 'sales', amount: 1_265_000, counterparty, purpose: '顧客向けデモ環境の増強' },
    files: [quote],
  });
  const [opening, cost] = [
    '顧客向けデモ環境を増強するため、検証用サーバー2台の購入を申請します。',
    `金額は1,265,000円(税込)、購入先は${counterparty}です。`,
  ];
  await agent.draft(item, '見積書をもとに稟議書を作成してください。', [opening, cost, '納期は未定です。']);
  await office.decide(item, {
    by: 'manager',
    decision: 'send_back',
    comment: 'クラウド利用との比較と、納期を追記してください。',
  });
  await agent.draft(item, 'クラウドは月額58,000円、納期は発注後3週間です。', [
    opening,
    cost,
    '同等のクラウドは月額58,000円で、22か月で購入費を上回ります。',
    '納期は発注後3週間です。',
  ]);
  await office.decide(item, { by: 'manager', comment: '比較を確認しました。' });
}

async function suspectMail(office: Office, agent: Agent): Promise<void> {
  const { fields, files } = await invoice('東都設備株式会社', 'TS-7781', '電気設備の定期点検', 420_000);
  const { item } = await agent.api.intakeEmail({
    projectId,
    body: {
      queue: 'fin-invoice',
      type: 'invoice',
      title: '【至急】振込先口座の変更と請求書',
      summary: '振込先を新しい口座に変え、本日中に支払うよう求めています。',
      onBehalfOf: samplePeople.secretary.email,
      source: {
        kind: 'email',
        connector: 'gmail',
        messageId: 'sample-1',
        from: 'billing@touto-setsubi.example',
      },
      fields,
      uploads: await Promise.all(files.map((file) => sendFile(agent.api, { projectId, ...file }))),
      flags: ['suspected_fraud', 'unverified_sender'],
      flagReason: '送信元のドメインが、これまでの請求書と異なります。',
    },
  });
  await (await office.as('secretary')).submitItem({ projectId, itemId: item.id, body: {} });
}

async function expenses({ submit, as }: Office): Promise<void> {
  const claim = { projectId, queue: 'fin-expense', type: 'expense' } as const;
  const expenseDate = dayFromToday(-2);
  await submit({
    ...claim,
    by: 'secretary',
    title: '取引先との昼食会',
    fields: {
      employeeId: 'E-1042',
      amount: 13_200,
      expenseDate,
      category: 'meals',
      counterparty: '和食 こもれび',
      purpose: '契約更新の打ち合わせ(4名)',
    },
    files: [await receipt()],
  });
  const withoutReceipt = await submit({
    ...claim,
    by: 'manager',
    title: 'Shinkansen to Osaka, client visit',
    fields: {
      employeeId: 'E-0317',
      amount: 34_800,
      expenseDate,
      category: 'travel',
      purpose: 'A return ticket and taxis.',
    },
  });
  const text = 'The receipt is lost. I have asked the railway for a copy.';
  await (await as('manager')).addComment({ ...withoutReceipt, body: { text } });
}

async function delegated({ submit, as }: Office): Promise<void> {
  const item = await submit({
    by: 'secretary',
    projectId,
    queue: 'fin-ringi',
    type: 'request',
    title: 'Iklan lowongan staf penjualan',
    fields: {
      department: 'sales',
      amount: 165_000,
      counterparty: 'PT Karier Nusantara',
      purpose: 'Dua posisi, tayang 30 hari.',
    },
  });
  const body = {
    to: sampleAdministrator.email,
    reason: 'Dinas ke Surabaya minggu ini.',
    expiresAt: `${dayFromToday(7)}T10:00:00Z`,
  };
  await (await as('manager')).delegateItem({ ...item, body });
}

/** The accounting system reports another amount than was approved, which waits for a person. */
async function handedOff({ origin, submit, decide, as }: Office): Promise<void> {
  const request = await invoice('あおば印刷株式会社', 'AB-2291', '製品カタログ 2,000部', 180_000);
  const item = await submit(request);
  const { revision: expectedRevision } = await decide(item, { by: 'finance' });
  const { id: handoffId, attempt } = await (await as('finance')).openHandoff({
    ...item,
    body: {
      expectedRevision,
      product: 'accounting',
      object: 'purchase_invoice',
      fields: ['counterparty', 'amount'],
    },
  });

  const key = await (await as('admin')).createKey({
    projectId,
    body: { name: 'Accounting system', scopes: ['handoffs.report'], products: ['accounting'] },
  });
  const partner = createClient({ baseUrl: origin, token: key.token });
  const values = { counterparty: request.fields.counterparty, amount: '189000' };
  await partner.recordHandoffEvent({ ...item, handoffId, body: { event: 'send', attempt } });
  await partner.recordHandoffEvent({
    ...item,
    handoffId,
    body: { event: 'confirm', attempt, destinationId: 'AP-10417', values },
  });
}

async function awaitingTwo({ submit, decide }: Office): Promise<void> {
  const item = await submit(await invoice('株式会社クラウドリンク', 'CL-0458', 'データ移行作業', 750_000));
  await decide(item, { by: 'manager' });
}

export const financeScenes = [byAgent, expenses, delegated, handedOff, awaitingTwo];
