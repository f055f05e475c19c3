import type { BlockCode } from '../../../contract/blocks.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Staff } from '../../approval/staffing.ts';
import { andThen, block, type Progress, unblock, unchanged } from '../../items/change.ts';
import { type Item, withVisit } from '../../items/item.ts';
import { envelopeOf } from '../envelope.ts';
import { departedSignerOf, nameSigners } from './signers.ts';

/** Orders a psre step's envelope, or checks that the one that is out still goes to the right people. */
export function reviewEnvelope(
  item: Item,
  { staff, freshEnvelopeId: id, now }: { staff: Staff; freshEnvelopeId: string; now: Instant },
): Progress & { asked?: string[] } {
  const envelope = envelopeOf(item);
  if (envelope) {
    const asked = envelope.signers.flatMap(({ personId }) => personId ?? []);
    // An envelope is not dropped before the provider has answered, since a lost answer would then go unnoticed.
    const stopped = envelope.sentAt ? stopForDepartedSigner(item, staff, now) : undefined;
    return stopped ?? { ...unchanged(item), asked };
  }
  const named = nameSigners(item, staff, now);
  if ('unnamed' in named) return block(item, 'envelope_signer_unclear', now, named.unnamed.name);
  const { signers } = named;
  const ordered: Progress = {
    item: withVisit(item, { envelope: { id, signers } }),
    events: [{ type: 'envelope.ordered', envelopeId: id, signers }],
  };
  return andThen(ordered, unblock);
}

export function stopForDepartedSigner(item: Item, staff: Staff, now: Instant): Progress | undefined {
  const departed = departedSignerOf(item, staff, now);
  return departed && dropEnvelope(item, 'envelope_signer_changed', now, departed.name);
}

/** Takes the envelope off the visit, which makes a job void it at the provider. */
export function dropEnvelope(item: Item, code: BlockCode, now: Instant, cause: string): Progress {
  return block(withVisit(item, { envelope: undefined }), code, now, cause);
}
