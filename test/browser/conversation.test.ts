import { expect, inject, it } from 'vitest';
import { expectSound, follow, openBrowser, press, see } from '../support/browser.ts';
import { setUpDepartments } from '../support/departments.ts';
import { openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, manager } = office;
const { signIn } = await openBrowser(office.origin);
await setUpDepartments(office);

it("holds a conversation with a department's agent, through a failed reply", async () => {
  const question = `Is the quotation of ${projectId} complete?`;
  const answer =
    '**No.** It lacks:\n\n- a date\n- [a stamp](https://example.com)\n\n![x](/x.png) <img src=x>';
  const page = await signIn(secretary, `/projects/${projectId}/queue?department=finance`);
  const box = page.getByLabel('Your message');
  await press(page, 'Talk to your agent');
  await press(page, 'Which requests are still open?');
  await expectSound(page, 'talk-box');
  await follow(page, 'Open conversation');
  await see(page, 'Your conversations');
  expect(await box.inputValue()).toBe('Which requests are still open?');
  expect((await secretary.api.listConversations({ projectId })).entries).toEqual([]);

  await control.scriptModel({ containing: question, count: 1, text: '', stopReason: 'content_filtered' });
  await box.fill(question);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Attach a file')]);
  await chooser.setFiles({ name: '見積書.txt', mimeType: 'text/plain', buffer: Buffer.from('Ten chairs') });
  await see(page, '見積書.txt');
  await press(page, 'Send');
  await see(page, 'A content filter stopped the answer.');
  await see(page, `Test ${projectId} · Finance · Assistant`);
  await expectSound(page, 'conversation-failed');

  await control.scriptModel({ containing: question, count: 1, text: answer, delaySeconds: 3 });
  await press(page, 'Send it again');
  await see(page, 'Assistant is writing a reply…');
  await box.fill('Thank you');
  await see(page, 'a stamp');
  expect(await page.getByRole('log').locator('a, img').count()).toBe(0);
  expect(JSON.stringify((await control.modelRequests(question)).at(-1))).toContain('Ten chairs');
  await expectSound(page, 'conversation');

  await press(page, 'New conversation');
  await see(page, 'Send or clear your message');
  await box.fill('');
  await press(page, 'New conversation');
  await see(page, new RegExp(`^Test ${projectId} · Finance$`));
  await follow(page, /^Is the quotation/);
  await see(page, 'a stamp');
  await follow(page, 'Department work');
  await page.waitForURL('**/queue?department=finance');
});

it('keeps the message when the department has no agent to take it', async () => {
  await admin.setAgent({ projectId, agentId: 'main', body: { name: 'Assistant', runs: 'outside' } });
  const visitor = { screen: 'phone', language: 'ja', dark: true };
  const page = await signIn(manager, `/projects/${projectId}/conversations?department=it`, visitor);
  await page.getByRole('textbox').fill('貸与の条件は？');
  await press(page, '送信');
  await page.getByRole('alert').waitFor();
  await expectSound(page, 'conversation-phone-ja');
  expect(await page.getByRole('textbox').inputValue()).toBe('貸与の条件は？');
});
