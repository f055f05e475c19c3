import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { issueCertificate } from '../../../../functions/app/engine/certify.ts';
import { openContract, outsider } from '../outsiders.ts';

/** A request whose subflow has a subflow, which the director approves. The manager then signs. */
async function open() {
  const contract = await openContract(['manager']);
  const { admin, clerk, director, send, submit, settle, stored, decide } = contract;
  const define = async (...steps) => (await admin.createDefinition({ body: { name: 'Review', steps } })).id;
  const inner = await define({ kind: 'approve', name: 'Check', approverPositionIds: ['director'] });
  const middle = await define({ kind: 'subflow', name: 'Tax', definitionId: inner });
  const placement = { page: 1, x: 10, y: 10, width: 130, height: 50 };
  const definitionId = await define(
    { kind: 'subflow', name: 'Legal', definitionId: middle },
    { kind: 'sign', name: 'Sign', approverPositionIds: ['manager'], placement },
  );
  const { id: documentId } = await clerk.finishUpload(
    await send(clerk, 'a.pdf', '%PDF', { kind: 'signable' }),
  );
  const source = { fields: { amount: 1_000_000 }, documents: [{ documentId }] };
  const item = await submit(clerk, { title: 'Order', source }, { definitionId, copies: [outsider('bank')] });
  await settle();
  const childOf = async (parent) => ({ itemId: (await stored(parent)).run.children[0].itemId });
  const child = await childOf(item);
  await decide(director, await childOf(child), 'approve', { comment: 'Between us' });
  await settle();
  return { ...contract, item, child };
}

it("puts a subflow's approvers on the certificate, and their comments on the staff's alone", async () => {
  const { manager, item, store, services, stored, mailTo, contents } = await open();
  await manager.sendSignatureCode(item);
  const code = /code is (\d{6})/.exec((await mailTo(manager)).at(-1).text)[1];
  const { revision: expectedRevision, documents } = await stored(item);
  await manager.signItem({
    ...item,
    body: { code, expectedRevision, documentSha256: documents[0].current.sha256 },
  });
  await transact(store, async (tx) => {
    const passed = await tx.require(keys.item(item.itemId));
    await issueCertificate(tx, services.pdf, passed, passed.run);
  });

  const actsIn = ({ sha256 }) => JSON.parse(contents.get(sha256)).acts;
  expect(actsIn((await stored(item)).certificate)).toMatchObject([
    {
      kind: 'approve',
      stepName: 'Legal / Tax / Check',
      name: 'director',
      position: 'Director',
      comment: 'Between us',
    },
    { kind: 'sign', name: 'manager' },
  ]);
  const [{ result }] = store.ofType('invitation');
  expect(actsIn(result.certificate).map(({ name, comment }) => [name, comment])).toEqual([
    ['director', undefined],
    ['manager', undefined],
  ]);
});

it("gives the amount once in a search's CSV, and names each child's parent", async () => {
  const { operator, item, child } = await open();
  const rows = parse(await operator.getItemsCsv(), { bom: true, columns: true });
  const orders = rows.filter(({ Title }) => Title === 'Order');
  expect(
    orders.map((row) => [row['Subflow of item'], row.Amount + row['Other amount, as entered']]).sort(),
  ).toEqual(
    [
      ['', '1000000'],
      [item.itemId, ''],
      [child.itemId, ''],
    ].sort(),
  );
});
