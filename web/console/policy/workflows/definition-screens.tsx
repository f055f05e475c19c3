import type { ParafClient } from 'paraf/client';
import { type ReactNode, useState } from 'react';
import { Link, Navigate, useParams, useSearchParams } from 'react-router';
import { Button, buttonClass } from '../../../shared/ui/button.tsx';
import { Checkbox, TextField } from '../../../shared/ui/fields.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { Card, Page } from '../../../shared/ui/surfaces.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { command, useRead } from '../../basics/api.ts';
import { useProject, useSession } from '../../basics/session/session.ts';
import { pathOfCopy } from './definition-card.tsx';
import { useCheck } from './editor/check.ts';
import { StepsEditor } from './editor/steps-editor.tsx';
import { DraftDrawing } from './graph/draft-drawing.tsx';
import { useWorkflowWords } from './steps/words.ts';
import { type Definition, type Draft, draftOf, emptyDraft, scopeOf, usePalette } from './steps/workflow.ts';
import styles from './steps/workflows.module.css';

export function NewDefinition() {
  const t = useWorkflowWords();
  const projectId = useProject().id;
  const [address] = useSearchParams();
  const kind = address.get('kind') === 'template' ? 'template' : 'custom';
  const definitionId = address.get('copy') ?? '';
  const original = useRead('getDefinition', { projectId, definitionId }, { enabled: definitionId !== '' });
  const palette = usePalette(projectId).data;
  const [isShared, setShared] = useState(false);
  const visibility = kind === 'template' || isShared ? 'public' : 'private';
  const editor = (first: Draft) => (
    <Editor
      first={first}
      onSave={(api, draft) => api.createDefinition({ projectId, body: { ...draft, kind, visibility } })}
    >
      {kind === 'custom' && <Checkbox label={t('share')} checked={isShared} onChange={setShared} />}
    </Editor>
  );
  return (
    <Page title={t(kind === 'template' ? 'newTemplate' : 'newWorkflow')}>
      {palette && !palette.allowedActions.includes(`save_${kind}`) && (
        <Notice tone="warn">{t('maySaveNothing')}</Notice>
      )}
      {definitionId ? (
        <Loaded query={original}>
          {(copied) => editor({ ...draftOf(copied), name: t('copyOf', { name: copied.name }) })}
        </Loaded>
      ) : (
        editor(emptyDraft)
      )}
    </Page>
  );
}

export function SavedDefinition() {
  const { definitionId = '' } = useParams();
  const definition = useRead('getDefinition', { projectId: useProject().id, definitionId });
  return <Loaded query={definition}>{(latest) => <EditDefinition key={latest.id} latest={latest} />}</Loaded>;
}

function EditDefinition({ latest }: { latest: Definition }) {
  const t = useWorkflowWords();
  const { projectId, id: definitionId } = latest;
  // `latest` is read again now and then, which must not take away what is being typed.
  const [opened, setOpened] = useState(latest);
  const [expectedVersion, setExpectedVersion] = useState(latest.version);
  const copyPath = pathOfCopy(latest, usePalette(projectId).data);
  const save = async (api: ParafClient, draft: Draft) => {
    const saved = await api.reviseDefinition({
      projectId,
      definitionId,
      body: { ...draft, expectedVersion },
    });
    setExpectedVersion(saved.version);
    return saved;
  };
  const takeLatest = () => {
    setOpened(latest);
    setExpectedVersion(latest.version);
  };

  if (!opened.allowedActions.includes('revise')) {
    const copy = copyPath && (
      <Link to={copyPath} className={buttonClass()}>
        {t('copy')}
      </Link>
    );
    return (
      <Page
        title={latest.name}
        lead={t('version', { version: latest.version, name: latest.savedBy.name })}
        actions={copy}
      >
        <Card title={t('preview')}>
          <DraftDrawing steps={latest.steps} />
        </Card>
      </Page>
    );
  }
  return (
    <Page title={opened.name} lead={t('revisingHint')}>
      <Editor key={opened.version} first={draftOf(opened)} definitionId={definitionId} onSave={save}>
        {latest.version > expectedVersion && (
          <Notice tone="warn" title={t('overtaken', { name: latest.savedBy.name })}>
            <div className="row">
              <Button onPress={takeLatest}>{t('takeTheirs')}</Button>
              <Button onPress={() => setExpectedVersion(latest.version)}>{t('keepMine')}</Button>
            </div>
          </Notice>
        )}
      </Editor>
    </Page>
  );
}

interface EditorProps {
  first: Draft;
  definitionId?: string;
  onSave(api: ParafClient, draft: Draft): Promise<Definition>;
  /** Above the buttons. */
  children: ReactNode;
}

function Editor({ first, definitionId, onSave, children }: EditorProps) {
  const [t, common] = [useWorkflowWords(), useCommonWords()];
  const list = `/projects/${useProject().id}/workflows`;
  const personId = useSession().me.actor.id;
  const [opened] = useState(first);
  const [draft, setDraft] = useState(first);
  const [saved, setSaved] = useState<Definition>();
  const check = useCheck(draft, definitionId);
  if (saved) return <Navigate to={`${list}?show=${scopeOf(saved, personId)}`} />;

  const save = async (api: ParafClient) => {
    setSaved(await command(onSave(api, draft)));
    toast(t('saved', { name: draft.name }));
  };
  const cancel = (
    <Link to={list} className={buttonClass('quiet')}>
      {common('cancel')}
    </Link>
  );
  return (
    <div className={styles.split}>
      <Form
        submitLabel={common('save')}
        isDisabled={draft.steps.length === 0 || check.faults.length > 0}
        hasEdits={JSON.stringify(draft) !== JSON.stringify(opened)}
        onSubmit={save}
        buttons={cancel}
      >
        <TextField
          label={t('name')}
          name="name"
          required
          maxLength={100}
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <StepsEditor draft={draft} check={check} definitionId={definitionId} onChange={setDraft} />
        {children}
      </Form>
      <Card title={t('preview')}>
        <DraftDrawing steps={draft.steps} faulty={check.faults.map(({ stepId }) => stepId)} />
      </Card>
    </div>
  );
}
