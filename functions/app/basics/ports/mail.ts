import type { MailReport } from '../../../domain/signing/invitation.ts';

/** Ids that go with a mail, and come back in each report on its delivery. */
export type Tracking = Omit<MailReport, 'outcome'>;

export interface Letter {
  to: string;
  /** Shown beside the deployment's address. */
  senderName: string;
  subject: string;
  text: string;
  html?: string;
  replyTo?: string;
  tracking?: Tracking;
}

export type SendMail = (letter: Letter) => Promise<void>;
