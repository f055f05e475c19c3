import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import { FileTrigger } from 'react-aria-components';
import { Button } from '../ui/button.tsx';
import { FieldFault, TextField } from '../ui/fields.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Notice } from '../ui/tones.tsx';
import { type MarkDraft, markOf } from './draft.ts';
import { DrawingPad } from './drawing-pad.tsx';
import { MarkPreview } from './mark-preview.tsx';
import styles from './marks.module.css';
import { pictureOf } from './picture.ts';
import { romanisingOf } from './printed-name.ts';
import { useMarkWords } from './words.ts';

interface MarkInputProps {
  /** The signer's, as it is recorded. */
  name: string;
  draft: MarkDraft;
  onChange(draft: MarkDraft): void;
}

export function MarkInput({ name, draft, onChange }: MarkInputProps) {
  const t = useMarkWords();
  const change = (changes: Partial<MarkDraft>) => onChange({ ...draft, ...changes });
  const upload = useMutation({
    mutationFn: pictureOf,
    onSuccess: (picture) => change({ uploaded: 'image' in picture ? picture.image : undefined }),
  });
  const fault = upload.data && 'fault' in upload.data && upload.data.fault;
  const mark = markOf(draft, name);
  const romanising = romanisingOf(name);
  const preview = mark && (
    <div className={styles.sample} role="img" aria-label={t('preview')}>
      <MarkPreview mark={mark} />
    </div>
  );

  const contents = {
    type: (
      <TextField
        label={t('name')}
        name="mark.text"
        value={draft.typed}
        onChange={(typed) => change({ typed })}
      />
    ),
    draw: <DrawingPad image={draft.drawn} onChange={(drawn) => change({ drawn })} />,
    upload: (
      <div className="stack tight">
        <div className="row">
          <FileTrigger
            acceptedFileTypes={['image/*']}
            onSelect={(files) => files?.[0] && upload.mutate(files[0])}
          >
            <Button icon={ImageUp} isPending={upload.isPending}>
              {t('choosePicture')}
            </Button>
          </FileTrigger>
        </div>
        <p className="muted">{t('uploadHint')}</p>
        {upload.error && <Notice tone="bad">{t('unreadable')}</Notice>}
        {fault && <Notice tone="bad">{t(fault === 'black' ? 'tooDark' : 'noSignature')}</Notice>}
      </div>
    ),
    hanko: (
      <TextField
        label={t('hankoText')}
        name="mark.text"
        hint={t('hankoHint')}
        value={draft.hanko}
        onChange={(hanko) => change({ hanko })}
      />
    ),
  };

  return (
    <>
      {romanising && (
        <TextField
          label={t('printedName')}
          name="printedName"
          hint={t('printedNameHint')}
          required={romanising === 'required'}
          value={draft.printedName ?? ''}
          onChange={(printedName) => change({ printedName })}
        />
      )}
      <Tabs
        label={t('ways')}
        selected={draft.way}
        onSelect={(way) => change({ way })}
        tabs={(['type', 'draw', 'upload', 'hanko'] as const).map((id) => ({
          id,
          label: t(id),
          content: (
            <>
              {contents[id]}
              <FieldFault label={t('yourSignature')} name="mark" />
              {id !== 'draw' && preview}
            </>
          ),
        }))}
      />
    </>
  );
}
