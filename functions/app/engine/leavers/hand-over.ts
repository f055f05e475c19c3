import { type HandedOver, type HandOver, ResponsibilityKind } from '../../../contract/leavers.ts';
import { invalidField, Refusal } from '../../../domain/basics/refusal.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import { administrator } from '../../directory/administrator.ts';
import { requirePersonById } from '../../directory/person-rows.ts';
import { readMember } from '../../directory/project-policy.ts';
import { type Candidate, readCandidates } from './candidates.ts';
import { examine } from './responsibilities.ts';

/** Each move is a transaction of its own, and all must fit in one request's time. */
const movesPerCall = 20;

export const listResponsibilities: Operation<'listResponsibilities'> = async (call, { params, query }) => {
  const { tx } = call;
  await administrator(call);
  const person = await requirePersonById(tx, params.personId);
  const page = await readCandidates(tx, person, ResponsibilityKind.options, query);
  const entries = await Promise.all(
    page.entries.map(async (candidate) => {
      const member = await readMember(tx, candidate.projectId, person.id);
      const held = await examine[candidate.kind](call, candidate, member);
      return held ? [{ ...candidate, name: held.name, isShared: held.isShared }] : [];
    }),
  );
  return { ...page, entries: entries.flat() };
};

/** What has moved is no longer the person's, so a call that is repeated or begun again moves nothing twice. */
export const handOver: Operation<'handOver'> = async (call, { params: { personId }, body }) => {
  const { kinds = ['task', 'request'], cursor } = body;
  const leaver = await requireParties(call, personId, body);
  const page = await readCandidates(call.tx, leaver, kinds, { limit: movesPerCall, cursor });
  const entries: HandedOver[] = [];
  for (const candidate of page.entries) {
    const entry = await move(call, candidate, personId, body);
    if (entry) entries.push(entry);
  }
  return { ...page, entries };
};

async function requireParties(call: Call, personId: string, { successorId }: HandOver) {
  await administrator(call);
  const leaver = await requirePersonById(call.tx, personId);
  const successor = await call.tx.get(keys.person(successorId));
  if (!successor?.active || successorId === personId)
    throw invalidField('successorId', 'not_an_active_person', 'Expected another person, who is active');
  return leaver;
}

/** Hands over one responsibility. If that is refused, it stays as it was and the others still move. */
async function move(
  call: Call,
  candidate: Candidate,
  personId: string,
  request: HandOver,
): Promise<HandedOver | undefined> {
  let name: string | undefined;
  try {
    return await call.apart(async (own): Promise<HandedOver | undefined> => {
      await requireParties(own, personId, request);
      const member = (id: string) => readMember(own.tx, candidate.projectId, id);
      const [leaver, successor] = await Promise.all([member(personId), member(request.successorId)]);
      const held = await examine[candidate.kind](own, candidate, leaver);
      if (!held) return undefined;
      name = held.name;
      if (held.isShared) return { ...candidate, name, isShared: true, outcome: 'shared' };
      await held.moveTo({ leaver, successor, reason: request.reason });
      return { ...candidate, name, outcome: 'moved' };
    });
  } catch (error) {
    if (!(error instanceof Refusal) || name === undefined) throw error;
    return { ...candidate, name, outcome: 'refused', refusal: { code: error.code, detail: error.message } };
  }
}
