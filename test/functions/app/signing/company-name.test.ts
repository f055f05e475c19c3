import { expect, it } from 'vitest';
import { answerPdfCall } from '../../../../functions/app/signing/pdf-tasks.ts';
import { readPdfText } from '../../../../functions/pdf/text/read.ts';
import { approved } from '../../pdf/approved-item.ts';
import { completed } from '../../pdf/completed-item.ts';
import { fonts } from '../../pdf/signing.ts';
import { pdfTextReader } from '../../pdf/text-reader.ts';

const services = {
  organisation: 'PT Induk',
  fonts: async () => fonts,
  files: { keep: async (bytes) => bytes },
  patienceMs: 1000,
};

it.each([
  ['approvalSheet', approved],
  ['certificate', completed],
])("heads the %s with the project's company, or else the organisation", async (task, content) => {
  async function textWith(companyName) {
    const { result } = await answerPdfCall(services, { task, input: { ...content, companyName } });
    return (await readPdfText(pdfTextReader(), result.file, 64_000)).text;
  }
  const own = await textWith('株式会社東京');
  expect(own).toContain('株式会社東京');
  expect(own).not.toContain('PT Induk');
  expect(await textWith(undefined)).toContain('PT Induk');
});
