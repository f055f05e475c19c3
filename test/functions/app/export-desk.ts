import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { doSealerJob } from '../../../functions/app/records/sealer-jobs.ts';
import { newSigner, trusting } from '../evidence/signers.ts';
import { openRingi } from './ringi.ts';

export const sha256Of = (bytes) => createHash('sha256').update(bytes).digest('hex');
export const rowsIn = (bytes, delimiter = ',') =>
  parse(Buffer.from(bytes), { bom: true, columns: true, delimiter });
export const december = { dateFrom: '2026-12-01', dateTo: '2026-12-31' };

/** The ringi company with an auditor, and a sealer that keeps its files in memory. */
export async function openExportDesk(options) {
  const company = await openRingi(options);
  const { store, services, contents, clerk } = company;
  const signer = await newSigner();
  const kept = new Map();
  const evidence = Object.assign(services.evidence, {
    keepBundle: async (_name, bytes) => bytes,
    async keepExportFile({ fileId }, content) {
      const chunks = [];
      for await (const chunk of content) chunks.push(chunk);
      const bytes = Buffer.concat(chunks);
      kept.set(fileId, bytes);
      return { size: bytes.length, sha256: sha256Of(bytes) };
    },
    readExportFile: async ({ fileId }) => kept.get(fileId),
    exportFileUrl: async ({ fileId }) => fileId,
  });
  const sealer = {
    store,
    evidence,
    files: { read: async ({ sha256 }) => Buffer.from(contents.get(sha256)) },
    signer: async () => signer,
    evidenceKeys: async () => [signer.key],
    log: { error() {} },
  };
  const auditor = await company.hire('auditor', { roles: ['auditor'] });
  const jobs = () => store.ofType('duty').filter(({ work }) => work.kind === 'export');
  const takeStep = (job = jobs()[0]) => doSealerJob(sealer, job.id);
  const start = async (body = december) => ({ exportId: (await auditor.startExport({ body })).id });

  async function finish(path) {
    while (jobs().length > 0) await takeStep();
    return auditor.getExport(path);
  }

  async function attach(name, text, options) {
    return (await clerk.finishUpload(await company.send(clerk, name, text, options))).id;
  }

  return {
    ...company,
    auditor,
    sealer,
    trust: trusting(signer),
    jobs,
    takeStep,
    start,
    finish,
    attach,
    exportOf: async (body) => finish(await start(body)),
    download: (file) => kept.get(file.download.url),
    /** `files` maps names to texts. */
    async invoice(title, { files = {}, queue = 'ringi', ...fields } = {}) {
      const documents = [];
      for (const [name, text] of Object.entries(files))
        documents.push({ documentId: await attach(name, text) });
      const source = { documents, fields: { date: '2026-12-25', amount: 5, ...fields } };
      return company.submit(clerk, { queue, title, source });
    },
  };
}
