import { limits } from '../../contract/limits.ts';
import { activeStepOf } from '../../domain/items/item.ts';
import { isStillWanted } from '../../domain/signing/codes.ts';
import { leadsToCode } from '../../domain/signing/invitation.ts';
import type { Log } from '../basics/ports/background.ts';
import type { SendSms } from '../basics/ports/sms.ts';
import { codeFor } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { JobOf } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { Transaction } from '../basics/storage/transaction.ts';
import { readLocale } from '../policy/locale.ts';
import { takeMailReport } from '../signing/mail-reports.ts';
import type { Letterhead } from './letter-draft.ts';
import { composeSms } from './mail/compose.ts';

export interface SmsServices extends Pick<Letterhead, 'organisation' | 'mac'> {
  store: Store;
  /** Absent where the deployment sends none. */
  sendSms?: SendSms;
  log: Log;
}

export async function sendCodeBySms(
  { store, sendSms, mac, organisation, log }: SmsServices,
  { itemId, signerId, nonce, language }: JobOf<'sms'>,
): Promise<void> {
  const tx = new Transaction(store);
  const [challenge, item, invitation] = await Promise.all([
    tx.get(keys.challenge(itemId, signerId)),
    tx.require(keys.item(itemId)),
    tx.require(keys.invitation(signerId)),
  ]);
  if (!isStillWanted(challenge, nonce, tx.now) || !leadsToCode(invitation, item, tx.now)) return;
  if (!sendSms) return log.warn('A code was not sent, since SMS has been turned off', { itemId });

  const { companyName = organisation } = await readLocale(tx, item.projectId);
  const message = { code: await codeFor(mac, nonce), minutes: limits.codeMinutes, organisation: companyName };
  const outcome = await sendSms({
    to: challenge.to.address,
    text: composeSms(language ?? invitation.language, message),
  });
  if (outcome === 'taken') return;

  log.warn('An SMS was refused', { itemId });
  const awaited = activeStepOf(item)?.visit.invitation;
  if (awaited?.id !== signerId) return;
  await takeMailReport(store, { invitationId: signerId, sending: awaited.sending, outcome: 'sms_refused' });
}
