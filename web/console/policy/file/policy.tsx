import { useQuery } from '@tanstack/react-query';
import { Download, GitCompare, Undo2 } from 'lucide-react';
import type { ParafClient } from 'paraf/client';
import { ParafRefusal, type Schemas } from 'paraf/client';
import { useState } from 'react';
import { useCommand } from '../../../shared/commands/use-command.ts';
import { useFormat } from '../../../shared/language/format.ts';
import { saveFile } from '../../../shared/save-file.ts';
import { Button, IconButton } from '../../../shared/ui/button.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { Badge, Notice } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { usePaused } from '../../../shared/use-paused.ts';
import { api, command, useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { Lead } from '../../basics/ui/sections.tsx';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { ChangesDialog } from './changes.tsx';
import { DryRun } from './dry-run.tsx';
import { Editor } from './editor.tsx';
import { type Impact, ImpactNotice, needsConfirming } from './impact.tsx';
import { LoadMenu } from './load-menu.tsx';
import styles from './policy.module.css';
import { RebuildNotices } from './rebuild.tsx';
import { type Stored, usePolicyDraft } from './use-draft.ts';
import { usePolicyWords } from './words.ts';

/** A project with no policy yet is at version 0. */
async function latestPolicy(projectId: string): Promise<Stored & Partial<Schemas['PolicyVersion']>> {
  try {
    return await api.getPolicy({ projectId });
  } catch (error) {
    if (error instanceof ParafRefusal && error.code === 'not_found') return { version: 0, text: '' };
    throw error;
  }
}

export function Policy({ config, mayEdit }: { config: Schemas['QueueConfig']; mayEdit: boolean }) {
  const [t, format] = [usePolicyWords(), useFormat()];
  const projectId = useProject().id;
  const stored = useQuery({ queryKey: ['latestPolicy', projectId], queryFn: () => latestPolicy(projectId) });
  const { version = 0, savedBy, savedAt } = stored.data ?? {};
  return (
    <>
      <Lead
        text={
          savedBy && savedAt
            ? t('inForce', { version, name: savedBy.name, at: format.dateTime(savedAt) })
            : t('lead')
        }
      />
      {config.policy?.error && (
        <Notice tone="bad" title={t('unreadable')}>
          <p lang="en">{config.policy.error}</p>
        </Notice>
      )}
      {config.rebuild && <RebuildNotices progress={config.rebuild} />}
      <Loaded query={stored}>
        {(policy) =>
          mayEdit ? (
            <PolicyForm key={projectId} stored={policy} />
          ) : (
            <div className={styles.beside}>
              <Editor text={policy.text} errors={[]} warnings={[]} />
              <DryRun queues={config.queues} isSound />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function PolicyForm({ stored }: { stored: Stored }) {
  const [t, common] = [usePolicyWords(), useCommonWords()];
  const projectId = useProject().id;
  const { text, isEdited, openedVersion, edit, replace, markSaved } = usePolicyDraft(stored);
  const checked = usePaused(text);
  const check = useRead(
    'dryRunPolicy',
    { projectId, body: { text: checked } },
    { enabled: checked !== '', keepsPrevious: true, gcTime: 0 },
  );
  const verdict = checked === '' ? undefined : check.data;
  const isCurrent = checked === text && !check.isPlaceholderData;
  const [replacements, setReplacements] = useState<{ message: string; undo(): void }[]>([]);
  const { dialog, open, close } = useDialog();

  async function store(api: ParafClient, expectedVersion: number) {
    const { version } = await command(api.setPolicy({ projectId, body: { text, expectedVersion } }));
    markSaved(text, version);
    setReplacements([]);
    toast(t('saved', { version }));
  }
  // Asked afresh, since the check beside the editor may be of an earlier text.
  const impactNow = async (api: ParafClient) =>
    (await api.dryRunPolicy({ projectId, body: { text } })).impact;
  // The text is the command's input, so that saving after an edit is a new command and not a retry.
  const save = useCommand<string, void>(async (api) => {
    const impact = await impactNow(api);
    if (needsConfirming(impact) && !isOvertaken) showChanges(impact);
    else await store(api, openedVersion);
  });
  const compare = useCommand(async (api): Promise<void> => showChanges(await impactNow(api)));
  const isOvertaken = stored.version > openedVersion && !save.isPending;
  const load = (loaded: string, message: string) => {
    const undo = replace(loaded);
    setReplacements((earlier) => [...earlier, { message, undo }]);
  };
  const showChanges = (impact?: Impact) =>
    open(
      <ChangesDialog
        stored={stored}
        text={text}
        impact={impact}
        isOvertaken={isOvertaken}
        onSave={(api) => store(api, stored.version).then(save.reset)}
        onClose={close}
      />,
    );
  const lastReplacement = replacements.at(-1);

  return (
    <div className={styles.beside}>
      <div className="stack">
        <div className="row spread">
          <div className="row">
            <Button
              look="primary"
              isDisabled={!isEdited}
              isPending={save.isPending}
              onPress={() => save.press(text)}
            >
              {common('save')}
            </Button>
            {isEdited && <Badge tone="warn">{t('unsaved')}</Badge>}
            {isCurrent && verdict?.valid && <Badge tone="good">{t('sound')}</Badge>}
          </div>
          <div className="row tight">
            <LoadMenu version={stored.version} onLoad={load} />
            <IconButton
              icon={GitCompare}
              label={t('compare')}
              isDisabled={!isEdited}
              onPress={() => compare.press()}
            />
            <IconButton
              icon={Download}
              label={common('download')}
              onPress={() => saveFile(new Blob([text]), 'workqueue.yaml')}
            />
            <Button look="quiet" isDisabled={!isEdited} onPress={() => load(stored.text, t('discarded'))}>
              {t('discard')}
            </Button>
          </div>
        </div>
        {lastReplacement && (
          <Notice>
            <p>{lastReplacement.message}</p>
            <Button
              icon={Undo2}
              onPress={() => {
                lastReplacement.undo();
                setReplacements(replacements.slice(0, -1));
              }}
            >
              {t('undo')}
            </Button>
          </Notice>
        )}
        <Problem error={save.error ?? compare.error} />
        {isOvertaken && (
          <Notice tone="warn">
            <p>{t('overtaken', { version: stored.version })}</p>
            <Button onPress={() => compare.press()}>{t('compareWith', { version: stored.version })}</Button>
          </Notice>
        )}
        <Editor
          text={text}
          errors={verdict?.errors ?? []}
          warnings={verdict?.warnings ?? []}
          onChange={(typed) => {
            edit(typed);
            // Withdraw the offer to undo a loaded text, since undoing would now lose what is being typed.
            setReplacements([]);
            if (save.error) save.reset();
          }}
        />
        {isEdited && isCurrent && <ImpactNotice impact={verdict?.impact} />}
        <Problem error={check.error} />
      </div>
      <DryRun
        text={checked || undefined}
        queues={verdict?.queues}
        isSound={verdict?.valid ?? false}
        isChecking={check.isPlaceholderData}
      />
      {dialog}
    </div>
  );
}
