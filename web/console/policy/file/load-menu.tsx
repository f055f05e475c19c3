import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog, FormDialog } from '../../../shared/ui/dialog.tsx';
import { SelectField, TextField } from '../../../shared/ui/fields.tsx';
import { Menu } from '../../../shared/ui/menu.tsx';
import { api, useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { usePolicyWords } from './words.ts';

interface LoadProps {
  onLoad(text: string, message: string): void;
  onClose(): void;
}

/** Each entry only fills the editor. Nothing is stored until the text is saved. */
export function LoadMenu({ version, onLoad }: Pick<LoadProps, 'onLoad'> & { version: number }) {
  const t = usePolicyWords();
  const { dialog, open, close } = useDialog();
  const props = { onLoad, onClose: close };
  const entries = [
    { label: t('template'), onAction: () => open(<TemplateDialog {...props} />) },
    { label: t('file'), onAction: () => open(<FileDialog {...props} />) },
    ...(version > 1
      ? [{ label: t('earlier'), onAction: () => open(<VersionDialog latest={version} {...props} />) }]
      : []),
  ];
  return (
    <>
      <Menu entries={entries}>
        <Button icon={ChevronDown}>{t('load')}</Button>
      </Menu>
      {dialog}
    </>
  );
}

function TemplateDialog({ onLoad, onClose }: LoadProps) {
  const [t, format] = [usePolicyWords(), useFormat()];
  const templates = useRead('listPolicyTemplates', {}).data?.entries ?? [];
  const [chosenId, setChosenId] = useState('');
  const chosen = templates.find(({ id }) => id === chosenId);
  const options = templates.map(({ id, name, currency }) => ({
    value: id,
    label: format.label(name, id) + (currency ? ` (${currency})` : ''),
  }));
  return (
    <FormDialog
      title={t('template')}
      submitLabel={t('load')}
      hasEdits={false}
      onSubmit={async () => chosen && onLoad(chosen.text, t('loaded', { name: format.label(chosen.name) }))}
      onClose={onClose}
    >
      <SelectField<string>
        label={t('template')}
        isLabelHidden
        hint={t('loadHint')}
        required
        options={options}
        value={chosenId}
        onChange={setChosenId}
      />
    </FormDialog>
  );
}

function VersionDialog({ latest, onLoad, onClose }: LoadProps & { latest: number }) {
  const t = usePolicyWords();
  const projectId = useProject().id;
  const [version, setVersion] = useState(String(latest - 1));
  const options = Array.from({ length: latest - 1 }, (_, index) => String(latest - 1 - index)).map(
    (value) => ({
      value,
      label: t('version', { version: value }),
    }),
  );

  async function load() {
    const { text } = await api.getPolicy({ projectId, query: { version: Number(version) } });
    onLoad(text, t('loaded', { name: t('version', { version }) }));
  }

  return (
    <FormDialog
      title={t('earlier')}
      submitLabel={t('load')}
      hasEdits={false}
      onSubmit={load}
      onClose={onClose}
    >
      <SelectField
        label={t('earlier')}
        isLabelHidden
        hint={t('loadHint')}
        options={options}
        value={version}
        onChange={setVersion}
      />
    </FormDialog>
  );
}

/** Far above the API's own limit. It only keeps a wrong file from freezing the page. */
const largestFileBytes = 1_000_000;

function FileDialog({ onLoad, onClose }: LoadProps) {
  const t = usePolicyWords();
  const [fault, setFault] = useState<'tooLarge' | 'notText'>();

  async function load(file: File | undefined) {
    if (!file) return;
    if (file.size > largestFileBytes) return setFault('tooLarge');
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
      // A text area counts every line break as one character.
      onLoad(text.replace(/\r\n?/g, '\n'), t('loaded', { name: file.name }));
      onClose();
    } catch {
      setFault('notText');
    }
  }

  return (
    <Dialog title={t('file')} onClose={onClose}>
      <TextField
        type="file"
        label={t('file')}
        isLabelHidden
        hint={t('loadHint')}
        error={fault && t(fault)}
        accept=".yaml,.yml,.json,.txt"
        onInput={(event) => load(event.currentTarget.files?.[0])}
      />
    </Dialog>
  );
}
