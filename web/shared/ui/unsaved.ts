import { createContext, use, useEffect, useId } from 'react';

/** What leaving would lose: typed work, or the answer to a command that is on its way or never came. */
export type Loss = 'edits' | 'pending' | 'unanswered';

/** Keyed by the id of the form that would lose something. */
export type Losses = Map<string, Loss>;

export const pageLosses: Losses = new Map();

/** The losses of the forms in the nearest dialog. */
export const DialogLosses = createContext<Losses | undefined>(undefined);

addEventListener('beforeunload', (event) => {
  if (pageLosses.size > 0) event.preventDefault();
});

/** While there is a `loss`, closing the dialog, leaving the page or closing the tab asks first. */
export function useUnsaved(loss: Loss | undefined): void {
  const [id, dialogLosses] = [useId(), use(DialogLosses)];
  useEffect(() => {
    if (!loss) return undefined;
    for (const losses of [pageLosses, dialogLosses]) losses?.set(id, loss);
    return () => {
      for (const losses of [pageLosses, dialogLosses]) losses?.delete(id);
    };
  }, [id, loss, dialogLosses]);
}
