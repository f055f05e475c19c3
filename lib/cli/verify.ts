import { readFile, stat } from 'node:fs/promises';
import { Command } from 'commander';
import { parseTrust } from '../../functions/evidence/trust.ts';
import { type Rejected, type VerifiedPack, verifyPack } from '../../functions/evidence/verify.ts';
import { print, printable, printJson } from './output/terminal.ts';
import { parseAuthorities } from './verify-authorities.ts';

interface Options {
  trust?: string[];
  json?: boolean;
}

/** How far into a file viewers look for a PDF's header. */
const HEADER_WINDOW = 1024;

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check an evidence pack or a signed PDF offline, against keys that you trust')
    .argument('<file>', 'an evidence pack (a zip file), or a PDF')
    .option(
      '--trust <file>',
      "the answer of GET /v1/trust, a pack's PEM public key, or a PDF's CA certificate; may be repeated",
      (path: string, earlier: string[] = []) => [...earlier, path],
    )
    .option('--json', 'print the verdict as JSON')
    .action(verify);
}

async function verify(path: string, { trust = [], json }: Options, command: Command): Promise<void> {
  const cannotRead = (what: string) => (error: Error) =>
    command.error(printable(`error: cannot read ${what}: ${error.message}`));
  async function readTrust<Entry>(parse: (file: Buffer) => Entry[] | Promise<Entry[]>): Promise<Entry[]> {
    const read = (name: string) =>
      readFile(name)
        .then(parse)
        .catch(cannotRead(`the trust file ${name}`));
    return (await Promise.all(trust.map(read))).flat();
  }

  async function asPdf(file: Buffer) {
    // The PDF library is large, so it is loaded only for a PDF.
    const { checkPdf } = await import('./verify-pdf.ts');
    return checkPdf(file, await readTrust(parseAuthorities));
  }

  async function asPack(file: Buffer) {
    if (trust.length === 0) command.error('error: an evidence pack needs --trust <file>');
    const evidenceKeys = await readTrust(async (keys) => (await parseTrust(keys.toString())).evidenceKeys);
    const verdict = await verifyPack(file, { evidenceKeys });
    return { verdict, lines: verdict.verified ? summaryOf(verdict) : failureOf(verdict) };
  }

  const isNamedPdf = /\.pdf$/i.test(path);
  const file = await readInput(path).catch(cannotRead(`the ${isNamedPdf ? 'PDF' : 'pack'} ${path}`));
  const { verdict, lines } = await (isPdf(file, isNamedPdf) ? asPdf(file) : asPack(file));
  if (json) printJson(verdict);
  else print(...lines);
  if (!verdict.verified) process.exitCode = 1;
}

/** Refuses a folder with a hint, since some browsers unzip a download automatically. */
async function readInput(path: string): Promise<Buffer> {
  if ((await stat(path)).isDirectory()) throw new Error('It is a folder. Zip it, and verify the zip.');
  return readFile(path);
}

/** Judged by content first, and then by name. A zip is never a PDF, though it may have one near its start. */
function isPdf(file: Buffer, isNamedPdf: boolean): boolean {
  const start = file.toString('latin1', 0, HEADER_WINDOW);
  return !start.startsWith('PK') && (isNamedPdf || start.includes('%PDF-'));
}

function summaryOf(pack: VerifiedPack): string[] {
  return [
    `Verified: item ${pack.itemId} of project ${pack.projectId}`,
    `  Status     ${pack.status}, as of ${pack.exportedAt}`,
    `  Bundles    ${pack.bundles}`,
    `  Root       ${pack.root}`,
    ...pack.keyIds.map((keyId) => `  Key        ${keyId}`),
    `  Documents  ${pack.documents.length}`,
    ...pack.documents.map((document) => `    ${document.path}`),
  ];
}

function failureOf({ code, at, message }: Rejected): string[] {
  return [`NOT VERIFIED: ${message}`, `  At    ${at}`, `  Code  ${code}`];
}
