import { createContext, Suspense, use } from 'react';
import type { KeptDraft } from '../../../shared/ui/form.tsx';
import { useDraft } from '../../use-draft.ts';
import type { ItemAction } from '../actions.ts';
import type { Item } from '../item.ts';

/** What the item's page offers to the dialog that it opens. */
interface Sitting {
  hasChanged: boolean;
  /** Closes the dialog and shows the item as it is now. */
  lookAgain(): Promise<void>;
  draft: KeptDraft;
  typed: Record<string, unknown>;
  change(changes: Record<string, unknown>): void;
}

const SittingContext = createContext<Sitting | undefined>(undefined);

export interface OpenAction {
  action: ItemAction;
  /** As it was when the dialog was opened. */
  item: Item;
}

type ActionDialogProps = OpenAction & Pick<Sitting, 'hasChanged' | 'lookAgain'> & { onClose(): void };

/** Each action on an item has a draft of its own. */
export function ActionDialog({ action, item, onClose, ...page }: ActionDialogProps) {
  const { typed, change, ...draft } = useDraft<Sitting['typed']>(`${item.id} ${action.label.en}`, {});
  return (
    <SittingContext value={{ ...page, draft, typed, change }}>
      <Suspense>
        <action.Dialog item={item} onClose={onClose} />
      </Suspense>
    </SittingContext>
  );
}

export function useSitting(): Sitting {
  const sitting = use(SittingContext);
  if (!sitting) throw new Error("The dialog was not opened by an item's page.");
  return sitting;
}

/** State of an `ItemDialog` that is kept in its draft, and is there when the dialog is opened again. */
export function useSittingState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { typed, change } = useSitting();
  return [(typed[name] ?? initial) as Value, (value) => change({ [name]: value })];
}
