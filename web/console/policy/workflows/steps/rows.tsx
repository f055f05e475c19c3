import { ArrowDown, ArrowUp, Plus, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../../../shared/ui/button.tsx';
import { moved } from './lists.ts';
import { useStepWords } from './step-words.ts';
import { useAdder } from './use-adder.ts';
import styles from './workflows.module.css';

interface RowsProps<Entry> {
  entries: Entry[];
  onChange(entries: Entry[]): void;
  /** Names a row for a screen reader, with its number. */
  noun: string;
  addLabel: string;
  blank: Entry;
  children(entry: Entry, change: (entry: Entry) => void, index: number): ReactNode;
}

/** A list whose rows are added and removed. */
export function Rows<Entry>({ entries, onChange, noun, addLabel, blank, children }: RowsProps<Entry>) {
  const t = useStepWords();
  // A row's inputs keep state from when they were mounted, so removing a row remounts them all.
  const [removals, setRemovals] = useState(0);
  const adder = useAdder();
  const remove = (index: number) => {
    onChange(entries.toSpliced(index, 1));
    setRemovals(removals + 1);
    adder.focus();
  };
  return (
    <div className="stack tight">
      {entries.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place.
        <fieldset key={`${removals}-${index}`} className={styles.entry} aria-label={`${noun} ${index + 1}`}>
          <div className="stack tight">
            {children(entry, (changed) => onChange(entries.with(index, changed)), index)}
          </div>
          <IconButton
            icon={X}
            label={t('remove', { name: `${noun} ${index + 1}` })}
            onPress={() => remove(index)}
          />
        </fieldset>
      ))}
      <div ref={adder.ref}>
        <Button look="quiet" icon={Plus} onPress={() => onChange([...entries, blank])}>
          {addLabel}
        </Button>
      </div>
    </div>
  );
}

interface OrderProps<Entry> {
  name: string;
  entries: Entry[];
  index: number;
  onChange(entries: Entry[]): void;
}

/** At either end a button stays focusable, so that the keyboard does not lose its place. */
export function OrderButtons<Entry>({ name, entries, index, onChange }: OrderProps<Entry>) {
  const t = useStepWords();
  const [isMoved, setMoved] = useState(false);
  const mover = (to: number) => {
    const isOutside = to < 0 || to >= entries.length;
    const move = () => {
      onChange(moved(entries, index, to));
      setMoved(true);
    };
    return { 'aria-disabled': isOutside, onPress: isOutside ? undefined : move };
  };
  return (
    <div className={styles.order}>
      <IconButton icon={ArrowUp} label={t('moveUp', { name })} {...mover(index - 1)} />
      <IconButton icon={ArrowDown} label={t('moveDown', { name })} {...mover(index + 1)} />
      <IconButton
        icon={Trash2}
        label={t('remove', { name })}
        onPress={() => onChange(entries.toSpliced(index, 1))}
      />
      <span className="unseen" aria-live="polite">
        {isMoved && t('movedTo', { name, place: index + 1, count: entries.length })}
      </span>
    </div>
  );
}
