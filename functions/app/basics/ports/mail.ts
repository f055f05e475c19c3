import type { MailReport } from '../../../domain/signing/invitation.ts';

/** Comes back with each report on the mail. */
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
