import * as z from 'zod';
import { Department } from './audiences.ts';
import { spellAddress } from './email-address.ts';
import { limits } from './limits.ts';
import { FieldId, Id, line } from './primitives.ts';
import { Role } from './projects.ts';

const some = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).min(1).max(limits.audiencesPerStep);

/** A directory id or an email. One that names nobody is a warning, since people come and go. */
export const PrincipalName = z.string().overwrite(spellAddress).pipe(line(254));

export const Approvers = z
  .strictObject({
    roles: some(Role),
    departments: some(Department).meta({ description: 'Each role, in each of these.' }),
    departmentField: FieldId,
    principals: some(PrincipalName),
    positions: some(Id),
    groups: some(line(128)),
    manager: z.boolean(),
    chosen: z.boolean(),
    anyApprover: z.boolean(),
  })
  .partial()
  .meta({ id: 'Approvers' });
export type Approvers = z.infer<typeof Approvers>;

export const Forwardable = z.enum(['upwards', 'any']).meta({
  description: "To which positions a policy's approval stage may be forwarded. By default upwards.",
});
