export interface Sms {
  /** In E.164. */
  to: string;
  text: string;
}

/** `refused` is for good: the number is wrong. `taken` does not say that it arrived. */
export type SendSms = (sms: Sms) => Promise<'taken' | 'refused'>;
