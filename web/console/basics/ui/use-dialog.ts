import { type ReactNode, useState } from 'react';

/**
 * Holds the one open dialog of a list. The dialog keeps the props that it was opened with when the list is
 * refreshed.
 */
export function useDialog() {
  const [dialog, open] = useState<ReactNode>();
  return { dialog, open, close: () => open(undefined) };
}
