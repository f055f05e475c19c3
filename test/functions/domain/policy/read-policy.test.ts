import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { openPolicy } from '../../../../functions/domain/policy/file/open-policy.ts';
import { calendarOf } from '../../../../functions/domain/policy/policy.ts';
import { policyOf, read } from './trying.ts';

const sample = `version: 1
timezone: Asia/Tokyo
separationOfDuties: true
settlementSod: warn # a small office
queues:
  - id: trips
    department: sales # only a view
    name: { ja: 出張申請, en: Business trips }
    types: [expense, request]
    slaHours: 36
    defaultAgent: travel
rules:
  - id: trip.filled
    kind: required
    fields: [traveller, fare]
  - id: trip.fare
    kind: threshold # or amount
    field: fare
    warnAbove: 20000
    secondApproverAbove: 80000 # → two people
    max: 400000
    severity: warn
    blocking: false
    types: [expense]
    queues: [trips]
    label: { ja: 運賃, en: Fare }
    overrideOutcome: provisional
  - id: trip.days
    kind: date
    field: leaves
    notInPast: true
    minLeadDays: 0
    maxLeadDays: 90
    before: returns
  - id: trip.ticket
    kind: attachment
    min: 1
  - id: trip.words
    kind: forbiddenPhrases
    target: both
    phrases: [発券済み, seat is held]
routes:
  - id: trips
    name: { ja: 出張稟議, en: Trip approval }
    queues: [trips]
    stages:
      - id: chief
        name: { ja: 課長, en: Chief }
        approvers: { roles: [approver], departmentField: section }
        minApprovals: 1
        dueHours: 24
        onReturn: requester
        delegation: true
        escalation: { afterHours: 30, to: { roles: [board] } }
      - id: board
        when: [{ field: fare, gte: 250000 }]
        approvers: { principals: [device:77aa01] }
        onReturn: previous
access:
  fallback: any_approver
  members:
    - { principal: device:77aa01, name: 専務, email: senmu@example.co.jp, roles: [board], departments: [sales] }
  groups: # from the sign-in
    "role:chief@east": { roles: [approver], departments: [east] }
`;
const clean = await read(sample);
const errorsOf = async (text) =>
  (await read(text)).errors.map(({ line, field, message }) => `${line} ${field}: ${message}`).join('\n');

describe('a policy file', () => {
  it('loads as written', () => {
    expect(clean.errors).toEqual([]);
    expect(clean.sound.file).toMatchObject(parse(sample));
  });

  it.each(['queues', 'rules', 'routes', 'access', 'settlementSod'])('may hold %s alone', async (key) => {
    expect((await read({ [key]: parse(sample)[key] })).errors).toEqual([]);
  });

  it('has the same content and digest with a byte order mark, any line ends and a leading ---', async () => {
    for (const start of ['', '\uFEFF', '---\n', '\uFEFF--- \n']) {
      for (const end of ['\n', '\r\n', '\r']) {
        const { sound, digest } = await read((start + sample).replaceAll('\n', end));
        expect({ sound, digest }).toEqual({ sound: clean.sound, digest: clean.digest });
      }
    }
    expect((await read(sample.replace('36', '37'))).digest).not.toBe(clean.digest);
  });

  it.each([
    ['as JSON with tabs', JSON.stringify(parse(sample), null, '\t')],
    ['indented, after a byte order mark', `\uFEFF${sample.replace(/^/gm, '  ')}`],
    ['between a comment, --- and ...', `# Trips\n---\n${sample}...\n`],
    ['with a merge key', sample.replace('slaHours: 36', '<<: &usual { slaHours: 36 }')],
    ['with full-width digits', sample.replace('36', '３６').replace('version: 1', 'version: １')],
    ['with a quoted number and a leading zero', sample.replace('36', '"36"').replace('90', '090')],
    ['with yes and no', sample.replaceAll('true', 'yes').replace('false', 'No')],
  ])('is the same %s', async (_, text) => {
    expect((await read(text)).sound).toEqual(clean.sound);
  });

  it('takes digits as text where text is meant, and stores them so', async () => {
    const policy = await policyOf(`
      queues: [{ id: 2026, fields: [{ id: rate, type: select, options: [8, { id: 10 }] }] }]
      access: { members: [{ principal: a@example.com, departments: [101, 0102] }] }
      calendar: { closed: [2026/12/29, ２０２６年１２月３０日] }`);
    expect(policy.queues).toMatchObject([{ id: '2026', fields: [{ options: ['8', { id: '10' }] }] }]);
    expect(policy.access.members[0].departments).toEqual(['101', '0102']);
    expect(policy.calendar.closed).toEqual(['2026-12-29', '2026-12-30']);
  });

  it('reads a currency in full-width letters', async () => {
    expect((await read('currency: ＪＰＹ')).sound.file.currency).toBe('JPY');
  });

  it('keeps every digit of a bound', async () => {
    const { rules } = await policyOf('rules: [{ id: a, kind: amount, field: a, max: 9007199254740993 }]');
    expect(rules[0].max).toBe('9007199254740993');
  });

  it('takes a section whose entries are all commented out as empty', async () => {
    const policy = await policyOf('rules:\n  # - id: a\naccess:\n  members:\n');
    expect(policy).toMatchObject({ rules: [], access: { fallback: 'none', members: [] } });
  });

  it.each(['Asia/Tokyo', 'asia/tokyo', 'Japan'])("in the zone %s has Japan's holidays", async (timezone) => {
    expect(calendarOf(await policyOf({ timezone }))).toMatchObject({
      holidays: 'japan',
      timeZone: 'Asia/Tokyo',
    });
  });

  it('is refused past its size, also where aliases make it so', async () => {
    await expect(read(`# ${'あ'.repeat(90_000)}`)).rejects.toMatchObject({ code: 'too_large' });
    expect(await errorsOf(`a: &a ${'x'.repeat(100_000)}\nb: [*a, *a]`)).toContain('With its aliases');
  });
});

describe('a slip in a policy file', () => {
  it('in any key is named, with its line', async () => {
    const keys = [...sample.matchAll(/(?<=^[ -]*|[{,] )\w+(?=: |:\n)/gm)];
    expect(keys.length).toBeGreaterThan(80);
    for (const { 0: key, index } of keys) {
      const text = `---\n${sample.slice(0, index)}x${sample.slice(index)}`.replaceAll('\n', '\r\n');
      const line = sample.slice(0, index).split('\n').length + 1;
      expect(await errorsOf(text)).toMatch(
        new RegExp(`^${line} \\S*x${key}: There is no key "x${key}"`, 'm'),
      );
    }
  });

  it.each([
    [
      'department: sales',
      'department: shop',
      /^7 queues\[0].department: In "trips", "shop" is not one of secr/,
    ],
    [
      'kind: date',
      'kind: day',
      /^29 rules\[2].kind: In "trip.days", "day" is not one of required, threshold, amount/,
    ],
    ['id: trips', 'id: Trips', /^6 queues\[0].id: "Trips" is not an id/],
    ['max: 400000', 'max: 400.000', /^21 rules\[1].max: "400.000" may mean 400 or 400000/],
    ['max: 400000', 'max: 4000.000', /may mean 4000 or 4000000/],
    ['max: 400000', 'max:', /^21 rules\[1].max: Expected a number/],
    ['slaHours: 36', 'slaHours: 1.000', /^10 .*Expected a number, and found "1.000"/],
    ['gte: 250000', 'gte: 250,000', /^56 .*a comma ends a value/],
    ['roles: [board]', 'roles: board', /^54 .*Expected a list/],
    ['warn #', 'Warn #', /^4 settlementSod: "Warn" is not one of strict, warn/],
    ['version: 1', 'version: 2', /^1 version/],
    ['version: 1', 'calendar: { closed: [03/04/2026] }', /^1 calendar.closed\[0]: Expected a date/],
    ['    slaHours', '\tslaHours', /^10 policy: Tabs/],
    ['    slaHours', '\u3000\u3000slaHours', /^10 .*full-width or no-break space/m],
    ['slaHours: 36', 'slaHours：36', /^10 .*full-width colon/],
    ['slaHours: 36', 'slaHours:36', /^10 .*space after the colon/],
    ['出張申請, en', '出張申請\n      en', /^8 .*comma inside/],
    ['version: 1', '```yaml\nversion: 1', /^1 .*backticks/],
    ['defaultAgent: travel', 'slaHours: 1', /^11 policy: Map keys must be unique/],
    ['rules:', '---\nrules:', /^12 policy: A policy is one YAML document/],
  ])('%#: %s, written as %j, is explained', async (right, wrong, explanation) => {
    expect(await errorsOf(sample.replace(right, wrong))).toMatch(explanation);
  });

  it('that leaves nothing, or an endless alias, is explained', async () => {
    expect(await errorsOf('# Nothing yet\n')).toContain('The file is empty');
    expect(await errorsOf('a: &a [*a]')).toContain('An alias may not hold itself');
  });

  it('of any kind gives located errors, or a policy that opens again once stored', async () => {
    const piece = fc.constantFrom('', ...'[]{}:-#&*!"\n\t 0あ', 'null', '<<: ');
    const property = fc.asyncProperty(fc.nat(sample.length), fc.nat(30), piece, async (at, length, typed) => {
      const { sound, errors } = await read(sample.slice(0, at) + typed + sample.slice(at + length));
      if (sound) expect(openPolicy({ currency: 'JPY', content: sound.content }).fault).toBeUndefined();
      else expect(errors[0].line).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
