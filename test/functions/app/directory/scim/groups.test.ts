import { describe, expect, it, vi } from 'vitest';
import { limits } from '../../../../../functions/contract/limits.ts';
import { codeOf, idsIn } from '../../company.ts';
import { openDirectory } from './directory.ts';

const policyFor = (approvers, access?) =>
  JSON.stringify({
    queues: [{ id: 'misc' }],
    routes: [{ id: 'all', stages: [{ id: 'legal', approvers }] }],
    access,
  });
const byName = policyFor({ groups: ['Legal'] });
const byRole = policyFor({ roles: ['counsel'] }, { groups: { Legal: { roles: ['counsel'] } } });

async function openLegal(policy = byName) {
  const directory = await openDirectory({ policy });
  const { provision, entra, admin, hire } = directory;
  const [clerk, sari] = [await hire('clerk'), await provision('sari')];
  const groupId = await entra.addGroup('Legal', [sari.id]);
  await admin.addGroupToProject({ groupId });
  return { ...directory, clerk, sari, groupId };
}

describe.each([
  ['names a group', byName],
  ['asks for a role that a group gives', byRole],
])('a step that %s', (_, policy) => {
  it('tells its members before they have signed in, and is blocked as soon as the last has left', async () => {
    const { submit, clerk, sari, reasonsTold, entra, groupId, settle, stored } = await openLegal(policy);
    const item = await submit(clerk, { queue: 'misc' });
    expect(await reasonsTold(sari)).toHaveLength(1);
    expect(await idsIn(sari.listInbox())).toEqual([item.itemId]);
    await entra.removeMember(groupId, sari.id);
    await settle();
    expect((await stored(item)).blocked).toMatchObject({ code: 'no_approvers' });
  });

  it('is blocked at once when the group is deleted', async () => {
    const { submit, clerk, scim, groupId, settle, stored } = await openLegal(policy);
    const item = await submit(clerk, { queue: 'misc' });
    await settle();
    await scim.call('DELETE', `/Groups/${groupId}`);
    await settle();
    expect((await stored(item)).blocked).toMatchObject({ code: 'no_approvers' });
  });

  it('stays with the group when it is renamed, whoever takes its old name', async () => {
    const { submit, clerk, sari, entra, okta, groupId, provision, admin, settle, decide } =
      await openLegal(policy);
    const item = await submit(clerk, { queue: 'misc' });
    await entra.rename(groupId, 'Counsel');
    const budi = await provision('budi');
    const newer = await admin.addGroupToProject({ groupId: await okta.addGroup('Legal', [budi.id]) });
    await settle();
    expect(newer).toMatchObject({ name: 'Legal (2)', displayName: 'Legal' });
    expect(await idsIn(budi.listInbox())).toEqual([]);
    expect(await codeOf(decide(sari, item))).toBe('accepted');
  });
});

it('keeps a provisioned group at sign-in, and ends it although a sign-in named it too', async () => {
  const { sari, signIn, entryOf, passTime, entra, groupId } = await openLegal();
  await signIn(sari.externalId, 'Tokyo').getMe();
  expect((await entryOf(sari)).groups).toEqual(['Tokyo', 'Legal']);
  passTime(1);
  const namingBoth = signIn(sari.externalId, 'Tokyo', 'Legal');
  await namingBoth.getMe();
  await entra.removeMember(groupId, sari.id);
  await namingBoth.getMe();
  expect((await entryOf(sari)).groups).toEqual(['Tokyo']);
});

describe("a group's projects", () => {
  const memberIds = async (admin) => (await admin.listMembers()).entries.map(({ personId }) => personId);

  it('gain and lose its members, but not one who was added by hand or is in another such group', async () => {
    const { admin, entra, scim, provision, clerk, sari, groupId } = await openLegal();
    const budi = await provision('budi');
    await provision('clerk');
    await scim.patch(`/Groups/${groupId}`, {
      op: 'add',
      path: 'members',
      value: [{ value: clerk.id }, { value: budi.id }],
    });
    await admin.addGroupToProject({ groupId: await entra.addGroup('Staff', [budi.id]) });
    expect(await memberIds(admin)).toEqual([clerk.id, sari.id, budi.id]);
    expect(await codeOf(admin.removeMember({ personId: sari.id }))).toBe('member_by_group');

    expect(await admin.removeGroupFromProject({ groupId })).toMatchObject({ projects: [] });
    expect(await memberIds(admin)).toEqual([clerk.id, budi.id]);
    expect(await codeOf(sari.getProject())).toBe('not_found');
    expect(await codeOf(admin.removeMember({ personId: clerk.id }))).toBe('accepted');
    const { entries } = await admin.listProjectAudit({ query: { subjectId: sari.id } });
    expect(entries.map(({ action }) => action)).toEqual(['member.remove', 'member.set']);
  });

  it('fit one transaction at their limit', async () => {
    const { admin, scim, entra, sari, groupId, provision } = await openLegal();
    const join = async (index) => {
      const { id: projectId } = await admin.createProject({ body: { name: `P${index}`, currency: 'JPY' } });
      return admin.addGroupToProject({ groupId, projectId });
    };
    for (let index = 1; index < limits.projectsPerGroup; index += 1) await join(index);
    expect(await codeOf(join(0))).toBe('limit_exceeded');
    const budi = await provision('budi');
    await scim.patch(`/Groups/${groupId}`, { op: 'add', path: 'members', value: [{ value: budi.id }] });
    await entra.removeMember(groupId, sari.id);
    expect([(await budi.getMe()).projects.length, (await sari.getMe()).projects.length]).toEqual([
      limits.projectsPerGroup,
      0,
    ]);
  });
});

it('changes a group of thousands in requests that run out of time and are repeated', async () => {
  const { scim, admin, store } = await openDirectory();
  const members = [];
  for (let index = 0; index < 2000; index += 1)
    members.push({ value: (await scim.call('POST', '/Users', { userName: `p${index}@example.com` })).id });
  const { commit } = store;
  store.commit = (writes) => {
    vi.setSystemTime(Date.now() + 500);
    return commit(writes);
  };
  async function repeat(request) {
    const codes = [];
    do codes.push(await codeOf(request()));
    while (codes.at(-1) === 503);
    expect([codes[0], codes.at(-1)]).toEqual([503, 'accepted']);
  }
  const sizes = () => [store.ofType('groupMember').length, store.ofType('member').length];

  await repeat(() => scim.call('POST', '/Groups', { displayName: 'Everyone', members }));
  const [{ id: groupId }] = (await admin.listProvisionedGroups()).entries;
  const states = [];
  while (states.at(-1) !== 'joined')
    states.push((await admin.addGroupToProject({ groupId })).projects[0].state);
  expect([states[0], ...sizes()]).toEqual(['joining', 2000, 2000]);

  const halve = () =>
    scim.patch(`/Groups/${groupId}`, { op: 'replace', path: 'members', value: members.slice(1000) });
  await repeat(halve);
  const entries = store.ofType('audit').length;
  await halve();
  expect([...sizes(), store.ofType('audit').length]).toEqual([1000, 1000, entries]);

  await repeat(() => scim.call('DELETE', `/Groups/${groupId}`));
  expect([...sizes(), store.ofType('group').length]).toEqual([0, 0, 0]);
});
