import { afterAll, expect, it } from 'vitest';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { choose, confirm, expectSound, openBrowser, press, see } from '../support/browser.ts';
import { startTestCloud } from '../support/cloud.ts';
import { openOffice } from '../support/office.ts';
import { asEntra, scimAt } from '../support/scim.ts';

// The token is the whole deployment's, so this file has its own.
const cloud = await startTestCloud();
afterAll(cloud.stop);
const { admin, projectId } = await openOffice(cloud.origin);
const { signIn } = await openBrowser(cloud.origin);

it('makes the SCIM token, puts a group in a project, shows what came, and revokes the token', async () => {
  const page = await signIn(sampleAdministrator, '/admin?tab=provisioning');
  const dialog = page.getByRole('dialog');
  await see(page, 'No group has come by SCIM yet');
  await expectSound(page, 'admin-provisioning-empty');
  await press(page, 'Make a token');
  await press(dialog, 'Make a token');
  const scim = scimAt(cloud.origin, await dialog.getByRole('textbox').inputValue());
  const entra = asEntra(scim);
  const managerId = await entra.addUser({ name: 'Rina Sato', email: 'rina@example.com' });
  const id = await entra.addUser({
    name: 'Agus',
    email: 'agus@example.com',
    department: '法務部',
    managerId,
  });
  await entra.addGroup('Legal', [id]);

  await page.reload();
  await see(page, 'Name in policies: Legal');
  await see(page, '1 group');
  await press(page, 'Projects');
  await dialog.getByText(`Test ${projectId}`, { exact: true }).click();
  await expectSound(page, 'admin-provisioning-projects');
  await confirm(dialog, 'Save');
  await expectSound(page, 'admin-provisioning');
  expect((await admin.listMembers({ projectId })).entries.map(({ personId }) => personId)).toContain(id);

  await confirm(await choose(page, 'More for SCIM token', 'Revoke'), 'Revoke');
  await see(page, 'Make a token');
  await expect(scim.get('/Users')).rejects.toMatchObject({ status: '401' });

  await page.getByRole('tab', { name: 'People' }).click();
  await see(page, /Department: 法務部 · Manager: Rina Sato · Groups: Legal/);
});
