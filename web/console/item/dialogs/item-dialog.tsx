import type { ParafClient } from 'paraf/client';
import type { ReactNode } from 'react';
import { FieldLabels } from '../../../shared/faults/places.ts';
import type { Look } from '../../../shared/ui/button.tsx';
import { CancelButton, Dialog } from '../../../shared/ui/dialog.tsx';
import { formFieldIn } from '../../../shared/ui/fault-list.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import type { ActionProps } from '../item.ts';
import { useQueueOf } from '../queue-of.ts';
import { useLookAgain } from './look-again.tsx';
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
  const { draft } = useSitting();
  const stale = useLookAgain();
  const { labelOf } = useQueueOf(item);
  const labelOfField = (field: string) => {
    const id = formFieldIn(field);
    return id && labelOf(id);
  };

  async function submit(api: ParafClient) {
    await stale.send(send(api));
    toast(done);
  }

  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <FieldLabels value={labelOfField}>
        <Form
          look={form.look}
          submitLabel={submitLabel ?? title}
          isDisabled={form.isDisabled || stale.mustLook}
          draft={draft}
          onSubmit={submit}
          onDone={onClose}
          buttons={stale.button || <CancelButton label="notNow" />}
        >
          <p className="muted">{[item.number, item.title].filter(Boolean).join(' · ')}</p>
          {children}
          {stale.notice}
        </Form>
      </FieldLabels>
    </Dialog>
  );
}
