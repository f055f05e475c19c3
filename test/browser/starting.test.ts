import { describe, expect, inject, it } from 'vitest';
import { uploadDocument } from '../../lib/client/index.ts';
import { photograph, scenes } from '../functions/pdf/photographs.ts';
import { actsOf } from '../support/acts.ts';
import { confirm, expectSound, openBrowser, openTab, pathOf, press, see } from '../support/browser.ts';
import { chooseFile, mailboxOf } from '../support/ceremony.ts';
import { box, contract, openOffice } from '../support/office.ts';

const { signIn } = await openBrowser(inject('origin'));

const words = {
  submitAction: ['Submit', 'Ajukan', '申請する'],
  submit: ['Submit', 'Ajukan', '申請'],
  subject: ['Document to sign', 'Dokumen yang ditandatangani', '署名する文書'],
  unsignable: [
    'scan.pdf cannot be signed.',
    'scan.pdf tidak dapat ditandatangani.',
    '「scan.pdf」には署名できません。',
  ],
  changeSteps: ['Change the steps', 'Ubah langkah', 'ステップを変更'],
  next: ['Continue', 'Lanjut', '次へ'],
  changedName: [
    'Custom steps: Based on Test',
    'Langkah khusus: Berdasarkan Test',
    '個別ステップ：「Test」の変更版',
  ],
  flow: ['Flow', 'Diagram alur', 'フロー図'],
  sign: ['Sign', 'Tanda tangani', '署名する'],
  draw: ['Draw', 'Gores', '手書き'],
  upload: ['Upload', 'Unggah', '画像'],
  choosePicture: ['Choose a picture', 'Pilih gambar', '画像を選ぶ'],
  dot: ['A dot is not a signature.', 'Titik bukan tanda tangan.', '点だけでは署名になりません。'],
  noSignature: ['No signature can be seen', 'Tanda tangan tidak terlihat', '署名を読み取れません'],
  sendCode: ['Email me a code', 'Kirim kode ke email saya', '確認コードをメールで受け取る'],
  newVersion: ['Show the new version', 'Tampilkan versi terbaru', '最新の内容を表示'],
  signed: ['Signed document', 'Dokumen bertanda tangan', '署名済み文書'],
  download: [/^Download/, /^Unduh/, /ダウンロード/],
  correct: ['Correct a signer', 'Perbaiki penanda tangan', '社外署名者を訂正'],
  bounced: ['Their mail server refused it', 'Ditolak server email penerima', '先方のサーバーが受信を拒否'],
  field: ['Field', 'Isian', '項目'],
  unknownField: [/No form has this field/, /Tidak ada formulir/, /どのフォームにもありません/],
};

describe.each(['en', 'id', 'ja'] as const)('in %s', (language) => {
  const index = ['en', 'id', 'ja'].indexOf(language);
  const t = (name) => words[name][index];

  async function expectSoundAtBothWidths(page, name, inView) {
    for (const width of [360, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      await inView.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await expectSound(page, `starting-${name}-${width}-${language}`);
    }
  }

  it('signs an attached PDF with changed steps and a photograph, and saves it as signed', async () => {
    const office = await openOffice(inject('origin'));
    const { projectId, secretary, manager, steps } = office;
    const acts = actsOf(office);
    const attach = async (name, content) => ({
      documentId: (await uploadDocument(secretary.api, { projectId, kind: 'attachment', name, content })).id,
    });
    const documents = [
      await attach('scan.pdf', contract.subarray(0, 1500)),
      await attach('契約書.pdf', Buffer.concat([contract, Buffer.from('<p>Done</p>'.repeat(200))])),
    ];
    const item = await office.file(secretary, { source: { documents } });
    const definitionId = await office.define([{ ...steps.sign('manager'), placement: box(0) }]);

    const desk = await signIn(secretary, pathOf(item), { language });
    await press(desk, t('submitAction'));
    const start = desk.getByRole('dialog').first();
    await start.getByRole('combobox').first().selectOption(definitionId);
    await start.getByLabel(t('subject')).selectOption({ label: 'scan.pdf' });
    await see(start, t('unsignable'));
    expect(await start.getByRole('button', { name: t('submit'), exact: true }).isDisabled()).toBe(true);
    await expectSoundAtBothWidths(desk, 'unsignable', start.getByText(t('unsignable')).first());
    await start.getByLabel(t('subject')).selectOption({ label: '契約書.pdf' });
    await press(start, t('changeSteps'));
    await press(desk, t('next'));
    await expect.poll(() => desk.getByRole('dialog').count()).toBe(1);
    await confirm(start, t('submit'));
    await openTab(desk, t('flow'));
    await see(desk, t('changedName'));
    await expectSoundAtBothWidths(desk, 'changed-name', desk.getByText(t('changedName')));

    const page = await signIn(manager, pathOf(item), { language });
    const dialog = page.getByRole('dialog');
    const sendCode = dialog.getByRole('button', { name: t('sendCode') });
    await press(page, t('sign'));
    await openTab(page, t('draw'));
    await dialog.getByRole('tabpanel').locator('canvas').click();
    await see(dialog, t('dot'));
    expect(await sendCode.isDisabled()).toBe(true);
    await expectSoundAtBothWidths(page, 'dot', dialog.getByText(t('dot')));

    await openTab(page, t('upload'));
    await chooseFile(page, t('choosePicture'), 'a.jpg', photograph({ mark: 'none', light: 'shadow' }).file);
    await see(dialog, t('noSignature'));
    const scene = ['black ink under a hard shadow', 'a sheet on a wooden desk', 'a red seal under a shadow'][
      index
    ];
    await chooseFile(page, t('choosePicture'), 'b.jpg', photograph(scenes[scene]).file);
    await dialog.getByRole('tabpanel').locator('img').waitFor();

    const { revision } = await acts.read(item);
    await secretary.api.updateItem({
      ...item,
      body: { expectedRevision: revision, title: 'Another agreement' },
    });
    await secretary.api.submitItem({ ...item, body: {} });
    // The page may have seen the change by itself, and then the button is disabled already.
    await sendCode.dispatchEvent('click');
    const newVersion = dialog.getByRole('button', { name: t('newVersion') });
    await newVersion.waitFor();
    expect(await sendCode.isDisabled()).toBe(true);
    await office.control.settle();
    const mails = await office.control.mail({ to: manager.email });
    expect(mails.filter(({ text }) => /(?<![\w-])\d{6}(?![\w-])/.test(text))).toEqual([]);
    await expectSoundAtBothWidths(page, 'stale', newVersion);
    await confirm(dialog, t('newVersion'));

    await press(page, t('sign'));
    await sendCode.click();
    await dialog.locator('[name="code"]').waitFor();
    await dialog.locator('[name="code"]').fill(await mailboxOf(office, manager.email).code());
    await confirm(dialog, t('sign'));
    expect((await acts.read(item)).signatures).toMatchObject([{ mark: { kind: 'image' } }]);

    await desk.goto(pathOf(item));
    for (const name of [t('signed'), t('download')]) {
      const saving = desk.waitForEvent('download');
      await desk.getByRole('button', { name }).last().click();
      expect((await saving).suggestedFilename()).toBe('契約書-signed.pdf');
    }
  });

  it('puts correcting first once an invitation has bounced', async () => {
    const office = await openOffice(inject('origin'));
    const contacts = [{ slot: 'client', name: 'Siti', email: office.newEmail('bounce'), placement: box(0) }];
    const { item } = await office.start(office.secretary, [office.steps.outside()], {}, { contacts });
    await office.control.settle();
    const page = await signIn(office.secretary, pathOf(item), { language });
    const first = page.getByRole('main').getByRole('button').first();
    await expect.poll(() => first.innerText()).toBe(t('correct'));
    await see(page, t('bounced'));
    await expectSoundAtBothWidths(page, 'bounce', first);
  });

  it('opens a workflow whose field no form has, says so there, and offers the real ones', async () => {
    const office = await openOffice(inject('origin'));
    const { admin, projectId, steps } = office;
    const definitionId = await office.define([
      { ...steps.approve('manager'), when: [{ field: 'amuont', gte: 5 }] },
    ]);
    const text =
      'queues: [{ id: bills, name: Bills, department: finance, fields: [{ id: amount, type: amount }] }]';
    await admin.setPolicy({ projectId, body: { text } });
    const designer = await office.hire('Designer', { permissions: ['workflow.design'] });
    const page = await signIn(designer, `/projects/${projectId}/workflows/saved/${definitionId}`, {
      language,
    });
    await page.getByRole('main').locator('summary').first().click();
    const field = page.getByLabel(t('field'), { exact: true });
    await see(page.getByRole('group').filter({ has: field }).last(), t('unknownField'));
    await expectSoundAtBothWidths(page, 'condition', field);
    await field.selectOption('amount');
    expect(await field.locator('option').allInnerTexts()).toEqual(['amount']);
    await expect.poll(() => page.getByText(t('unknownField')).count(), { timeout: 20_000 }).toBe(0);
  });
});
