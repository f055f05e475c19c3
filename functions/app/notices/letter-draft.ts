import type { Language } from '../../contract/primitives.ts';
import type { Item } from '../../domain/items/item.ts';
import type { Mail } from '../basics/mail-job.ts';
import type { Mac } from '../basics/ports/identity.ts';
import type { Letter } from '../basics/ports/mail.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import type { Message } from './mail/message.ts';

export interface Letterhead {
  organisation: string;
  /** Where staff work. */
  appUrl: string;
  /** Where outsiders sign. */
  signerUrl: string;
  mac: Mac;
}

export type About<Kind> = Extract<Mail, { about: Kind }>;

export interface Draft extends Pick<Letter, 'replyTo' | 'tracking'> {
  to: { name: string; email: string; language?: Language; browserLanguage?: Language };
  message: Message;
  /** The project whose language, zone and company it takes. Without one, the deployment's. */
  projectId?: string;
}

export async function replyAddressOf(tx: Transaction, item: Item): Promise<string | undefined> {
  const requester = await tx.require(keys.person(item.accountableId));
  return requester.active ? requester.email : undefined;
}
