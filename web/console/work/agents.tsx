import { Plus, Trash2 } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Entries, Entry } from '../../shared/ui/entries.tsx';
import { Checkbox, FieldGroup, TextArea, TextField } from '../../shared/ui/fields.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import { Lead } from '../basics/ui/sections.tsx';
import { useSettingsWords } from '../basics/ui/settings-words.ts';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { useTyped } from '../basics/ui/use-typed.ts';
import { namesIn } from '../basics/values/names-in.ts';
import { useMemberWords } from '../directory/member-words.ts';
import { useAgentWords } from './agent-words.ts';

type Agent = Schemas['Agent'];

const places = ['hosted', 'outside'] as const;

export function Agents({ mayEdit }: { mayEdit: boolean }) {
  const [t, settings, common, format] = [useAgentWords(), useSettingsWords(), useCommonWords(), useFormat()];
  const corrections = useCorrectionWords();
  const projectId = useProject().id;
  const agents = useRead('listAgents', { projectId });
  const { dialog, open, close } = useDialog();
  const takenIds = agents.data?.entries.map(({ id }) => id) ?? [];
  const edit = (agent?: Agent) => open(<AgentDialog agent={agent} takenIds={takenIds} onClose={close} />);
  const remove = ({ id: agentId, name }: Agent) =>
    open(
      <Confirm
        label={corrections('delete')}
        subject={name}
        consequence={corrections('deleteUnused')}
        work={(api) => api.deleteAgent({ projectId, agentId })}
        onClose={close}
      />,
    );
  return (
    <>
      <Lead text={t('lead')}>
        {mayEdit && agents.data && (
          <Button look="primary" icon={Plus} onPress={() => edit()}>
            {t('add')}
          </Button>
        )}
      </Lead>
      <Loaded query={agents}>
        {({ entries }) => (
          <Entries label={settings('agents')}>
            {entries.map((agent) => (
              <Entry
                key={agent.id}
                title={agent.name}
                badges={
                  <>
                    <Badge tone="info">{t(agent.runs)}</Badge>
                    {agent.disabled && <Badge>{settings('off')}</Badge>}
                  </>
                }
                action={
                  mayEdit && (
                    <Button look="quiet" onPress={() => edit(agent)}>
                      {common('edit')}
                    </Button>
                  )
                }
                menu={[
                  mayEdit &&
                    agent.id !== 'main' && {
                      label: corrections('delete'),
                      icon: Trash2,
                      onAction: () => remove(agent),
                    },
                ]}
              >
                <p className="muted">
                  <code>{agent.id}</code> {format.list(agent.capabilities ?? [])}
                </p>
                {agent.instructions && <p className="muted prose">{agent.instructions}</p>}
              </Entry>
            ))}
          </Entries>
        )}
      </Loaded>
      {dialog}
    </>
  );
}

function AgentDialog({ agent, takenIds, onClose }: { agent?: Agent; takenIds: string[]; onClose(): void }) {
  const [t, admin, members, common] = [useAgentWords(), useAdminWords(), useMemberWords(), useCommonWords()];
  const projectId = useProject().id;
  const { typed, change, bind } = useTyped({
    agentId: agent?.id ?? '',
    name: agent?.name ?? '',
    runs: agent?.runs ?? 'outside',
    capabilities: agent?.capabilities?.join(', ') ?? '',
    instructions: agent?.instructions ?? '',
    disabled: agent?.disabled ?? false,
  });
  const { agentId, capabilities, ...settings } = typed;
  // Saving a new agent under an id that is in use would change the existing agent.
  const isTaken = !agent && takenIds.includes(agentId);

  async function save(api: ParafClient) {
    const body = {
      ...settings,
      capabilities: settings.runs === 'outside' ? namesIn(capabilities) : undefined,
    };
    await command(api.setAgent({ projectId, agentId, body }));
    toast(admin('saved'));
  }

  return (
    <FormDialog
      title={agent?.name ?? t('add')}
      submitLabel={common(agent ? 'save' : 'add')}
      isDisabled={isTaken}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label={admin('name')} required maxLength={100} {...bind('name')} />
      {!agent && (
        <TextField
          label={admin('id')}
          hint={admin('idHint')}
          error={isTaken ? t('taken') : undefined}
          required
          pattern="[a-z0-9\-]+"
          title={admin('idHint')}
          autoCapitalize="none"
          {...bind('agentId')}
        />
      )}
      <FieldGroup label={t('runs')} name="runs">
        {places.map((runs) => (
          <Checkbox
            key={runs}
            type="radio"
            name="runs"
            label={t(runs)}
            hint={t(`${runs}Hint`)}
            checked={typed.runs === runs}
            onChange={() => change({ runs })}
          />
        ))}
      </FieldGroup>
      {typed.runs === 'outside' && (
        <TextField
          label={members('capabilities')}
          hint={members('capabilitiesHint')}
          isOptional
          {...bind('capabilities')}
        />
      )}
      <TextArea
        label={t('instructions')}
        hint={t('instructionsHint')}
        isOptional
        maxLength={4000}
        {...bind('instructions')}
      />
      <Checkbox
        label={t('enabled')}
        checked={!typed.disabled}
        onChange={(isOn) => change({ disabled: !isOn })}
      />
    </FormDialog>
  );
}
