import { verifyPack } from '../../../functions/evidence/verify.ts';
import { inspectPdf } from '../../../functions/pdf/inspection/inspect.ts';
import { itemsOf, type RunRecord } from '../record.ts';

const noFile = new Uint8Array();

/** Each history was sealed unasked, its pack verifies up to its last transition, and its PDF has just its marks. */
export async function* unsoundPacks(record: RunRecord) {
  for (const { id, title, evidenceRoot, run } of itemsOf(record)) {
    const name = `${title} (${id})`;
    const state = record.sealing[id]?.state;
    if (state !== 'verified') yield `${name}: its stored evidence is ${state}`;
    const verdict = await verifyPack(record.packs[id] ?? noFile, record.trust);
    if (!verdict.verified) yield `${name}: its pack fails with ${verdict.code}`;
    else if (verdict.root !== evidenceRoot) yield `${name}: its pack ends elsewhere`;

    if (!run?.subjectId) continue;
    const { signatures, validSignatures, stampSerial } = (await inspectPdf(record.subjects[id] ?? noFile))
      .facts;
    if (signatures !== run.signatures.length || validSignatures !== signatures)
      yield `${name}: ${validSignatures} of its PDF's ${signatures} signatures are valid, and it records ${run.signatures.length}`;
    if (stampSerial !== run.stamp?.serial) yield `${name}: its PDF has another stamp than it records`;
  }
}
