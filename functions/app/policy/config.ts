import { QueueDepartment } from '../../contract/queues.ts';
import { queuesOfReader } from '../../domain/approval/read-queues.ts';
import { projectRolesOf } from '../../domain/directory/person.ts';
import { isListed } from '../../domain/directory/policy-roles.ts';
import { actorOf, isOperator } from '../../domain/directory/principal.ts';
import { seesAllItems } from '../../domain/items/guards.ts';
import { departmentChoicesOf } from '../../domain/policy/department-choices.ts';
import { calendarOf } from '../../domain/policy/policy.ts';
import type { Operation } from '../basics/call.ts';
import { enterProject } from '../directory/project-access.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { progressOf } from './rebuild-progress.ts';

export const getConfig: Operation<'getConfig'> = async (call, { params: { projectId } }) => {
  const principal = await enterProject(call, projectId);
  const policy = await readPolicy(call.tx, projectId);
  const { version, digest, template, fault, access } = policy;
  const person = principal.kind === 'person' ? principal.person : undefined;
  const privileged = isOperator(principal, projectId);
  const { members, groups } = access;
  return {
    ...policy,
    policy: version > 0 ? { version, digest, source: template ?? 'upload', error: fault } : undefined,
    rebuild: seesAllItems(principal, projectId) ? await progressOf(call.tx, projectId) : undefined,
    calendar: { ...policy.calendar, holidays: calendarOf(policy).holidays },
    departments: QueueDepartment.options,
    departmentChoices: departmentChoicesOf(policy),
    tiers: call.services.tiers,
    access: {
      fallback: access.fallback,
      memberCount: members.length,
      ...(privileged && { members, groups }),
    },
    viewer: {
      principal: actorOf(principal).id,
      privileged,
      seesAllItems: seesAllItems(principal, projectId),
      readerOf: queuesOfReader(principal, projectId, policy, call.tx.now),
      ...(person ? projectRolesOf(person, projectId) : { roles: [], departments: [] }),
      listed: person !== undefined && isListed(person, policy),
    },
  };
};
