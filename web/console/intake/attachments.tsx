import { useMutation } from '@tanstack/react-query';
import { FileText, Paperclip, X } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { use, useEffect, useState } from 'react';
import { DropZone, FileTrigger, isFileDropItem } from 'react-aria-components';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { FieldGroup } from '../../shared/ui/fields.tsx';
import { InDoubt, useHoldingForm } from '../../shared/ui/form.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Spinner } from '../../shared/ui/spinner.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useUnsaved } from '../../shared/ui/unsaved.ts';
import { client } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import styles from '../policy/forms/forms.module.css';
import { upload } from './uploads.ts';
import { useFilingWords } from './words.ts';

export type Attachment = Pick<Schemas['DocumentRef'], 'documentId' | 'name'>;

/** A file is uploaded as soon as it is chosen, so that a draft can keep it. */
export function Attachments({
  value,
  onChange,
}: {
  value: Attachment[];
  onChange(value: Attachment[]): void;
}) {
  const [t, projectId] = [useFilingWords(), useProject().id];
  const [waiting, setWaiting] = useState<{ key: string; file: File; error?: unknown }[]>([]);
  const next = waiting.find(({ error }) => !error);
  const drop = (key: string) => setWaiting((all) => all.filter((one) => one.key !== key));
  const { mutate } = useMutation({
    mutationFn: ({ file }: { key: string; file: File }) =>
      upload(client, projectId, file, { kind: 'attachment' }),
    onSuccess({ id }, { key, file }) {
      onChange([...value, { documentId: id, name: file.name }]);
      drop(key);
    },
    onError: (error, { key }) =>
      setWaiting((all) => all.map((one) => (one.key === key ? { ...one, error } : one))),
  });
  useEffect(() => {
    if (next) mutate(next);
  }, [next, mutate]);
  useUnsaved(next && 'edits');
  // The form must not be sent without a file that is still on its way, or that was refused.
  useHoldingForm(waiting.length > 0);
  const add = (files: File[]) =>
    setWaiting((all) => [...all, ...files.map((file) => ({ key: crypto.randomUUID(), file }))]);

  return (
    <FieldGroup label={t('attachments')} name="source.documents">
      {value.map(({ documentId, name }, index) => (
        <div key={documentId} className={styles.attachment}>
          <FileText size={18} aria-hidden />
          <span className={styles.fileName}>{name}</span>
          <IconButton
            icon={X}
            label={t('remove', { name })}
            onPress={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      {waiting.map(({ key, file: { name }, error }) => (
        <div key={key} className="stack tight" data-loading={!error || undefined}>
          <div className={styles.attachment}>
            {error ? <FileText size={18} aria-hidden /> : <Spinner />}
            <span className={styles.fileName}>{name}</span>
            {Boolean(error) && (
              <>
                <Badge tone="bad">{t('refused')}</Badge>
                <IconButton icon={X} label={t('remove', { name })} onPress={() => drop(key)} />
              </>
            )}
          </div>
          <Problem error={error} />
        </div>
      ))}
      <DropZone
        isDisabled={use(InDoubt)}
        aria-label={t('attachments')}
        className={styles.drop}
        onDrop={async ({ items }) =>
          add(await Promise.all(items.filter(isFileDropItem).map((item) => item.getFile())))
        }
      >
        <FileTrigger allowsMultiple onSelect={(files) => add([...(files ?? [])])}>
          <Button icon={Paperclip}>{t('attach')}</Button>
        </FileTrigger>
        <span className="muted">{t('drop')}</span>
      </DropZone>
      <p className="muted">{t('attachHint')}</p>
    </FieldGroup>
  );
}
