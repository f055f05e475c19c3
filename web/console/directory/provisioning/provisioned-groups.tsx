import { Users } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { Button } from '../../../shared/ui/button.tsx';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { Entry } from '../../../shared/ui/entries.tsx';
import { CheckList } from '../../../shared/ui/list-fields.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { command, useAll } from '../../basics/api.ts';
import { useAdminWords } from '../../basics/ui/admin-words.ts';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { useProvisioningWords } from '../provisioning-words.ts';
import { SearchableList } from '../searchable-list.tsx';

type Group = Schemas['ProvisionedGroup'];

export function ProvisionedGroups() {
  const t = useProvisioningWords();
  const groups = useAll('listProvisionedGroups', {});
  const projects = useAll('listProjects', {}).data ?? [];
  const { dialog, open, close } = useDialog();

  const entryOf = (group: Group) => (
    <Entry
      key={group.id}
      title={group.displayName}
      badges={group.projects.map(({ projectId, state }) => {
        const name = projects.find(({ id }) => id === projectId)?.name ?? projectId;
        return (
          <Badge key={projectId} tone={state === 'joined' ? 'info' : 'warn'}>
            {state === 'joined' ? name : t('unfinished', { name })}
          </Badge>
        );
      })}
      action={
        <Button look="quiet" onPress={() => open(<ProjectsDialog group={group} onClose={close} />)}>
          {t('projects')}
        </Button>
      }
    >
      <p className="muted">{t('inPolicies', { name: group.name })}</p>
    </Entry>
  );
  return (
    <>
      <Loaded query={groups}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Users} title={t('noGroups')} />
          ) : (
            <SearchableList
              label={t('groups')}
              prompt={t('findGroup')}
              rows={all}
              countOf={(count) => t('found', { count })}
              textOf={({ name, displayName }) => [name, displayName].join()}
            >
              {entryOf}
            </SearchableList>
          )
        }
      </Loaded>
      {dialog}
    </>
  );
}

function ProjectsDialog({ group, onClose }: { group: Group; onClose(): void }) {
  const [t, admin, common] = [useProvisioningWords(), useAdminWords(), useCommonWords()];
  const projects = useAll('listProjects', {}).data ?? [];
  const [ticked, setTicked] = useState(
    group.projects.filter(({ state }) => state !== 'leaving').map(({ projectId }) => projectId),
  );
  return (
    <FormDialog
      title={group.displayName}
      submitLabel={common('save')}
      onSubmit={(api) => command(setProjects(api, group, ticked)).then(() => toast(admin('saved')))}
      onClose={onClose}
    >
      <p>{t('projectsHint')}</p>
      <CheckList
        label={t('projects')}
        options={projects.map(({ id, name }) => ({ value: id, label: name }))}
        values={ticked}
        onChange={setTicked}
      />
    </FormDialog>
  );
}

/** A large group takes several calls for one project. */
async function setProjects(api: ParafClient, group: Group, wanted: string[]): Promise<void> {
  let { projects } = group;
  const stateOf = (id: string) => projects.find(({ projectId }) => projectId === id)?.state;
  for (const { projectId } of group.projects.filter((one) => !wanted.includes(one.projectId))) {
    while (stateOf(projectId))
      ({ projects } = await api.removeGroupFromProject({ groupId: group.id, projectId }));
  }
  for (const projectId of wanted) {
    while (stateOf(projectId) !== 'joined')
      ({ projects } = await api.addGroupToProject({ groupId: group.id, projectId }));
  }
}
