import { useRef } from 'react';

/** Removing a row loses the keyboard's focus, so the focus is moved to the button that adds a row. */
export function useAdder() {
  const ref = useRef<HTMLDivElement>(null);
  return { ref, focus: () => ref.current?.querySelector('button')?.focus({ preventScroll: true }) };
}
