import type { SubstituteWarning } from '../../contract/leavers.ts';
import { invalidField } from '../../domain/basics/refusal.ts';
import { type Person, viewOfPerson } from '../../domain/directory/person.ts';
import { actorOfPerson, requirePermission, requirePerson } from '../../domain/directory/principal.ts';
import {
  generalWarningsOf,
  newPeriodsOf,
  projectWarningsOf,
  syncAbsentees,
  setSubstitutes as withSubstitutes,
} from '../../domain/directory/substitution.ts';
import type { Operation } from '../basics/call.ts';
import { addJob } from '../basics/jobs.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { putAccount } from './accounts.ts';
import { requirePersonById, savePerson } from './person-rows.ts';
import { readMember } from './project-policy.ts';

export const setPreferences: Operation<'setPreferences'> = async (call, { body }) => {
  const person = { ...requirePerson(await call.principal()), ...body };
  call.tx.put(keys.person(person.id), person);
  return viewOfPerson(person);
};

export const setSubstitutes: Operation<'setSubstitutes'> = async (call, { params: { personId }, body }) => {
  const { tx } = call;
  const principal = await call.principal();
  const caller = requirePerson(principal);
  if (caller.id !== personId) requirePermission(principal, 'operator.admin');
  const before = await requirePersonById(tx, personId);
  const after = withSubstitutes(before, body.substitutes, { grantedBy: caller.id, grantedAt: tx.now });

  for (const id of new Set([...before.substitutes, ...after.substitutes].map((one) => one.personId))) {
    const substitute = await tx.get(keys.person(id));
    const index = body.substitutes.findIndex((one) => one.personId === id);
    const isNew = !before.substitutes.some((one) => one.personId === id);
    if (!substitute || (isNew && !substitute.active)) {
      throw invalidField(`substitutes[${index}].personId`, 'not_an_active_person');
    }
    const pointing = syncAbsentees(after, substitute, tx.now);
    tx.put(keys.person(id), pointing);
    putAccount(tx, pointing);
  }
  for (const period of newPeriodsOf(before, after, tx.now)) {
    const notBefore = period.from > tx.now ? period.from : undefined;
    addJob(tx, { kind: 'absence', absenteeId: personId, period }, { notBefore });
  }
  await savePerson(tx, before, after, { action: 'person.substitutes', actor: actorOfPerson(caller) });
  return { ...viewOfPerson(after), warnings: await warningsAbout(tx, after) };
};

async function warningsAbout(tx: Transaction, absentee: Person): Promise<SubstituteWarning[]> {
  const ids = absentee.substitutes.filter(({ until }) => tx.now < until).map(({ personId }) => personId);
  const warnings = [...new Set(ids)].flatMap((personId) => [
    tx.require(keys.person(personId)).then((substitute) => generalWarningsOf(absentee, substitute)),
    ...absentee.memberships.map(async ({ projectId }) => {
      const [member, { id, name }] = await Promise.all([
        readMember(tx, projectId, personId),
        tx.require(keys.project(projectId)),
      ]);
      return projectWarningsOf(member, { id, name }, tx.now);
    }),
  ]);
  return (await Promise.all(warnings)).flat();
}
