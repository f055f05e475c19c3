import { createContext, use, useState } from 'react';

/** What the item's page offers to the dialogs that it opens. */
export interface Sitting {
  hasChanged: boolean;
  /** Closes the dialog and shows the item as it is now. What was typed is kept for the next dialog. */
  lookAgain(): Promise<void>;
  typed: Map<string, unknown>;
}

export const SittingContext = createContext<Sitting | undefined>(undefined);

export function useSitting(): Sitting {
  const sitting = use(SittingContext);
  if (!sitting) throw new Error("The dialog was not opened by an item's page.");
  return sitting;
}

/** State that is still there when the dialog is opened again after `lookAgain`. */
export function useSittingState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { typed } = useSitting();
  const [value, setValue] = useState(typed.has(name) ? (typed.get(name) as Value) : initial);
  return [
    value,
    (next) => {
      typed.set(name, next);
      setValue(next);
    },
  ];
}
