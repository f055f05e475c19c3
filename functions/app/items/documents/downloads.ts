import type { DocumentRef } from '../../../contract/documents.ts';
import { limits } from '../../../contract/limits.ts';
import type { Download } from '../../../contract/primitives.ts';
import { notFound } from '../../../domain/basics/refusal.ts';
import { later } from '../../../domain/basics/time.ts';
import { showsVersion } from '../../../domain/items/document-refs.ts';
import { type DocumentVersion, viewOfDocument, viewOfVersion } from '../../../domain/items/documents.ts';
import { fileNameOf } from '../../../domain/items/file-names.ts';
import { documentOf } from '../../../domain/items/item.ts';
import type { Operation, SigningCall } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import { enterProject } from '../../directory/project-access.ts';
import { loadReadable } from '../situation.ts';
import { requireOwnVersion } from './access.ts';

export const getDocument: Operation<'getDocument'> = async (call, { params }) => {
  const { document, version } = await requireOwnVersion(
    call.tx,
    await enterProject(call, params.projectId),
    params,
  );
  return viewOfDocument(document, version);
};

export const downloadDocument: Operation<'downloadDocument'> = async (call, { params, query }) => {
  const principal = await enterProject(call, params.projectId);
  const { version } = await requireOwnVersion(call.tx, principal, { ...params, version: query.version });
  return downloadable(call, params.documentId, version.version);
};

export const downloadItemDocument: Operation<'downloadItemDocument'> = async (call, { params, query }) => {
  const { item } = await loadReadable(call, params);
  const held = documentOf(item, params.documentId);
  if (!held) throw notFound('document on this item');
  const version = query.version ?? held.current.version;
  if (!showsVersion(item, held, version)) throw notFound('version on this item');
  return downloadable(call, params.documentId, version);
};

export const downloadCertificate: Operation<'downloadCertificate'> = async (call, { params }) => {
  const { certificate } = (await loadReadable(call, params)).item;
  if (!certificate) throw notFound('certificate yet. It is made a moment after the run has passed');
  return finishedFile(call, certificate);
};

export async function finishedFile(call: SigningCall, ref: DocumentRef) {
  const version = await call.tx.require(keys.version(ref));
  return { name: ref.name, sha256: ref.sha256, ...(await downloadOf(call, version)) };
}

async function downloadable(call: SigningCall, documentId: string, number: number) {
  const version = await call.tx.get(keys.version({ documentId, version: number }));
  if (!version) throw notFound('version');
  return { ...viewOfVersion(version), ...(await downloadOf(call, version)) };
}

export async function downloadOf(
  { tx, services }: SigningCall,
  version: DocumentVersion,
): Promise<{ fileName: string; download: Download }> {
  const { file, pdf, origin } = version;
  // Only a file that we have inspected or made is given a type that a browser would open.
  const contentType = pdf || origin === 'certificate' ? 'application/pdf' : 'application/octet-stream';
  const fileName = fileNameOf(version);
  const url = await services.files.downloadUrl(file, { name: fileName, contentType });
  return { fileName, download: { url, expiresAt: later(tx.now, { minutes: limits.downloadMinutes }) } };
}
