import { createContext, Suspense, use } from 'react';
import type { KeptDraft } from '../../../shared/ui/form.tsx';
import { useDraft } from '../../basics/use-draft.ts';
import type { Item, ItemAction } from '../item.ts';

/** What the item's page offers to the dialog that it opens. */
interface ActionDialogState {
  hasChanged: boolean;
  /** Closes the dialog and shows the item as it is now. */
  lookAgain(): Promise<void>;
  draft: KeptDraft;
  typed: Record<string, unknown>;
  change(changes: Record<string, unknown>): void;
}

const ActionDialogContext = createContext<ActionDialogState | undefined>(undefined);

export interface OpenAction {
  action: ItemAction;
  /** As it was when the dialog was opened. */
  item: Item;
}

type ActionDialogProps = OpenAction &
  Pick<ActionDialogState, 'hasChanged' | 'lookAgain'> & { onClose(): void };

/** Each action on an item has a draft of its own. */
export function ActionDialog({ action, item, onClose, ...page }: ActionDialogProps) {
  const { typed, change, ...draft } = useDraft<ActionDialogState['typed']>(
    `${item.id} ${action.label.en}`,
    {},
  );
  return (
    <ActionDialogContext value={{ ...page, draft, typed, change }}>
      <Suspense>
        <action.Dialog item={item} onClose={onClose} />
      </Suspense>
    </ActionDialogContext>
  );
}

export function useActionDialog(): ActionDialogState {
  const state = use(ActionDialogContext);
  if (!state) throw new Error("The dialog was not opened by an item's page.");
  return state;
}

/** State of an `ItemDialog` that is kept in its draft, and is there when the dialog is opened again. */
export function useDialogDraft<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { typed, change } = useActionDialog();
  return [(typed[name] ?? initial) as Value, (value) => change({ [name]: value })];
}
