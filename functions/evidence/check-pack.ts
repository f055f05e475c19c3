import { BrokenLink, requireJson } from './broken-link.ts';
import { checkBundle, type History, missingBundle } from './check-bundle.ts';
import { sha256Hex } from './digest.ts';
import { checkDocument, documentsNamedIn } from './documents.ts';
import { canonicalJson } from './encoding.ts';
import {
  bundleNumber,
  documentListSchema,
  fileNames,
  folderOf,
  type Head,
  headSchema,
  maxBytes,
  type PackedDocument,
} from './format.ts';
import { checkStatement, requireKnownVersion, type Signed } from './statement.ts';
import type { Trust } from './trust.ts';
import type { PackFiles } from './zip-reader.ts';

/** Checks that a trusted key signed the head, which says which item this is and where its history ends. */
export async function checkHead(files: PackFiles, trust: Trust): Promise<Head> {
  if (files.remaining().length === 0) throw new BrokenLink('empty', 'pack', 'The zip holds no files.');
  if (!files.has(fileNames.head)) {
    throw new BrokenLink(
      'head_missing',
      fileNames.head,
      `There is no ${fileNames.head}: this zip is not an evidence pack, or its head was removed.`,
    );
  }
  const signed = await takeSigned(files, fileNames.head, fileNames.headSignature);
  return checkStatement(headSchema, signed, fileNames.head, trust);
}

/** Every bundle that the head counts is there, under its own name, and follows the one before. */
export async function checkHistory(files: PackFiles, head: Head, trust: Trust): Promise<History> {
  const history: History = { itemId: head.itemId, projectId: head.projectId, bundles: [] };
  const folders = bundleFoldersIn(files);
  for (let sequence = 1; sequence <= head.count; sequence += 1) {
    const folder = folders.get(bundleNumber(sequence));
    if (!folder) throw missingBundle(sequence, head.count);
    const manifest = await takeSigned(
      files,
      `${folder}/${fileNames.manifest}`,
      `${folder}/${fileNames.manifestSignature}`,
    );
    const events = await files.take(`${folder}/${fileNames.events}`, maxBytes.events);
    const checked = await checkBundle({ manifest, events }, folder, history, trust);
    const sealedAs = folderOf(checked.manifest);
    if (folder !== sealedAs) {
      throw new BrokenLink(
        'bundle_misplaced',
        folder,
        `${folder} was renamed: it was sealed as ${sealedAs}.`,
      );
    }
    history.bundles.push(checked);
  }
  return history;
}

/** Every document version that an event names is there, with the hash that the event gave it. */
export async function checkDocuments(
  files: PackFiles,
  head: Head,
  history: History,
): Promise<PackedDocument[]> {
  const documents = await checkDocumentList(files, head, history);
  for (const document of documents) {
    if (!files.has(document.path)) {
      throw new BrokenLink(
        'document_missing',
        document.path,
        `Version ${document.version} of "${document.name}" is missing or was renamed.`,
      );
    }
    await checkDocument(await files.take(document.path, maxBytes.document), document);
  }
  return documents;
}

/** Refuses any file that the checks did not cover, since a reader would take it for verified. */
export function requireNothingElse(files: PackFiles): void {
  const [extra] = files.remaining();
  if (extra !== undefined) {
    throw new BrokenLink(
      'unexpected_file',
      extra,
      `${extra} is not part of the sealed evidence: it was added.`,
    );
  }
}

/** The bundles' folders by number. Where two folders have one number, the one with a manifest is taken. */
function bundleFoldersIn(files: PackFiles): Map<string, string> {
  const folders = new Map<string, string>();
  for (const path of files.remaining()) {
    const [, folder, number, name] = /^((\d+)-[^/]*)\/(.*)/.exec(path) ?? [];
    if (!folder || !number) continue;
    if (!folders.has(number) || name === fileNames.manifest) folders.set(number, folder);
  }
  return folders;
}

async function checkDocumentList(files: PackFiles, head: Head, history: History): Promise<PackedDocument[]> {
  const at = fileNames.documentList;
  const list = await files.take(at, maxBytes.documentList);
  if ((await sha256Hex(list)) !== head.documentsSha256) {
    throw new BrokenLink('document_list_mismatch', at, `${at} was changed after the head was signed.`);
  }
  const documents = requireJson(list, documentListSchema, at);
  const listed = documents.map(({ path: _path, ...reference }) => reference);
  if (canonicalJson(listed) !== canonicalJson(documentsNamedIn(history))) {
    throw new BrokenLink(
      'document_list_mismatch',
      at,
      `${at} does not list the documents that the events name.`,
    );
  }
  return documents;
}

async function takeSigned(files: PackFiles, path: string, signaturePath: string): Promise<Signed> {
  const message = await files.take(path, maxBytes.statement);
  // Another version may keep its signature elsewhere, or have a longer one.
  requireKnownVersion(message, path);
  return { message, signature: await files.take(signaturePath, maxBytes.signature) };
}
