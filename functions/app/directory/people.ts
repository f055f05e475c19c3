import type { Person } from '../../domain/directory/person.ts';
import { changePerson, newPerson, viewOfColleague, viewOfPerson } from '../../domain/directory/person.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import type { Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { partitions } from '../basics/storage/keys.ts';
import { mapPage, readPage } from '../basics/storage/paging.ts';
import { administrator } from './administrator.ts';
import { findByEmail, mailInvitation, requirePersonById, savePerson } from './person-rows.ts';
import { fillPositions } from './positions.ts';

export const createPerson: Operation<'createPerson'> = async (call, { body }) => {
  const { tx } = call;
  const { actor, grant } = await administrator(call);
  await fillPositions(tx, body.positions);
  const added = newPerson(newId('per'), body, grant);
  const person = body.invite === false ? added : mailInvitation(tx, added);
  await savePerson(tx, undefined, person, { action: 'person.create', actor });
  return viewOfPerson(person);
};

export const updatePerson: Operation<'updatePerson'> = async (call, { params, body }) => {
  const { tx } = call;
  const { actor, grant } = await administrator(call);
  const before = await requirePersonById(tx, params.personId);
  await fillPositions(tx, body.positions, before.holdings);
  const changed = changePerson(before, body, grant);
  // A new invitation voids the link that went to the old address.
  const isMisaddressed = changed.email !== before.email && before.invitation && !before.account;
  const person = isMisaddressed ? mailInvitation(tx, changed) : changed;
  await savePerson(tx, before, person, { action: 'person.update', actor });
  return viewOfPerson(person);
};

export const getPerson: Operation<'getPerson'> = async (call, { params }) => {
  const viewer = requirePerson(await call.principal());
  return viewOfColleague(await requirePersonById(call.tx, params.personId), viewer, call.tx.now);
};

export const listPeople: Operation<'listPeople'> = async (call, { query }) => {
  const viewer = requirePerson(await call.principal());
  const view = (person: Person) => viewOfColleague(person, viewer, call.tx.now);
  if (!query.email) return mapPage(await readPage(call.tx.store, partitions.people(), query), view);
  const person = await findByEmail(call.tx, query.email);
  return { entries: person ? [view(person)] : [] };
};
