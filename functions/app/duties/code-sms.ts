import { limits } from '../../contract/limits.ts';
import { isStillWanted } from '../../domain/codes.ts';
import { activeStepOf } from '../../domain/items/item.ts';
import { leadsToCode } from '../../domain/runs/invitation.ts';
import { readLocale } from '../locale.ts';
import { composeSms } from '../mail/compose.ts';
import type { Log } from '../ports/background.ts';
import type { SendSms } from '../ports/sms.ts';
import type { Store } from '../ports/store.ts';
import { codeFor } from '../secrets.ts';
import { takeMailReport } from '../signing/mail-reports.ts';
import { keys } from '../storage/keys.ts';
import type { WorkOf } from '../storage/records.ts';
import { Transaction } from '../storage/transaction.ts';
import type { Letterhead } from './letter-draft.ts';

export interface SmsServices extends Pick<Letterhead, 'organisation' | 'mac'> {
  store: Store;
  /** Absent where the deployment sends none. */
  sendSms?: SendSms;
  log: Log;
}

export async function sendCodeBySms(
  { store, sendSms, mac, organisation, log }: SmsServices,
  { itemId, signerId, nonce, language }: WorkOf<'sms'>,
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
