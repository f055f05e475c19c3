import type { Instant } from '../../../../contract/primitives.ts';
import type { Message } from '../message.ts';

export type Paragraph =
  | string
  /** A person's own words, set apart from ours under a caption that says whose they are. */
  | { caption: string; quote: string | undefined }
  | { button: string; link: string }
  | { before: string; code: string; after: string };

export interface Draft {
  /** Users' text comes last, where a long subject is cut. */
  subject: string;
  /** Whatever does not apply is left undefined. */
  paragraphs: (Paragraph | undefined)[];
  omitsGreeting?: boolean;
}

export interface Setting {
  organisation: string;
  /** In the reader's language and zone, with the zone named. */
  time(instant: Instant): string;
}

export type Messages = { [Kind in Message['kind']]: Extract<Message, { kind: Kind }> };

/** A one-time code by SMS. It has no title, which would show on a locked screen and make the message cost more. */
export interface CodeMessage {
  code: string;
  minutes: number;
  organisation: string;
}

/** All that one language has to say. A new kind of message does not compile until each language has it. */
export interface Wording {
  locale: string;
  greeting(name: string): string;
  /** The sentence between a button and the same link as plain text. */
  linkHint: string;
  number(ringiNumber: string): string;
  sms(message: CodeMessage): string;
  drafts: { [Kind in keyof Messages]: (message: Messages[Kind], setting: Setting) => Draft };
}
