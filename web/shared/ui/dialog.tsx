import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { createContext, use, useState } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, IconButton } from './button.tsx';
import { Form, type FormProps } from './form.tsx';
import styles from './overlays.module.css';
import type { Losses } from './unsaved.ts';
import { DialogLosses } from './unsaved.ts';
import { useCommonWords } from './words.ts';

interface DialogProps {
  title: string;
  size?: 'narrow' | 'wide' | 'full';
  onClose(): void;
  children?: ReactNode;
}

const CloseDialog = createContext<(() => void) | undefined>(undefined);

/** Open for as long as it is rendered. Closing it asks first where a form in it would lose something. */
export function Dialog({ title, size, onClose, children }: DialogProps) {
  const t = useCommonWords();
  const [losses] = useState((): Losses => new Map());
  const [isAsking, setAsking] = useState(false);
  const close = () => (losses.size > 0 ? setAsking(true) : onClose());
  return (
    <ModalOverlay isOpen onOpenChange={close} className={styles.backdrop}>
      <Modal className={styles.modal} data-size={size}>
        <AriaDialog className="stack">
          <div className={styles.heading}>
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label={t('close')} onPress={close} />
          </div>
          <CloseDialog value={close}>
            <DialogLosses value={losses}>{children}</DialogLosses>
          </CloseDialog>
          {isAsking && <AskToLeave losses={losses} onLeave={onClose} onStay={() => setAsking(false)} />}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

/** Closes the dialog that it is in, as Esc does. */
export function CancelButton({ label = 'cancel' }: { label?: 'cancel' | 'notNow' }) {
  return (
    <Button look="quiet" onPress={use(CloseDialog)}>
      {useCommonWords()(label)}
    </Button>
  );
}

interface AskProps {
  losses: Losses;
  onLeave(): void;
  onStay(): void;
}

export function AskToLeave({ losses, onLeave, onStay }: AskProps) {
  const t = useCommonWords();
  const isOnlyEdits = [...losses.values()].every((loss) => loss === 'edits');
  return (
    <Dialog title={t(isOnlyEdits ? 'discardTitle' : 'leaveTitle')} onClose={() => onStay()}>
      <p>{t(isOnlyEdits ? 'discardHint' : 'leaveHint')}</p>
      <div className="row">
        <Button look="primary" onPress={() => onStay()}>
          {t(isOnlyEdits ? 'keepEditing' : 'stay')}
        </Button>
        <Button onPress={() => onLeave()}>{t(isOnlyEdits ? 'discard' : 'leave')}</Button>
      </div>
    </Dialog>
  );
}

/** It closes when its command has succeeded. */
export function FormDialog({
  title,
  size,
  onClose,
  ...form
}: DialogProps & Omit<FormProps, 'onDone' | 'buttons'>) {
  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <Form {...form} onDone={onClose} buttons={<CancelButton />} />
    </Dialog>
  );
}
