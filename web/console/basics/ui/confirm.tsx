import type { ParafClient } from 'paraf/client';
import type { Look } from '../../../shared/ui/button.tsx';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { command } from '../api.ts';
import { useAdminWords } from './admin-words.ts';

interface ConfirmProps {
  /** Names the action, in the dialog's title and on its button. */
  label: string;
  subject: string;
  consequence: string;
  look?: Look;
  work(api: ParafClient): Promise<unknown>;
  onClose(): void;
}

export function Confirm({ label, subject, consequence, look = 'danger', work, onClose }: ConfirmProps) {
  const t = useAdminWords();
  return (
    <FormDialog
      title={label}
      submitLabel={label}
      look={look}
      onClose={onClose}
      onSubmit={(api) => command(work(api)).then(() => toast(t('done')))}
    >
      <strong className="prose">{subject}</strong>
      <p>{consequence}</p>
    </FormDialog>
  );
}
