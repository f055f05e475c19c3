import type { Schemas } from 'paraf/client';
import { Loaded } from '../../shared/ui/states.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { NotYours, Sections } from '../admin/sections.tsx';
import { useAdminWords } from '../admin/words.ts';
import { useRead } from '../api.ts';
import { ProjectAudit } from '../audit/audit-log.tsx';
import { useHasPermission, useProject } from '../session/session.ts';
import { useShellWords } from '../shell/words.ts';
import { Agents } from './agents.tsx';
import { Exports } from './exports.tsx';
import { Intake } from './intake.tsx';
import { Keys } from './keys.tsx';
import { Members } from './members.tsx';
import { Policy } from './policy/policy.tsx';
import { ProjectSettings } from './project.tsx';
import { Webhooks } from './webhooks/webhooks.tsx';
import { useSettingsWords } from './words.ts';

export function Settings() {
  const nameOf = useShellWords();
  const { id: projectId, name } = useProject();
  return (
    <Page title={nameOf('settings')} lead={name}>
      <Loaded query={useRead('getConfig', { projectId })}>
        {(config) => <OwnSections config={config} />}
      </Loaded>
    </Page>
  );
}

/** Leaves out what the API would refuse this person. */
function OwnSections({ config }: { config: Schemas['QueueConfig'] }) {
  const [t, admin, nameOf] = [useSettingsWords(), useAdminWords(), useShellWords()];
  const projectId = useProject().id;
  const { privileged: isOperator, seesAllItems, roles } = config.viewer;
  const isAdmin = useHasPermission('operator.admin') || roles.includes('admin');
  const isAuditor = roles.includes('auditor');
  if (!seesAllItems) return <NotYours />;
  return (
    <Sections
      label={nameOf('settings')}
      sections={[
        { id: 'members', label: t('members'), content: <Members config={config} mayEdit={isAdmin} /> },
        { id: 'policy', label: t('policy'), content: <Policy config={config} mayEdit={isAdmin} /> },
        { id: 'intake', label: t('intake'), content: <Intake mayEdit={isOperator} /> },
        { id: 'agents', label: t('agents'), content: <Agents mayEdit={isAdmin} /> },
        isAdmin && { id: 'keys', label: t('keys'), content: <Keys /> },
        isAdmin && { id: 'webhooks', label: t('webhooks'), content: <Webhooks /> },
        { id: 'exports', label: t('exports'), content: <Exports queues={config.queues} /> },
        isAdmin && { id: 'project', label: nameOf('project'), content: <ProjectSettings /> },
        (isAdmin || isAuditor) && {
          id: 'audit',
          label: admin('audit'),
          content: <ProjectAudit projectId={projectId} />,
        },
      ]}
    />
  );
}
