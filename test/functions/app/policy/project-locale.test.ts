import { describe, expect, it } from 'vitest';
import { runEngineTask } from '../../../../functions/app/engine/run-tasks.ts';
import { codeOf, openCompany } from '../company.ts';

const routed = `
queues:
  - id: ringi
    fields:
      - { id: department, type: department, anyDepartment: true, label: { en: Department, ja: 部署 } }
      - { id: payer, type: department, anyDepartment: true, label: { ja: 負担部署 } }
      - { id: invoice, type: text }
      - id: kind
        type: select
        label: { ja: 区分 }
        options: [{ id: pc, label: { ja: 情報機器 } }, { id: car, label: { ja: 車両 } }, desk]
rules:
  - { id: once, kind: unique, fields: [invoice] }
routes:
  - id: spending
    stages:
      - { id: manager, name: { en: Manager, id: Manajer, ja: 課長 }, approvers: { positions: [manager] }, dueHours: 2 }
      - { id: assets, when: [{ field: kind, in: [car, desk] }], approvers: { positions: [finance] } }
      - { id: staff, when: [{ field: payer, eq: hr }], approvers: { positions: [director] } }
`;

const tokyo = { language: 'ja', timeZone: 'Asia/Tokyo', companyName: '株式会社東京' };

async function open(policy = routed) {
  const company = await openCompany({ policy });
  const clerk = await company.hire('clerk', { post: 'clerk', departments: ['sales'] });
  const manager = await company.hire('manager', { post: 'manager' });
  async function ask(fields = {}, by = clerk) {
    const item = await company.submit(by, { queue: 'ringi', fields });
    return { item, mail: (await company.mailTo(manager)).at(-1) };
  }
  async function sheetOf(item) {
    await company.decide(manager, item);
    const generation = (await company.stored(item)).generation.number;
    await runEngineTask(company.services, { task: 'finish', ...item, generation });
    return JSON.parse(company.contents.get((await company.stored(item)).certificate.sha256));
  }
  const inForce = async (projectId) => {
    const { language, timezone } = await company.admin.getConfig(projectId && { projectId });
    return [language, timezone];
  };
  return { ...company, clerk, manager, ask, sheetOf, inForce };
}

describe("a project's language and time zone", () => {
  it("are its own, or else its policy's, or else the deployment's as they are now", async () => {
    const { admin, inForce } = await open();
    await admin.updateSettings({ body: { language: 'id', timeZone: 'Asia/Makassar' } });
    expect(await inForce()).toEqual(['id', 'Asia/Makassar']);
    await admin.setPolicy({ body: { text: `language: en\ntimezone: Europe/London${routed}` } });
    expect(await inForce()).toEqual(['en', 'Europe/London']);
    await admin.updateProject({ body: tokyo });
    expect(await inForce()).toEqual(['ja', 'Asia/Tokyo']);
    expect((await admin.getConfig()).calendar.holidays).toBe('japan');
    const { warnings } = await admin.dryRunPolicy({
      body: { text: 'language: ja\ntimezone: Europe/London' },
    });
    expect(warnings).toMatchObject([{ field: 'timezone', code: 'locale_overridden', line: 2 }]);

    const cleared = await admin.updateProject({ body: { language: null, timeZone: null } });
    expect([cleared.language, cleared.timeZone, cleared.companyName]).toEqual([
      undefined,
      undefined,
      '株式会社東京',
    ]);
    expect(await inForce()).toEqual(['en', 'Europe/London']);
  });

  it.each([
    ['business-finance-expense-invoice', 'JPY', ['ja', 'Asia/Tokyo']],
    ['business-general-affairs', 'JPY', ['ja', 'Asia/Tokyo']],
    ['business-hr-leave-overtime', 'JPY', ['ja', 'Asia/Tokyo']],
    ['business-procurement', 'JPY', ['ja', 'Asia/Tokyo']],
    ['business-indonesia-vendor-contracts', 'IDR', ['id', 'Asia/Jakarta']],
    ['business-company-operations', 'IDR', ['en', 'Asia/Jakarta']],
  ])('come from the template %s', async (template, currency, expected) => {
    const { admin, inForce } = await open();
    const { id } = await admin.createProject({ body: { name: 'New', currency, template } });
    expect(await inForce(id)).toEqual(expected);
  });

  it.each([{ timeZone: 'Tokyo' }, { language: 'fr' }, { companyName: '' }])('refuse %j', async (body) => {
    const { admin } = await open();
    expect(await codeOf(admin.updateProject({ body }))).toBe('invalid_request');
  });

  it.each(['updateProject', 'updateSettings'])('move the days of earlier items after %s', async (change) => {
    const { admin, ask, settle, passTime, stored } = await open();
    // 23:00 in Jakarta, and 01:00 in Tokyo.
    passTime(9);
    const { item } = await ask();
    expect((await stored(item)).search.date).toBe('2027-01-08');
    await admin[change]({ body: { timeZone: 'Asia/Tokyo' } });
    await settle();
    expect((await stored(item)).search.date).toBe('2027-01-09');
  });
});

describe('mail', () => {
  it("takes the project's language, zone and company", async () => {
    const { admin, ask } = await open();
    expect((await ask()).mail).toMatchObject({
      senderName: 'Example',
      text: expect.stringContaining('Western Indonesia Time'),
    });
    await admin.updateProject({ body: tokyo });
    const { senderName, text } = (await ask()).mail;
    expect(senderName).toBe('株式会社東京');
    for (const part of ['課長', '18:00 日本標準時', '株式会社東京']) expect(text).toContain(part);
    expect(text).not.toContain('Example');
  });

  it("is in the language that the reader chose, or else the one that the console shows them, with the stage's name", async () => {
    const { admin, manager, ask } = await open();
    await admin.updateProject({ body: tokyo });
    await manager.setPreferences({ body: { browserLanguage: 'id' } });
    expect((await ask()).mail.text).toContain('Manajer');
    await manager.setPreferences({ body: { language: 'en' } });
    expect((await ask()).mail.text).toMatch(/Manager.*Japan Standard Time/s);
  });
});

it("gives the approval sheet the project's language, zone and company, and a label for each option and department", async () => {
  const { admin, ask, sheetOf } = await open();
  await admin.updateProject({ body: tokyo });
  expect(await sheetOf((await ask({ department: 'sales', payer: 'it', kind: 'pc' })).item)).toMatchObject({
    ...tokyo,
    department: '営業',
    fields: [
      { label: '負担部署', value: { text: '情報システム' } },
      { label: '区分', value: { text: '情報機器' } },
    ],
    skipped: [
      { reason: { label: '区分', test: 'in', operands: [{ text: '車両' }, { text: 'desk' }] } },
      { reason: { label: '負担部署', test: 'eq', operands: [{ text: '人事' }] } },
    ],
  });
});

it('names a duplicate to those who may read it, and to nobody else', async () => {
  const { clerk, manager, hire, ask } = await open(
    routed.replace('id: ringi', 'id: ringi\n    numberPrefix: FIN'),
  );
  const colleague = await hire('colleague', { post: 'clerk' });
  await ask({ invoice: 'A-1' });
  const checkAs = async (reader, { item }) =>
    (await reader.getItem(item)).checks.find(({ policyId }) => policyId === 'once');
  const [own, others] = [await ask({ invoice: 'A-1' }), await ask({ invoice: 'A-1' }, colleague)];

  const named = {
    message: 'FIN-2027-0001 "Request" has the same invoice.',
    duplicate: { number: 'FIN-2027-0001', title: 'Request' },
  };
  expect(await checkAs(clerk, own)).toMatchObject(named);
  expect(await checkAs(manager, others)).toMatchObject(named);
  const hidden = await checkAs(colleague, others);
  expect([hidden.message, hidden.duplicate]).toEqual(['An earlier request has the same invoice.', undefined]);
  expect(JSON.stringify(await colleague.listHistory(others.item))).not.toContain('FIN-2027-0001');
});
