import { useBlocker } from 'react-router';
import { AskToLeave } from '../../shared/ui/dialog.tsx';
import { pageLosses } from '../../shared/ui/unsaved.ts';

/** Asks before a link, a tab or Back takes away a form that would lose something. */
export function AskBeforeLeaving() {
  const blocker = useBlocker(({ currentLocation: from, nextLocation: to }) => {
    const isAway = from.pathname !== to.pathname || from.search !== to.search;
    // Do not block while a form is being sent, since the form itself may navigate to what it has created.
    const losses = [...pageLosses.values()];
    return isAway && losses.length > 0 && !losses.includes('pending');
  });
  if (blocker.state !== 'blocked') return null;
  return <AskToLeave losses={pageLosses} onLeave={blocker.proceed} onStay={blocker.reset} />;
}
