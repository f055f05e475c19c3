import type { Check } from '../../contract/rules.ts';
import { duplicateMessage } from '../../domain/policy/checks/field-rules.ts';
import type { Reader } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { callerMayRead } from './situation.ts';

/** Names the item that a `unique` rule found, to a caller who may read it. */
export function withDuplicatesNamed(call: Reader, projectId: string, checks: Check[]): Promise<Check[]> {
  return Promise.all(
    checks.map(async (check) => {
      const { duplicateOf: itemId, fields } = check.evidence;
      if (typeof itemId !== 'string' || !Array.isArray(fields)) return check;
      const [{ number, title }, mayRead] = await Promise.all([
        call.tx.require(keys.item(itemId)),
        callerMayRead(call, { projectId, itemId }),
      ]);
      const duplicate = mayRead ? { number, title } : undefined;
      return { ...check, duplicate, message: duplicateMessage(fields.map(String), duplicate) };
    }),
  );
}
