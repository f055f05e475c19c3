export interface Sms {
  /** In E.164. */
  to: string;
  text: string;
}

/** `refused` is permanent: the number is wrong. `taken` means accepted for sending, and not that it arrived. */
export type SendSms = (sms: Sms) => Promise<'taken' | 'refused'>;
