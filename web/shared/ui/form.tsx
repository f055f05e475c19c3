import type { ParafClient } from 'paraf/client';
import { createContext, type ReactNode, use, useEffect, useReducer, useRef, useState } from 'react';
import { isUnanswered } from '../commands/attempt.ts';
import { type SentStore, useCommand } from '../commands/use-command.ts';
import { FieldFaults, usePlacedFaults } from '../faults/places.ts';
import { Button, type Look } from './button.tsx';
import { Problem } from './problem.tsx';
import { toast } from './toasts.tsx';
import { Notice } from './tones.tsx';
import { useUnsaved } from './unsaved.ts';
import { useCommonWords } from './words.ts';

/** What is typed in a form, where it is kept when the form is left. */
export interface KeptDraft extends SentStore {
  /** It was typed on an earlier visit. */
  isRestored: boolean;
  discard(): void;
}

export interface FormProps {
  submitLabel: string;
  look?: Look;
  isDisabled?: boolean;
  /** Without a draft, leaving the form asks first once anything in it has been changed. */
  draft?: KeptDraft;
  /** Overrides the form's own tracking of edits: false if nothing is worth keeping, true if a button made a change. */
  hasEdits?: boolean;
  /**
   * Sends its commands through `api`, so that no second press repeats one. What it throws is shown, and what was typed
   * stays.
   */
  onSubmit(api: ParafClient): Promise<unknown>;
  onDone?(): void;
  /** Why a read that was made with the form's values failed. Its faults show beside the inputs too. */
  readError?: unknown;
  /** Beside the submit button. */
  buttons?: ReactNode;
  children?: ReactNode;
}

/** True inside a form whose last press may or may not have taken effect. */
export const InDoubt = createContext(false);

const FormHolds = createContext<((change: number) => void) | undefined>(undefined);

/** For a control whose value is not ready yet. The form around it cannot be sent meanwhile. */
export function useHoldingForm(isHolding: boolean): void {
  const count = use(FormHolds);
  useEffect(() => {
    if (!isHolding) return undefined;
    count?.(1);
    return () => count?.(-1);
  }, [isHolding, count]);
}

/** After a lost answer, the form can only be sent again unchanged, until the API says whether it took effect. */
export function Form({
  submitLabel,
  look = 'primary',
  isDisabled,
  draft,
  hasEdits,
  onSubmit,
  onDone,
  readError,
  buttons,
  children,
}: FormProps) {
  const t = useCommonWords();
  const [isTouched, setTouched] = useState(false);
  const isFromEarlier = useRef(draft?.sent !== undefined);
  const { press, error, isPending, isInDoubt } = useCommand(onSubmit, {
    sent: draft?.sent,
    keepSent: draft?.keepSent,
    onDone() {
      // The command was sent on an earlier visit, so say that it went through, and not that it was done just
      // now.
      if (isFromEarlier.current) toast(t('wentThrough'));
      isFromEarlier.current = false;
      draft?.discard();
      setTouched(false);
      onDone?.();
    },
  });
  const unanswered = isPending ? 'pending' : isInDoubt && 'unanswered';
  const edits = (hasEdits ?? isTouched) && 'edits';
  useUnsaved(draft ? undefined : unanswered || edits || undefined);
  const form = useRef<HTMLFormElement>(null);
  const faults = usePlacedFaults(form, error ?? readError);
  const [holds, countHolds] = useReducer((count: number, change: number) => count + change, 0);
  const isHeld = (isDisabled || holds > 0) && !isInDoubt;
  return (
    <form
      ref={form}
      className="stack"
      // React passes events up from a dialog to the form that opened it.
      onChange={(event) => {
        event.stopPropagation();
        setTouched(true);
        isFromEarlier.current = false;
      }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!isHeld) press();
      }}
    >
      {draft?.isRestored && !isInDoubt && !isPending && (
        <div className="row tight">
          <p className="muted">{t('restored')}</p>
          <Button look="quiet" onPress={draft.discard}>
            {t('discard')}
          </Button>
        </div>
      )}
      <fieldset className="stack" disabled={isInDoubt} role="none">
        <InDoubt value={isInDoubt}>
          <FieldFaults value={faults}>
            <FormHolds value={countHolds}>{children}</FormHolds>
          </FieldFaults>
        </InDoubt>
      </fieldset>
      {isInDoubt && <Notice tone="warn">{t('inDoubt')}</Notice>}
      {!(isInDoubt && isUnanswered(error)) && <Problem error={error} />}
      <div className="row">
        <Button type="submit" look={look} isPending={isPending} isDisabled={isHeld}>
          {isInDoubt ? t('tryAgain') : submitLabel}
        </Button>
        {!isInDoubt && buttons}
      </div>
    </form>
  );
}
