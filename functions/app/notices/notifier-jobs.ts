import { limits } from '../../contract/limits.ts';
import { later } from '../../domain/basics/time.ts';
import { runJob } from '../basics/jobs.ts';
import type { Mail } from '../basics/mail-job.ts';
import type { SendMail } from '../basics/ports/mail.ts';
import type { Job, JobOf } from '../basics/storage/row-contents.ts';
import { Transaction, transact } from '../basics/storage/transaction.ts';
import { type AccountServices, followEmail, givePassword } from '../directory/password-accounts.ts';
import { type SmsServices, sendCodeBySms } from './code-sms.ts';
import { spreadBalanceNotice, spreadEndpointNotice, spreadNotice } from './fan-out.ts';
import type { Letterhead } from './letter-draft.ts';
import { letterFor } from './letters.ts';
import { recordLostMail } from './lost-mail.ts';

export interface NotifierServices extends Letterhead, SmsServices, AccountServices {
  sendMail: SendMail;
}

export function doNotifierJob(services: NotifierServices, jobId: string): Promise<void> {
  return runJob(services.store, jobId, async (job) => {
    const { work } = job;
    if (work.kind === 'mail') await send(services, job, work.mail);
    else if (work.kind === 'accountEmail') await followEmail(services, work.personId);
    else if (work.kind === 'sms') await sendCodeBySms(services, work);
    else if (work.kind === 'notice') await giveNotice(services, job, work);
    else if (work.kind === 'endpointNotice') await spreadEndpointNotice(services.store, jobId, work);
    else if (work.kind === 'balanceNotice') await spreadBalanceNotice(services.store, jobId, work);
    else throw new Error(`The notifier was given a ${work.kind} job.`);
  });
}

function giveNotice(services: NotifierServices, job: Job, work: JobOf<'notice'>): Promise<void> {
  const { invitationId } = work.notice;
  return invitationId
    ? send(services, job, { about: 'signing_withdrawn', invitationId })
    : spreadNotice(services.store, job.id, work);
}

async function send(services: NotifierServices, job: Job, mail: Mail): Promise<void> {
  const tx = new Transaction(services.store);
  if (later(job.createdAt, { days: limits.invitationDays }) <= tx.now) {
    await transact(services.store, (own) => recordLostMail(own, mail));
    return services.log.error('A mail was given up', { jobId: job.id, about: mail.about });
  }
  const letter = await letterFor(tx, services, mail);
  if (!letter) return;
  if (mail.about === 'person_invitation')
    await givePassword(services, { email: letter.to, invitedAt: job.createdAt });
  await services.sendMail(letter);
}
