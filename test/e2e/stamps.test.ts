import { X509Certificate } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { codeOf, outcomesOf } from '../support/acts.ts';
import { box, contract, stampBox } from '../support/office.ts';
import { openStampDesk } from '../support/stamp-desk.ts';

const { office, acts, peruri, topUp, serialsOf, signed } = await openStampDesk();
const { admin, control, secretary, manager, finance, steps } = office;

describe('the quota', () => {
  it('of three gives three stamps and two clean refusals to five confirmations at once', async () => {
    await topUp(3);
    const runs = await Promise.all(
      Array.from({ length: 5 }, () =>
        office.start(secretary, [steps.sign('manager'), steps.stamp('finance')]),
      ),
    );
    const prepared = [];
    for (const { item } of runs) {
      await acts.sign(manager, item);
      prepared.push({ ...item, body: { stampId: (await acts.prepare(finance, item)).stampId } });
    }
    await control.settle();
    const before = await Promise.all(runs.map(({ item }) => acts.read(item)));

    const outcomes = await outcomesOf(prepared.map((confirmation) => finance.api.confirmStamp(confirmation)));
    expect(outcomes).toEqual(['ok', 'ok', 'ok', 'quota_exhausted', 'quota_exhausted']);
    await control.settle();
    const after = await Promise.all(runs.map(({ item }) => acts.read(item)));
    expect(after.filter(({ status, stamp }) => status === 'done' && stamp)).toHaveLength(3);
    const refused = after.filter(({ stamp }) => !stamp);
    expect(refused).toHaveLength(2);
    for (const item of refused) expect(before).toContainEqual(item);
    expect(await admin.getBalance()).toMatchObject({ available: 0, reserved: 0, spent: 3 });
  });

  it('can be corrected, but not below nothing', async () => {
    await topUp(1000);
    expect(await codeOf(topUp(-1001))).toBe('invalid_request');
    expect(await topUp(-1000)).toMatchObject({ available: 0, spent: 3 });
  });

  it('takes an invoice once, however it is typed', async () => {
    const record = (reference: string, units = 5) => finance.api.topUp({ body: { units, reference } });
    expect(await outcomesOf(['PO 7', 'po7', 'ＰＯ７'].map((reference) => record(reference)))).toEqual([
      'already_exists',
      'already_exists',
      'ok',
    ]);
    expect(await finance.api.getReconciliation()).toMatchObject({
      result: 'differs',
      explanations: [
        { code: 'provider_has_fewer', count: 5, message: expect.stringContaining('the provider lacks: 5.') },
      ],
    });
    expect(await record('PO 7, cancelled', -5)).toMatchObject({ available: 0 });
  });

  it('is kept by those with meterai.manage', async () => {
    expect(await codeOf(manager.api.topUp({ body: { units: 1, reference: 'x' } }))).toBe('not_authorised');
    expect(await codeOf(manager.api.listLedger())).toBe('not_authorised');
    expect(await codeOf(manager.api.getReconciliation())).toBe('not_authorised');
  });
});

describe('preparing a stamp', () => {
  it('declares what the item says, unless told otherwise, and buys nothing', async () => {
    await topUp(1);
    const fields = { documentType: '4a', documentNumber: 'KW/2026/7', documentDate: '2026-11-30' };
    const { item } = await signed({ source: { fields } });
    expect((await acts.prepare(finance, item)).declaration).toEqual(fields);
    expect((await acts.prepare(finance, item, { documentNumber: '8' })).declaration).toEqual({
      ...fields,
      documentNumber: '8',
    });
    expect(
      await codeOf(acts.prepare(finance, item, { placement: { ...stampBox, ...box(0), width: 50 } })),
    ).toBe('placement_invalid');
    expect(await codeOf(acts.prepare(finance, item, { placement: { ...stampBox, width: 100 } }))).toBe(
      'placement_invalid',
    );
    expect(await admin.getBalance()).toMatchObject({ available: 1, reserved: 0 });

    const { stampId } = await acts.prepare(finance, item);
    await control.advanceClock(16 * 60);
    expect(await codeOf(finance.api.confirmStamp({ ...item, body: { stampId } }))).toBe('stamp_not_prepared');
    await acts.stamp(finance, item);
    expect((await peruri.books()).serials.at(-1)).toMatchObject({
      documentNumber: 'KW/2026/7',
      status: 'STAMP',
    });
  });
});

describe('a confirmed stamp', () => {
  it('is bought once, however often it is confirmed', async () => {
    await topUp(3);
    const { item } = await signed();
    const [one, two] = [await acts.prepare(finance, item), await acts.prepare(finance, item)];
    const outcomes = await outcomesOf(
      [one, one, two, two].map(({ stampId }) => finance.api.confirmStamp({ ...item, body: { stampId } })),
    );
    expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(1);
    await control.settle();
    expect(await serialsOf(item)).toHaveLength(1);
  });

  it('holds its item still, and is carried on by the sweep if its record is lost', async () => {
    const { item, documentId } = await signed();
    await control.settle();
    await control.dropStreamRecords({ containing: 'stamp.confirmed', count: 1 });
    await acts.stamp(finance, item);
    const { revision: expectedRevision } = await acts.read(item);
    const attempts = [
      acts.decide(secretary, item, 'cancel'),
      acts.decide(finance, item, 'send_back'),
      acts.decide(finance, item, 'reject'),
      acts.prepare(finance, item),
      secretary.api.updateItem({ ...item, body: { expectedRevision, title: 'Another' } }),
      office.upload(secretary, contract, documentId),
    ];
    expect(new Set(await outcomesOf(attempts))).toEqual(new Set(['stamp_in_progress']));

    await acts.pass(11 * 60);
    expect((await acts.read(item)).status).toBe('done');
    expect(await serialsOf(item)).toHaveLength(1);
  });

  it('ends the way back, and its document takes no second one', async () => {
    const { item, documentId } = await signed({}, [steps.approve('manager')]);
    await acts.stamp(finance, item);
    expect(await codeOf(acts.decide(manager, item, 'send_back'))).toBe('already_stamped');
    expect(await codeOf(office.upload(secretary, contract, documentId))).toBe('already_stamped');
    await acts.decide(manager, item, 'reject');

    const definitionId = await office.define([steps.sign('director'), steps.stamp('finance')]);
    const uploadedAgain = await office.upload(secretary, await acts.content(item, documentId));
    for (const id of [documentId, uploadedAgain.id]) {
      const next = await office.file(secretary, { source: { documents: [{ documentId: id }] } });
      expect(await codeOf(secretary.api.submitItem({ ...next, body: { definitionId } }))).toBe(
        'already_stamped',
      );
    }
  });
});

describe('downloads', () => {
  it("list a month's stamps for Excel, with Japanese intact and formulas inert", async () => {
    await topUp(1);
    await control.advanceClock(32 * 86_400);
    const { item } = await signed({ externalRef: '契約-髙橋' });
    await acts.stamp(finance, item, { documentNumber: '=1+1' });
    const { stamp } = await acts.read(item);
    const inJakarta = new Date(Date.parse(stamp.at) + 7 * 3_600_000).toISOString();
    const month = inJakarta.slice(0, 7);
    const { projectId } = office;

    const file = await finance.api.getStampReport({ query: { month } });
    expect(file).toMatchObject({ name: `stamps-${month}.csv`, type: 'text/csv' });
    const [heading, ...rows] = Buffer.from(await file.arrayBuffer())
      .toString()
      .trimEnd()
      .split('\r\n');
    expect(heading).toMatch(/^\uFEFFProject,/);
    expect(rows.map((row) => row.split(','))).toEqual([
      [
        ...[
          projectId,
          `Test ${projectId}`,
          inJakarta.slice(0, 19).replace('T', ' '),
          stamp.serial,
          item.itemId,
          '契約-髙橋',
        ],
        ...["'=1+1", '3', expect.stringMatching(/^\d{4}-\d\d-\d\d$/), finance.name, finance.id, '10000', ''],
      ],
    ]);
    const totals = await finance.api.getStampReport({ query: { month, projectId, rows: 'projects' } });
    expect(await totals.text()).toContain(`${projectId},Test ${projectId},1,10000`);
    expect(await codeOf(manager.api.getStampReport({ query: { month } }))).toBe('not_authorised');
    for (const wrong of [{ month: '2026-13' }, { timeZone: 'Bekasi' }, { projectId: 'none' }]) {
      expect(await codeOf(finance.api.getStampReport({ query: { month, ...wrong } }))).toBe(
        'invalid_request',
      );
    }
  });

  it("give anyone the CA's current certificate", async () => {
    const response = await fetch(`${office.origin}/v1/trust/authority.crt`);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/x-x509-ca-cert',
      'content-disposition': 'attachment; filename="authority.crt"',
    });
    const pem = await response.text();
    expect(new X509Certificate(pem).ca).toBe(true);
    expect(pem).toBe((await admin.getTrust()).signingAuthorities[0].certificate);
  });
});
