import type { Epoch } from '../basics/activity.ts';

/** The access key id that may do anything, as `offlineEnvironment` sets it. Every other id names a role. */
export const ADMINISTRATOR = 'local';
/** The secret of every access key. Signatures are checked to catch mistakes, not to keep anyone out. */
export const SECRET_ACCESS_KEY = 'local';

export interface Caller {
  readonly role: string;
  readonly epoch: Epoch;
}

export type AwsService = (request: Request, caller: Caller) => Promise<Response>;

/** Reads `<access key id>/<date>/<region>/<service>/aws4_request`. */
export function parseCredential(credential: string): { role: string; service: string; scope: string[] } {
  const [role = '', ...scope] = credential.split('/');
  return { role, service: scope[2] ?? '', scope };
}
