import type { Actor } from '../../contract/primitives.ts';
import { notFound } from '../../domain/basics/refusal.ts';
import { principalUnder } from '../../domain/directory/policy-roles.ts';
import {
  actorOfPerson,
  type Principal,
  requireInProject,
  requireProjectAdmin,
} from '../../domain/directory/principal.ts';
import { requireOperator } from '../../domain/items/guards.ts';
import type { Call, Reader } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { readPolicy } from './project-policy.ts';

/** The caller, with the roles that the project's policy adds. */
export async function callerIn(call: Reader, projectId: string): Promise<Principal> {
  const [principal, policy] = await Promise.all([call.principal(), readPolicy(call.tx, projectId)]);
  return principalUnder(principal, projectId, policy);
}

export async function enterProject(call: Reader, projectId: string): Promise<Principal> {
  const [principal, project] = await Promise.all([
    callerIn(call, projectId),
    call.tx.get(keys.project(projectId)),
  ]);
  requireInProject(principal, projectId);
  if (!project) throw notFound('project');
  return principal;
}

export async function enterAsAdmin(call: Call, projectId: string): Promise<Actor> {
  return actorOfPerson(requireProjectAdmin(await enterProject(call, projectId), projectId));
}

export async function enterAsOperator(call: Call, projectId: string, attempted: string): Promise<Actor> {
  return actorOfPerson(requireOperator(await enterProject(call, projectId), projectId, attempted));
}
