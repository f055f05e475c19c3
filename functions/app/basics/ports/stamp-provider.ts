import type { Declaration } from '../../../contract/stamps.ts';
import type { PdfRectangle } from '../../../domain/items/page-geometry.ts';
import type { IssuedSerial } from '../../../domain/stamps/stamp.ts';
import type { ProviderBalance } from './operations.ts';

export type StampDeclaration = Declaration & { fileName: string };

export type SerialAnswer =
  | ({ outcome: 'issued' } & IssuedSerial)
  /** The provider said no, or was certainly never reached: nothing was bought. */
  | { outcome: 'refused'; cause: string }
  /** No usable answer came, so a unit may have been bought. */
  | { outcome: 'unknown'; cause: string };

export interface StampOrder extends IssuedSerial {
  fileId: string;
  page: number;
  rectangle: PdfRectangle;
  reason: string;
  isRepeat: boolean;
}

export type StampAnswer =
  /** With the file's address, if that is not the usual one. */
  | { outcome: 'stamped'; fileUrl?: string }
  /** Asking again cannot help. */
  | { outcome: 'refused'; cause: string };

export type RedeclarationAnswer = { outcome: 'redeclared' } | { outcome: 'refused'; cause: string };

/** A method throws if the call is worth repeating. `buySerial` never throws, and must never be repeated. */
export interface StampProvider {
  upload(file: Uint8Array, fileName: string): Promise<{ fileId: string }>;
  buySerial(fileId: string, declaration: StampDeclaration): Promise<SerialAnswer>;
  /** Points an unused serial at another document. */
  redeclare(serial: string, declaration: StampDeclaration): Promise<RedeclarationAnswer>;
  stamp(order: StampOrder): Promise<StampAnswer>;
  isStamped(serial: string): Promise<boolean>;
  download(fileId: string, fileUrl?: string): Promise<Uint8Array>;
  balance(): Promise<ProviderBalance>;
}
