import { ParafRefusal } from 'paraf/client';
import { createContext, type RefObject, use, useEffect, useLayoutEffect, useState } from 'react';
import { useLanguage } from '../language/words.ts';
import { type FieldError, useFaultText } from './fault-text.ts';

export interface PlacedFault {
  fault: FieldError;
  /** The name of the input or group that shows it. */
  owner?: string;
  /** The input's label, after that of its row, as in "Signer 2 › Email". */
  label?: string;
  otherLabel?: string;
}

/** The faults of a form's last refusal. */
export const FieldFaults = createContext<PlacedFault[]>([]);

/** Labels for fields that have no input on the screen, by the names that the API gives them. */
export const FieldLabels = createContext<(field: string) => string | undefined>(() => undefined);

/** Attributes for an element that shows the faults of `name`, as the API spells it, and of what is inside that. */
export function placeFor(name: string | undefined, label: string) {
  return { 'data-field': name, 'data-label': label };
}

/**
 * The element whose name is the longest prefix of the field's, so that a group shows only the faults that
 * none of its inputs does.
 */
function ownerOf(root: Element, field: string): HTMLElement | undefined {
  const nameOf = (place: HTMLElement) => place.dataset.field ?? '';
  return [...root.querySelectorAll<HTMLElement>('[data-field]')]
    .filter((place) => field.startsWith(nameOf(place)) && /^($|[.[])/.test(field.slice(nameOf(place).length)))
    .sort((one, other) => nameOf(other).length - nameOf(one).length)[0];
}

export function placeFault(root: Element, fault: FieldError): PlacedFault {
  const place = ownerOf(root, fault.field);
  const row = place?.parentElement?.closest<HTMLElement>('[data-row], fieldset[aria-label]');
  const other = fault.params?.other;
  const sibling = other && ownerOf(root, fault.field.replace(/[^.]+$/, String(other)));
  return {
    fault,
    owner: place?.dataset.field,
    label: place && [row?.dataset.row ?? row?.ariaLabel, place.dataset.label].filter(Boolean).join(' › '),
    otherLabel: sibling ? sibling.dataset.label : undefined,
  };
}

/** A folded input cannot take the focus. */
export function reveal(element: HTMLElement): void {
  const fold = element.closest<HTMLDetailsElement>('details:not([open])');
  if (!fold) return;
  fold.open = true;
  reveal(element);
}

/** The value for `FieldFaults`. The inputs at fault are unfolded, and the first takes the focus. */
export function usePlacedFaults(root: RefObject<HTMLElement | null>, error: unknown): PlacedFault[] {
  const language = useLanguage();
  const errors = error instanceof ParafRefusal ? error.problem.errors : undefined;
  const [placed, setPlaced] = useState<PlacedFault[]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the labels on the page change with the language.
  useLayoutEffect(() => {
    const element = root.current;
    setPlaced(element && errors ? errors.map((fault) => placeFault(element, fault)) : []);
  }, [root, errors, language]);
  useEffect(() => {
    if (placed.length === 0) return;
    const faulty = [...(root.current?.querySelectorAll<HTMLElement>('[aria-invalid="true"]') ?? [])];
    faulty.forEach(reveal);
    faulty[0]?.focus();
  }, [root, placed]);
  return placed;
}

/** What the API found wrong with the input or group of this name. */
export function useRefusedText(name: string | undefined): string | undefined {
  const textOf = useFaultText();
  const own = use(FieldFaults).find(({ owner }) => owner !== undefined && owner === name);
  return own && textOf(own.fault, own.otherLabel);
}
