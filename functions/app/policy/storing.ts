import { policyTemplates } from '../../contract/generated/templates.ts';
import type { SavedPolicy } from '../../contract/policies.ts';
import type { Project, TemplateId } from '../../contract/projects.ts';
import { notFound, Refusal } from '../../domain/basics/refusal.ts';
import type { Person } from '../../domain/directory/person.ts';
import { selfGrantsAfter } from '../../domain/directory/policy-roles.ts';
import { actorOfPerson, requirePerson } from '../../domain/directory/principal.ts';
import { seesAllItems } from '../../domain/items/guards.ts';
import { openPolicy } from '../../domain/policy/file/open-policy.ts';
import { readPolicyText, requireSound } from '../../domain/policy/file/read-policy.ts';
import type { Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { audit } from '../directory/audit.ts';
import { enterAsAdmin, enterProject } from '../directory/project-access.ts';
import { localeOf, readPolicy } from '../directory/project-policy.ts';
import { impactOf } from './impact.ts';
import { needOfChange, rebuildForPolicy } from './rebuild-start.ts';
import { warningsOf } from './warnings.ts';

export const listPolicyTemplates: Operation<'listPolicyTemplates'> = async () => ({
  entries: Object.values(policyTemplates),
});

export const setPolicy: Operation<'setPolicy'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  await enterAsAdmin(call, projectId);
  const [project, { version }] = await Promise.all([
    tx.require(keys.project(projectId)),
    readPolicy(tx, projectId),
  ]);
  if ((body.expectedVersion ?? version) !== version) {
    throw new Refusal(
      'stale_revision',
      `The policy is at version ${version}. Read it again before you replace it.`,
      { details: { version } },
    );
  }
  return storePolicy(tx, requirePerson(await call.principal()), project, body);
};

export async function storePolicy(
  tx: Transaction,
  author: Person,
  project: Project,
  { text = '', template }: { text?: string; template?: TemplateId },
): Promise<SavedPolicy> {
  const { id: projectId } = project;
  const reading = await readPolicyText(template ? policyTemplates[template].text : text, project);
  const { content } = requireSound(reading);
  const [before, locale] = await Promise.all([readPolicy(tx, projectId), localeOf(tx, project)]);
  const heading = { version: before.version + 1, digest: reading.digest, template };
  const stored = { ...locale, ...heading, content, selfGrants: [] };
  const savedBy = actorOfPerson(author);
  const saved = { ...heading, text: reading.text, savedBy, savedAt: tx.now };
  const opened = openPolicy(stored, project);
  const selfGrants = selfGrantsAfter(author, projectId, before, opened, tx.now);
  const after = { ...opened, selfGrants };
  const need = await needOfChange(tx, projectId, { before, after });

  // The policy's amounts were parsed in the project's currency, so that must not change meanwhile.
  tx.hold(keys.project(projectId));
  tx.put(keys.policy(projectId), { ...stored, selfGrants });
  await rebuildForPolicy(tx, projectId, need);
  tx.put(keys.policyVersion(projectId, heading.version), saved);
  const was = before.version > 0 ? { version: before.version, digest: before.digest } : undefined;
  audit(tx, {
    actor: savedBy,
    action: 'policy.set',
    subjectId: projectId,
    projectId,
    before: was,
    after: heading,
  });
  const [warnings, impact] = await Promise.all([
    warningsOf(tx, projectId, reading),
    impactOf(tx.store, projectId, after, need),
  ]);
  return { ...saved, warnings, impact };
}

export const getPolicy: Operation<'getPolicy'> = async (call, { params: { projectId }, query }) => {
  if (!seesAllItems(await enterProject(call, projectId), projectId)) {
    throw new Refusal(
      'not_authorised',
      "The policy's text is for operators and auditors. Its rules and routes are in the project's config.",
    );
  }
  const version = query.version ?? (await readPolicy(call.tx, projectId)).version;
  const saved = await call.tx.get(keys.policyVersion(projectId, version));
  if (!saved) throw notFound('policy version');
  return saved;
};
