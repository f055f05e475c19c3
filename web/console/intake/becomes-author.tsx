import { Notice } from '../../shared/ui/tones.tsx';
import { useSession } from '../basics/session/session.ts';
import { useEditWords } from '../items/dialogs/edit-words.ts';
import type { PanelProps } from '../items/item.ts';
import { useQueueOf } from '../policy/forms/queue-of.ts';

/** For a dialog that changes the content of someone else's request. */
export function BecomesAuthor({ item }: PanelProps) {
  const t = useEditWords();
  const myId = useSession().me.actor.id;
  const { config } = useQueueOf(item);
  if (!config || item.authorIds.includes(myId)) return null;
  const words = config.separationOfDuties ? 'becomesAuthor' : 'becomesAuthorOfRoute';
  return <Notice tone="warn">{t(words, { name: item.requestedBy.name })}</Notice>;
}
