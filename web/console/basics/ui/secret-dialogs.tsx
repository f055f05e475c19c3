import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ParafClient } from 'paraf/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../shared/ui/button.tsx';
import { CancelButton, Dialog } from '../../../shared/ui/dialog.tsx';
import { SelectField, TextArea } from '../../../shared/ui/fields.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { command } from '../api.ts';
import { useSettingsWords } from './settings-words.ts';

interface IssuingProps {
  title: string;
  submitLabel: string;
  secretLabel: string;
  /** Returns the secret, or undefined if the API replayed an earlier answer. */
  issue(api: ParafClient): Promise<string | undefined>;
  onClose(): void;
  children: ReactNode;
}

/** A form whose answer is a secret. That is shown once, and is gone with the dialog. */
export function IssuingDialog({ title, submitLabel, secretLabel, issue, onClose, children }: IssuingProps) {
  const t = useSettingsWords();
  const [issued, setIssued] = useState<{ secret?: string }>();
  return (
    <Dialog title={title} onClose={onClose}>
      {!issued && (
        <Form
          submitLabel={submitLabel}
          onSubmit={async (api) => setIssued({ secret: await command(issue(api)) })}
          buttons={<CancelButton />}
        >
          {children}
        </Form>
      )}
      {issued?.secret && <Secret label={secretLabel} secret={issued.secret} onClose={onClose} />}
      {issued && !issued.secret && <Notice tone="warn">{t('secretLost')}</Notice>}
    </Dialog>
  );
}

function Secret({ label, secret, onClose }: { label: string; secret: string; onClose(): void }) {
  const t = useSettingsWords();
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(secret) });
  return (
    <>
      <Notice tone="warn">{t('shownOnce')}</Notice>
      <TextArea
        label={label}
        value={secret}
        readOnly
        autoFocus
        spellCheck={false}
        error={copy.isError ? t('copyByHand') : undefined}
        onFocus={(event) => event.target.select()}
      />
      <div className="row">
        <Button look="primary" icon={copy.isSuccess ? Check : Copy} onPress={() => copy.mutate()}>
          {t(copy.isSuccess ? 'copied' : 'copy')}
        </Button>
        <Button onPress={onClose}>{t('stored')}</Button>
      </div>
    </>
  );
}

const graces = { 0: 'graceNone', 1: 'graceHour', 24: 'graceDay', 168: 'graceWeek' } as const;

interface RotationProps extends Pick<IssuingProps, 'title' | 'secretLabel' | 'onClose'> {
  rotate(api: ParafClient, graceHours: number): Promise<string | undefined>;
  children?: ReactNode;
}

export function RotationDialog({ rotate, children, ...dialog }: RotationProps) {
  const t = useSettingsWords();
  const [hours, setHours] = useState('24');
  const options = Object.entries(graces).map(([value, words]) => ({ value, label: t(words) }));
  return (
    <IssuingDialog {...dialog} submitLabel={t('renew')} issue={(api) => rotate(api, Number(hours))}>
      <SelectField label={t('grace')} name="graceHours" options={options} value={hours} onChange={setHours} />
      {children}
    </IssuingDialog>
  );
}
