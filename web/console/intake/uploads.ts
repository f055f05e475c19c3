import { type ParafClient, type Schemas, uploadDocument } from 'paraf/client';

export async function upload(
  api: ParafClient,
  projectId: string,
  file: File,
  target: Omit<Schemas['NewUpload'], 'name'>,
) {
  const content = new Uint8Array(await file.arrayBuffer());
  return uploadDocument(api, { projectId, name: file.name, content, ...target });
}
