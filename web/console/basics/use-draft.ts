import { useRef, useState } from 'react';
import type { SentCommand } from '../../shared/commands/attempt.ts';
import { useSession } from './session/session.ts';
import { readDraft, writeDraft } from './session/stored-drafts.ts';

/** Paraf remembers an idempotency key for a day. After that, sending the command again could repeat it. */
const keyLifeMs = 23 * 3_600_000;

interface Kept<Values> {
  /** Only those that were touched. */
  values: Partial<Values>;
  sent?: SentCommand & { at: number };
}

/**
 * A form's values, kept for the person until they are sent or discarded. Give the result to `Form` as its `draft`.
 * The values are stored as JSON, so change `name` when their shape changes. Key the component by whatever is in `name`.
 */
export function useDraft<Values extends object>(name: string, initial: Values) {
  const personId = useSession().me.actor.id;
  const [first] = useState(() => readDraft<Kept<Values>>(personId, name));
  const [kept, setKept] = useState<Kept<Values>>(first ?? { values: {} });
  const [isRestored, setRestored] = useState(first !== undefined);
  // Written at once, since a form may be gone by the time that its answer comes.
  const latest = useRef(kept);

  function keep(next: Kept<Values>): void {
    latest.current = next;
    setKept(next);
    const isBlank = Object.entries(next.values).every(
      ([member, value]) => value === initial[member as keyof Values],
    );
    writeDraft(personId, name, isBlank && !next.sent ? undefined : next);
  }
  return {
    typed: { ...initial, ...kept.values } as Values,
    change: (changes: Partial<Values>) =>
      keep({ ...latest.current, values: { ...latest.current.values, ...changes } }),
    isRestored,
    discard() {
      keep({ values: {} });
      setRestored(false);
    },
    sent: kept.sent && Date.now() - kept.sent.at < keyLifeMs ? kept.sent : undefined,
    keepSent: (sent: SentCommand | undefined) =>
      keep({ ...latest.current, sent: sent && { at: Date.now(), ...sent } }),
  };
}
