import { invalidField, Refusal } from '../../domain/basics/refusal.ts';
import { requireOpenInvitation, viewOfPerson } from '../../domain/directory/person.ts';
import type { Operation } from '../basics/call.ts';
import { partsOfToken } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import { administrator } from './administrator.ts';
import { bind } from './identify.ts';
import { mailInvitation, requirePersonById, savePerson } from './person-rows.ts';

export const invitePerson: Operation<'invitePerson'> = async (call, { params }) => {
  const { actor } = await administrator(call);
  const before = await requirePersonById(call.tx, params.personId);
  const person = mailInvitation(call.tx, before);
  await savePerson(call.tx, before, person, { action: 'person.invite', actor });
  return viewOfPerson(person);
};

export const acceptInvitation: Operation<'acceptInvitation'> = async (
  { tx, credential, services },
  { body },
) => {
  if (credential?.kind !== 'token')
    throw new Refusal('not_a_person', 'Sign in, and use your own access token.');
  const [personId, number] = (await partsOfToken(services.mac, 'person_invitation', body.token)) ?? [];
  if (!personId)
    throw invalidField('token', 'malformed', 'Expected the whole of what follows "#" in the mailed link');
  const [person, bound] = await Promise.all([
    requirePersonById(tx, personId),
    tx.get(keys.account(credential.id)),
  ]);
  if (bound?.personId === personId && person.active) return viewOfPerson(person);
  requireOpenInvitation(person, Number(number), tx.now);
  return viewOfPerson(await bind(tx, person, credential));
};
