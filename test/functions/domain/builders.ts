import { fixAudiences } from '../../../functions/domain/approval/audiences.ts';
import { Refusal } from '../../../functions/domain/basics/refusal.ts';
import { later } from '../../../functions/domain/basics/time.ts';
import { joinProject, newPerson } from '../../../functions/domain/directory/person.ts';
import { actorOfPerson } from '../../../functions/domain/directory/principal.ts';
import { reviewStep } from '../../../functions/domain/engine/opening.ts';
import { fileItem } from '../../../functions/domain/intake/filing.ts';
import { optionsFor } from '../../../functions/domain/intake/start-options.ts';
import { submit } from '../../../functions/domain/intake/submit.ts';
import { applyChange } from '../../../functions/domain/items/transition.ts';
import { openPolicy } from '../../../functions/domain/policy/file/open-policy.ts';
import { blankPolicy } from '../../../functions/domain/policy/policy.ts';
import { compileSteps } from '../../../functions/domain/policy/workflows/steps.ts';

export const longAgo = '2026-01-01T00:00:00.000Z';
export const now = '2026-06-01T20:00:00.000Z';
export const afterFiling = '2026-06-01T20:00:01.000Z';
export const grant = { grantedBy: 'admin', grantedAt: longAgo };

/** ceo above director, above manager and finance. */
export const lines = [
  { positionId: 'ceo', ...grant },
  { positionId: 'director', reportsTo: 'ceo', ...grant },
  { positionId: 'manager', reportsTo: 'director', ...grant },
  { positionId: 'finance', reportsTo: 'director', ...grant },
];

export const noPolicy = openPolicy(
  blankPolicy({ currency: 'IDR', timezone: 'Asia/Jakarta', language: 'en' }),
);

export const pdf = {
  pages: [{ count: 1, box: [0, 0, 600, 800], rotation: 0 }],
  signatures: 1,
  validSignatures: 1,
  marks: [],
};
export const subject = { documentId: 'doc', version: 1, name: 'a.pdf', sha256: 'a'.repeat(64) };

export function person(id: string, positionId?: string, details = {}, place = {}) {
  const positions = positionId ? [{ positionId }] : [];
  return joinProject(
    newPerson(id, { name: id, email: `${id}@example.com`, positions, ...details }, grant),
    'project',
    place,
    grant,
  );
}

export const requester = person('requester');
export const step = (kind: string, positionId: string, rest = {}) => ({
  kind,
  name: kind,
  approverPositionIds: [positionId],
  ...rest,
});

export function staffOf(...people) {
  return { people, lines, superiors: ['director', 'ceo'].map((id) => ({ kind: 'position', id, name: id })) };
}

export function as(who, item, overrides = {}) {
  return { item, principal: { kind: 'person', person: who }, lines, now: afterFiling, ...overrides };
}

export async function applied(item, change) {
  return (await applyChange(item, change, actorOfPerson(requester), afterFiling)).item;
}

export async function underReview(
  steps,
  { by = requester, fields = {}, staff = staffOf(), submission = {}, document = pdf } = {},
) {
  const actor = actorOfPerson(by);
  const filing = {
    id: 'item',
    projectId: 'project',
    requestedBy: actor,
    filedBy: actor,
    accountableId: by.id,
  };
  const attachment = {
    document: { kind: 'signable', firstVersion: 1, start: subject, current: subject },
    evidence: [subject],
  };
  const filed = await applied(
    undefined,
    fileItem(filing, { title: 'Title', source: { fields } }, [attachment], now),
  );
  const definition = {
    id: 'definition',
    version: 1,
    name: 'Definition',
    onFinish: 'done',
    steps: compileSteps(steps),
  };
  const named = (audiences) =>
    fixAudiences(
      audiences,
      { item: filed, requester: by, members: [], policy: noPolicy, lines, now },
      {},
    ).map((one) => ({
      ...one,
      name: one.id,
    }));
  const options = optionsFor(filed, { steps: definition.steps, allSteps: definition.steps }, submission);
  const runSteps = definition.steps.map((one) => {
    const id = options.assignments.find(({ stepId }) => stepId === one.id)?.recommendedId;
    const escalation = one.escalation && { ...one.escalation, to: named(one.escalation.to) };
    return {
      ...one,
      audiences: named(one.audiences),
      escalation,
      recommended: id && { kind: 'person', id, name: id },
    };
  });
  const plan = {
    pinned: { definition, skipped: [], onFinish: 'done' },
    steps: runSteps,
    options,
    staff,
    subject: { documentId: 'doc', pdf: document, file: { size: 1000 } },
  };
  return applied(
    filed,
    submit(filed, plan, { hasStampProvider: true, tiers: ['internal'] }, as(by, filed).now),
  );
}

export const hoursOn = (hours: number) => later(afterFiling, { hours });

export function review(item, people = [], at = afterFiling) {
  return reviewStep(item, { staff: staffOf(...people), freshInvitationId: 'invitation', now: at });
}

export function refusalOf(rule: () => unknown) {
  try {
    rule();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  return undefined;
}
