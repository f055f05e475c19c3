import { Plus, Workflow } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { buttonClass } from '../../../shared/ui/button.tsx';
import { Checkbox } from '../../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { Page } from '../../../shared/ui/surfaces.tsx';
import { Tabs } from '../../../shared/ui/tabs.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useAll, useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useShellWords } from '../../basics/shell-words.ts';
import { DefinitionCard } from './definition-card.tsx';
import { QuickLinks } from './quick-links.tsx';
import { useWorkflowWords } from './steps/words.ts';
import { type Scope, scopes, usePalette } from './steps/workflow.ts';
import styles from './steps/workflows.module.css';

export function Workflows() {
  const [t, nameOf] = [useWorkflowWords(), useShellWords()];
  const project = useProject();
  const may = usePalette(project.id).data?.allowedActions ?? [];
  const [address, setAddress] = useSearchParams();
  const actions = (
    <>
      <QuickLinks />
      {may.includes('save_template') && (
        <Link to="new?kind=template" className={buttonClass()}>
          <Plus size={16} aria-hidden />
          {t('newTemplate')}
        </Link>
      )}
      {may.includes('save_custom') && (
        <Link to="new" className={buttonClass('primary')}>
          <Plus size={16} aria-hidden />
          {t('newWorkflow')}
        </Link>
      )}
    </>
  );
  return (
    <Page title={nameOf('workflows')} lead={project.name} actions={actions}>
      <Tabs
        label={nameOf('workflows')}
        tabs={scopes.map((id) => ({ id, label: t(id), content: <Definitions scope={id} /> }))}
        selected={scopes.find((scope) => scope === address.get('show')) ?? 'templates'}
        onSelect={(show) => setAddress({ show }, { replace: true })}
      />
    </Page>
  );
}

function Definitions({ scope }: { scope: Scope }) {
  const t = useWorkflowWords();
  const [isArchive, setArchive] = useState(false);
  const definitions = useAll('listDefinitions', {
    projectId: useProject().id,
    query: { scope, archived: isArchive ? 'true' : 'false' },
  });
  return (
    <>
      {scope !== 'templates' && <Switches />}
      <Loaded query={definitions}>
        {(all) =>
          all.length > 0 ? (
            <ul className={styles.cards}>
              {[...all]
                .sort((one, other) => one.name.localeCompare(other.name))
                .map((definition) => (
                  <li key={definition.id}>
                    <DefinitionCard definition={definition} />
                  </li>
                ))}
            </ul>
          ) : (
            <Empty icon={Workflow} title={t(isArchive ? 'archivedEmpty' : `${scope}Empty`)}>
              {!isArchive && t(`${scope}Hint`)}
            </Empty>
          )
        }
      </Loaded>
      <Checkbox label={t('showArchived')} checked={isArchive} onChange={setArchive} />
    </>
  );
}

function Switches() {
  const t = useWorkflowWords();
  const { data: settings } = useRead('getSettings', {});
  if (!settings || (settings.customWorkflowsEnabled && settings.customWorkflowSavingEnabled)) return null;
  return <Notice>{t(settings.customWorkflowsEnabled ? 'savingOff' : 'customOff')}</Notice>;
}
