import { useState } from 'react';
import {
  ComboBox,
  FieldError,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Text,
  useFilter,
} from 'react-aria-components';
import { useFaultText } from '../faults/fault-text.ts';
import { placeFor, useRefusedText } from '../faults/places.ts';
import styles from './fields.module.css';
import type { Choice } from './fields.tsx';
import overlays from './overlays.module.css';
import { useCommonWords } from './words.ts';

/** Every typed word must appear, in any case, width or kana. 山田太郎 finds 山田 太郎. */
export function useMatcher(): (text: string, typed: string) => boolean {
  const { contains } = useFilter({ sensitivity: 'base' });
  return (text, typed) => typed.split(/\s+/).every((word) => contains(text.replace(/\s/g, ''), word));
}

/** A list of hundreds makes every keystroke slow. */
const mostOffered = 20;

interface SearchFieldProps {
  label: string;
  name?: string;
  options: Choice[];
  value: string;
  required?: boolean;
  onChange(value: string): void;
}

/** One choice among hundreds, found by typing. */
export function SearchField({ label, name, options, value, required, onChange }: SearchFieldProps) {
  const [t, matches] = [useCommonWords(), useMatcher()];
  const [refused, textOf] = [useRefusedText(name), useFaultText()];
  const [typed, setTyped] = useState('');
  const [isFocused, setFocused] = useState(false);
  const found = options.filter((option) => matches(option.label, typed)).slice(0, mostOffered);
  // The field takes its text from the chosen option, so keep that in the list, except during a search, when
  // the arrow keys would start on it.
  const chosen = isFocused && typed ? [] : options.filter((option) => option.value === value);
  const offered = [...new Set([...found, ...chosen])];
  return (
    <ComboBox
      className={styles.field}
      {...placeFor(name, label)}
      items={offered}
      onInputChange={setTyped}
      onFocusChange={setFocused}
      allowsEmptyCollection
      isRequired={required}
      value={value || null}
      onChange={(key) => onChange(String(key ?? ''))}
    >
      <Label className={styles.label}>{label}</Label>
      <Input
        className={styles.control}
        placeholder={t('typeToFind')}
        aria-invalid={refused ? true : undefined}
      />
      <FieldError className={styles.error}>{textOf({ code: 'required' })}</FieldError>
      {/* With `isInvalid`, the browser would not let the form be sent again. */}
      {refused && (
        <Text slot="description" className={styles.error}>
          {refused}
        </Text>
      )}
      <Popover className={overlays.popover} placement="bottom start">
        <ListBox<Choice> renderEmptyState={() => <p className={overlays.item}>{t('noMatch')}</p>}>
          {(option) => (
            <ListBoxItem id={option.value} className={overlays.item}>
              {option.label}
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
