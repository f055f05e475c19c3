import type { StampDeclaration, StampOrder } from '../../app/basics/ports/stamp-provider.ts';

/* The bodies of Peruri's calls. The spellings are Peruri's own. */

export function uploadRequest(file: Uint8Array, fileName: string, token: string): FormData {
  const form = new FormData();
  form.set('file', new Blob([file as Uint8Array<ArrayBuffer>], { type: 'application/pdf' }), fileName);
  form.set('token', token);
  return form;
}

export function serialRequest(fileId: string, declaration: StampDeclaration) {
  return {
    isUpload: true,
    idfile: fileId,
    namadoc: declaration.documentType,
    namafile: declaration.fileName,
    nodoc: declaration.documentNumber,
    tgldoc: declaration.documentDate,
    snOnly: false,
  };
}

export function redeclarationRequest(declaration: StampDeclaration) {
  return {
    nodoc: declaration.documentNumber,
    namadoc: declaration.documentType,
    namafile: declaration.fileName,
  };
}

export function stampRequest(order: StampOrder, token: string) {
  const [left, bottom, right, top] = order.rectangle;
  return {
    docId: order.fileId,
    onPrem: false,
    src: `/sharefolder/doc_${order.fileId}.pdf`,
    dest: `/sharefolder/final_${order.fileId}.pdf`,
    spesimenPath: `/sharefolder/${order.image}`,
    refToken: order.serial,
    jwToken: token,
    profileName: 'emeteraicertificateSigner',
    certificatelevel: 'NOT_CERTIFIED',
    docpass: '',
    location: 'Indonesia',
    reason: order.reason,
    visLLX: left,
    visLLY: bottom,
    visURX: right,
    visURY: top,
    visSignaturePage: order.page,
    ...(order.isRepeat && { retryFlag: '1' }),
  };
}
