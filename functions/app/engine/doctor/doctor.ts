import type { Finding } from '../../../contract/operations.ts';
import type { Log } from '../../basics/ports/background.ts';
import { type CheckServices, checks } from './checks.ts';

/** Runs every check. One that throws is reported as failed, and the others still run. */
export function examine(services: CheckServices, log: Log): Promise<Finding[]> {
  return Promise.all(
    Object.entries(checks).map(async ([check, make]): Promise<Finding> => {
      try {
        return { check, ...(await make(services)) };
      } catch (error) {
        log.error('A check could not be made', { check, error });
        const message = `This could not be checked (${error instanceof Error ? error.name : 'Error'}).`;
        return { check, result: 'failed', message, fix: "Read the doctor function's log." };
      }
    }),
  );
}
