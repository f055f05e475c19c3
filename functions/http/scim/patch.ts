import SCIMMY from 'scimmy';
import * as z from 'zod';
import { parseInput } from '../../domain/basics/json-input.ts';
import { badRequest, isObject } from './schemas.ts';

const Operation = z.object({
  // Entra capitalises it.
  op: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['add', 'remove', 'replace'])),
  path: z.string().max(500).optional(),
  value: z.unknown().optional(),
});
const Patch = z.object({ Operations: z.array(Operation).min(1) });

export type Operation = z.infer<typeof Operation> & { path: string };

/** Each with a path: one that has none becomes one for each attribute of its value. */
export function operationsIn(body: unknown): Operation[] {
  return parseInput(Patch, body, 'body').Operations.flatMap(({ op, path, value }) => {
    if (op !== 'remove' && value === undefined) throw badRequest('invalidValue', `"${op}" needs a value.`);
    if (path) return [{ op, path: withoutCoreSchema(path), value }];
    if (op === 'remove') throw badRequest('noTarget', '"remove" needs a path.');
    if (!isObject(value)) throw badRequest('invalidValue', 'Without a path, the value must be an object.');
    return Object.entries(value).map(([name, part]) => ({ op, path: withoutCoreSchema(name), value: part }));
  });
}

export function patchOf(operations: Operation[]): SCIMMY.Messages.PatchOp {
  return new SCIMMY.Messages.PatchOp({ schemas: [SCIMMY.Messages.PatchOp.id], Operations: operations });
}

function withoutCoreSchema(path: string): string {
  return path.replace(/^urn:ietf:params:scim:schemas:core:2\.0:\w+:/i, '');
}
