import { type ReactNode, useState } from 'react';
import { Button } from '../../../shared/ui/button.tsx';
import type { Handoff, HandoffProps } from './handoff.ts';
import { Close, ConfirmOutside, Decide, Resolve } from './handoff-dialogs.tsx';
import { Difference } from './handoff-facts.tsx';
import { useHandoffWords } from './words.ts';

interface HandoffActionsProps extends HandoffProps {
  differences: Handoff['differences'];
  /** Shown between the differences and the other buttons. */
  children?: ReactNode;
}

/** Shows the values that differ from the approved ones, and a button for each action that the caller may take. */
export function HandoffActions({ item, handoff, differences, children }: HandoffActionsProps) {
  const t = useHandoffWords();
  // The element is kept, so that a dialog decides on the hand-off as it was when it was opened.
  const [dialog, setDialog] = useState<ReactNode>();
  const props = { item, handoff, onClose: () => setDialog(undefined) };
  const { allowedEvents, allowedObjectives } = handoff;
  const decisions = (['reapprove', 'retry', 'withdraw', 'mark_unknown'] as const).filter((event) =>
    allowedEvents.includes(event),
  );
  const buttons = [
    ...allowedObjectives.map((objective) => ({
      label: t(objective),
      opens: <Close {...props} objective={objective} />,
    })),
    ...(allowedEvents.includes('confirm_outside')
      ? [{ label: t('confirm_outside'), opens: <ConfirmOutside {...props} /> }]
      : []),
    ...decisions.map((event) => ({ label: t(event), opens: <Decide {...props} event={event} /> })),
  ];

  return (
    <>
      {differences.map((difference) => (
        <Difference key={difference.number} item={item} difference={difference}>
          {!difference.resolution && allowedEvents.includes('resolve') && (
            <Button onPress={() => setDialog(<Resolve {...props} difference={difference} />)}>
              {t('resolve')}
            </Button>
          )}
        </Difference>
      ))}
      {children}
      {buttons.length > 0 && (
        <div className="row">
          {buttons.map(({ label, opens }) => (
            <Button key={label} onPress={() => setDialog(opens)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {dialog}
    </>
  );
}
