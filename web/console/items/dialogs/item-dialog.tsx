import type { ParafClient } from 'paraf/client';
import type { ReactNode } from 'react';
import { FieldLabels } from '../../../shared/faults/places.ts';
import type { Look } from '../../../shared/ui/button.tsx';
import { CancelButton, Dialog } from '../../../shared/ui/dialog.tsx';
import { formFieldIn } from '../../../shared/ui/fault-list.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import type { ActionProps } from '../item.ts';
import { useActionDialog } from './action-dialog.tsx';
import { useLookAgain } from './look-again.tsx';

interface ItemDialogProps extends ActionProps {
  title: string;
  /** By default the title. */
  submitLabel?: string;
  /** The toast that is shown on success. */
  done: string;
  look?: Look;
  size?: 'wide' | 'full';
  isDisabled?: boolean;
  send(api: ParafClient): Promise<unknown>;
  children?: ReactNode;
}

/**
 * The form dialog of an action on an item. Once the item has changed, it cannot be submitted until the person
 * loads the new version.
 */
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
  const { draft } = useActionDialog();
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
