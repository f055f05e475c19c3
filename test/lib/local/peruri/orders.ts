import type {
  StampDeclaration,
  StampOrder,
  StampProvider,
} from '../../../../functions/app/basics/ports/stamp-provider.ts';

export const declaration: StampDeclaration = {
  documentType: '3',
  documentNumber: 'PKS/001',
  documentDate: '2026-03-04',
  fileName: 'perjanjian.pdf',
};

/** Uploads a file and buys its serial. */
export async function prepareOrder(provider: StampProvider, file: Uint8Array): Promise<StampOrder> {
  const { fileId } = await provider.upload(file, declaration.fileName);
  const answer = await provider.buySerial(fileId, declaration);
  if (answer.outcome !== 'issued') throw new Error(answer.cause);
  const { serial, image } = answer;
  return { fileId, serial, image, page: 1, rectangle: [180, 752, 250, 822], reason: 'Duty', isRepeat: false };
}
