import { useBlockWords } from '../../shared/refusals/blocks.ts';
import { Notice } from '../../shared/ui/tones.tsx';
import type { PanelProps } from '../items/item.ts';
import { useLinkWords } from '../signing/link-words.ts';

const mailCauses = ['bounced', 'soft_bounced', 'complained', 'given_up'] as const;

export function Block({ item: { blocked } }: PanelProps) {
  const [wordsOf, linkWords] = [useBlockWords(), useLinkWords()];
  if (!blocked) return null;
  const mailCause = mailCauses.find((cause) => cause === blocked.cause);
  const { message, remedy } = wordsOf(blocked.code);
  return (
    <Notice tone="bad" title={message}>
      <p>{remedy}</p>
      {mailCause && <p className="muted">{linkWords(mailCause)}</p>}
      {blocked.cause && !mailCause && (
        <p lang="en" className="muted prose">
          {blocked.cause}
        </p>
      )}
    </Notice>
  );
}
