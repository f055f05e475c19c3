import { useMutation } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ParafClient } from 'paraf/client';
import { ParafRefusal } from 'paraf/client';
import { type ReactNode, useState } from 'react';
import { Button, type Look } from '../../../shared/ui/button.tsx';
import { CancelButton, Dialog } from '../../../shared/ui/dialog.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { command } from '../../api.ts';
import type { ActionProps } from '../item.ts';
import { useItemWords } from '../words.ts';
import { useSitting } from './sitting.tsx';

interface ItemDialogProps extends ActionProps {
  title: string;
  /** By default the title. */
  submitLabel?: string;
  /** Said once it has worked. */
  done: string;
  look?: Look;
  size?: 'wide' | 'full';
  isDisabled?: boolean;
  send(api: ParafClient): Promise<unknown>;
  children?: ReactNode;
}

function isStale(error: unknown): boolean {
  return error instanceof ParafRefusal && ['stale_revision', 'draft_changed'].includes(error.code);
}

/** Once the item has changed, it sends nothing new until the person has looked again. */
export function ItemDialog({
  item,
  title,
  submitLabel,
  done,
  size,
  send,
  onClose,
  children,
  ...form
}: ItemDialogProps) {
  const t = useItemWords();
  const { hasChanged, lookAgain, draft } = useSitting();
  const looking = useMutation({ mutationFn: lookAgain });
  const [failure, setFailure] = useState<unknown>();
  const mustLook = hasChanged || isStale(failure);

  async function submit(api: ParafClient) {
    await command(send(api)).catch((error: unknown) => {
      setFailure(error);
      throw error;
    });
    toast(done);
  }

  const lookButton = (
    <Button look="primary" icon={RefreshCw} isPending={looking.isPending} onPress={() => looking.mutate()}>
      {t('takeLatest')}
    </Button>
  );
  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <Form
        look={form.look}
        submitLabel={submitLabel ?? title}
        isDisabled={form.isDisabled || mustLook}
        draft={draft}
        onSubmit={submit}
        onDone={onClose}
        buttons={mustLook ? lookButton : <CancelButton label="back" />}
      >
        <p className="muted">{[item.number, item.title].filter(Boolean).join(' · ')}</p>
        {children}
        {hasChanged && !failure && <Notice tone="warn">{t('changed')}</Notice>}
      </Form>
    </Dialog>
  );
}
