import { actorOfPerson, requirePermission } from '../../domain/directory/principal.ts';
import type { Call } from '../basics/call.ts';

export async function administrator(call: Call) {
  const person = requirePermission(await call.principal(), 'operator.admin');
  return { actor: actorOfPerson(person), grant: { grantedBy: person.id, grantedAt: call.tx.now } };
}
