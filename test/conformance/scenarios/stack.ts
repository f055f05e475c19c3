import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const STAMPS_SPENT = 4;

export interface Letter {
  subject: string;
  /** The plain text or the HTML. */
  body: string;
}

/** All that the scenarios know of the stack that they run against. */
export interface Stack {
  apiUrl: string;
  /** Someone who has signed in before, and has `operator.admin` and `meterai.manage`. */
  administrator: string;
  /** Each run stamps four documents. With a real provider, that is four units of job. */
  maySpendStamps: boolean;
  /** An address whose mail `mailTo` can read. No label comes twice. */
  addressOf(label: string): string;
  /** An access token of the account that has this address. */
  tokenOf(email: string): Promise<string>;
  /** All the mail that has arrived so far, oldest first. */
  mailTo(email: string): Promise<Letter[]>;
  /** Runs the sweep now. Without it, one scenario waits up to five minutes for the schedule. */
  sweep?(): Promise<void>;
}

/** The default export of the module that `PARAF_STACK` names. */
export async function operatorsStack(): Promise<Stack> {
  const path = process.env.PARAF_STACK;
  if (!path)
    throw new Error('Set PARAF_STACK to a module that describes the stack. See docs/conformance.md.');
  return (await import(pathToFileURL(resolve(path)).href)).default;
}
