import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommanderError } from 'commander';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { policyCommand } from '../../../lib/cli/policy.ts';
import { inPackage } from '../../../lib/paths/package-root.ts';

const folder = mkdtempSync(join(tmpdir(), 'paraf-policy-'));
afterAll(() => rmSync(folder, { recursive: true }));

const finance = inPackage('templates', 'business-finance-expense-invoice.yaml');
const ringi = (amount) => JSON.stringify({ queue: 'fin-ringi', source: { fields: { amount } } });

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function check(...args) {
  const result = { exitCode: 0, stderr: '', json: undefined };
  const log = vi.spyOn(console, 'log').mockImplementation((text) => {
    result.json = JSON.parse(text);
  });
  const command = policyCommand();
  command.commands[0].exitOverride().configureOutput({
    writeErr: (text) => {
      result.stderr += text;
    },
  });
  try {
    await command.parseAsync(['check', ...args], { from: 'user' });
    return { ...result, exitCode: Number(process.exitCode ?? 0) };
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return { ...result, exitCode: error.exitCode };
  } finally {
    process.exitCode = undefined;
    log.mockRestore();
  }
}

const tryOn = (policy, item, ...args) => check(policy, '--item', saved('item.json', item), ...args);
const failure = (cause) => ({ exitCode: 1, json: undefined, stderr: expect.stringMatching(cause) });

describe('paraf policy check', () => {
  it('exits 0 for a valid policy, with its warnings', async () => {
    expect(await check(finance)).toMatchObject({
      exitCode: 0,
      json: { valid: true, errors: [], warnings: [{ field: 'access.fallback', line: expect.any(Number) }] },
    });
  });

  it('warns of a role that nobody is given, unless the file lists nobody', async () => {
    const routes = 'routes: [{ id: r, stages: [{ id: s, approvers: { roles: [finanse] } }] }]';
    const access = 'access: { members: [{ principal: a@example.com, roles: [finance] }] }';
    expect((await check(saved('roles.yaml', routes))).json.warnings).toEqual([]);
    expect((await check(saved('roles.yaml', `${routes}\n${access}`))).json.warnings).toMatchObject([
      { field: 'routes[0].stages[0].approvers.roles[0]', message: expect.stringContaining('"finanse"') },
    ]);
  });

  it('exits 1 for an invalid one, with line, path and cause, and tries no item', async () => {
    const { exitCode, json } = await tryOn(saved('bad.yaml', 'queues:\n  - id: a\n    slaHour: 3\n'), '{}');
    expect(exitCode).toBe(1);
    expect(json).toEqual({
      valid: false,
      digest: expect.any(String),
      errors: [
        {
          line: 3,
          field: 'queues[0].slaHour',
          code: 'key_unknown',
          params: { name: 'slaHour' },
          message: expect.stringContaining('"slaHour"'),
        },
      ],
      warnings: [],
    });
  });

  it('shows the checks and the route of an item', async () => {
    const { exitCode, json } = await tryOn(finance, ringi('１５万円'));
    expect(exitCode).toBe(0);
    expect(json.item.checks[0]).toMatchObject({ result: 'fail', evidence: { missing: ['purpose'] } });
    expect(json.item.route).toMatchObject({
      stages: [{ id: 'manager' }, { id: 'finance' }],
      skipped: [{ stepId: 'director', reason: 'amount gte 1000000 not met (value: 150000)' }],
      requiredApprovals: 2,
    });
  });

  it('shows the refusal of an item that cannot be routed', async () => {
    const { exitCode, json } = await tryOn(finance, ringi('1.000'));
    expect([exitCode, json.item.refusal.code, json.item.route]).toEqual([0, 'route_undetermined', undefined]);
  });

  it('gives the same answer for files saved on Windows', async () => {
    const onWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const policy = saved('windows.yaml', onWindows(`---\n${readFileSync(finance, 'utf8')}`));
    const { digest, item } = (await tryOn(finance, ringi(1))).json;
    expect((await tryOn(policy, onWindows(`${ringi(1)}\n`))).json).toMatchObject({ digest, item });
  });

  it("runs the manual's policy on the manual's item", async () => {
    const manual = readFileSync(inPackage('docs', 'policy.md'), 'utf8');
    const first = (language) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
    const item = JSON.stringify(JSON.parse(first('json')).item);
    const { json } = await tryOn(saved('manual.yaml', first('yaml')), item);
    expect(json).toMatchObject({ warnings: [], item: { route: { requiredApprovals: 2 } } });
  });

  it('says which currency it assumed, unless one is given', async () => {
    const rule = 'rules: [{ id: a, kind: amount, field: amount, min: 1 }]';
    const inTokyo = saved('tokyo.yaml', `timezone: Asia/Tokyo\n${rule}`);
    expect((await tryOn(inTokyo, ringi('¥1,000'))).json).toMatchObject({
      warnings: [{ field: 'currency', message: expect.stringContaining('JPY') }],
      item: { checks: [{ result: 'pass' }] },
    });
    const { json } = await tryOn(inTokyo, ringi('¥1,000'), '--currency', 'usd');
    expect([json.warnings, json.item.checks[0].policyId]).toEqual([[], 'policy.currency']);
    expect((await check(finance, '--currency', 'IDR')).json.errors).toMatchObject([{ field: 'currency' }]);
  });

  it('counts days from --at, in --timezone', async () => {
    const policy = saved('date.yaml', 'rules: [{ id: a, kind: date, field: day }]');
    const item = '{"source": {"fields": {"day": "2026/12/25"}}}';
    const evidenceOf = async (...args) =>
      (await tryOn(policy, item, '--at', '2026-12-24T16:00:00Z', ...args)).json.item.checks[0].evidence;
    expect(await evidenceOf()).toMatchObject({ leadDays: 1, timezone: 'Asia/Jakarta' });
    expect(await evidenceOf('--timezone', 'Asia/Tokyo')).toMatchObject({ leadDays: 0 });
    expect(await check(policy, '--at', 'today')).toEqual(failure(/Expected a time such as/));
  });

  it.each([
    ['is missing', () => join(folder, 'none'), 'There is no such file'],
    ['is a folder', () => folder, 'It is a folder'],
    ['is in Shift_JIS', () => saved('sjis', Buffer.from('23208c6f979d', 'hex')), 'It is not UTF-8'],
    ['is in UTF-16', () => saved('utf16', Buffer.from('\uFEFF{}', 'utf16le')), 'It is not UTF-8'],
    ['is too large', () => saved('large', ' '.repeat(2 ** 21)), 'It is over'],
  ])('names a file that %s', async (_, path, cause) => {
    expect(await check(path())).toEqual(failure(`the policy .*: ${cause}`));
    expect(await check(finance, '--item', path())).toEqual(failure(`the item .*: ${cause}`));
  });

  it.each([
    ['', /Expected JSON/],
    ['queue: fin-ringi', /Expected JSON/],
    ['[]', /Expected an object/],
    ['{"qeue": "fin-ringi"}', /qeue: .*no such field/],
    ['{"fields": {"amount": 1}}', /fields: .*no such field/],
    ['{"source": {"fields": {"amount": 12345678901234567890}}}', /source.fields.amount: .*too large/],
  ])('refuses the item %j', async (item, cause) => {
    expect(await tryOn(finance, item)).toEqual(failure(cause));
  });
});
