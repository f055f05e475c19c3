import { UserMinus, UserPlus, Users } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Entry } from '../../shared/ui/entries.tsx';
import { TextField } from '../../shared/ui/fields.tsx';
import { CheckList } from '../../shared/ui/list-fields.tsx';
import { SearchField } from '../../shared/ui/search-field.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { Badge, Notice } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useAll, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { Lead } from '../basics/ui/sections.tsx';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { useTyped } from '../basics/ui/use-typed.ts';
import { useDepartmentName } from '../basics/values/departments.ts';
import { namesIn } from '../basics/values/names-in.ts';
import { useCommonRoleName } from './audience-names.ts';
import { useMemberWords } from './member-words.ts';
import { choicesOf } from './names.ts';
import { usePeopleWords } from './people-words.ts';
import { SearchableList } from './searchable-list.tsx';

type Member = Schemas['Member'];

const builtInRoles = ['approver', 'operator', 'admin', 'auditor'] as const;
const builtIn = (role: string) => builtInRoles.find((name) => name === role);

function useRoleName(): (role: string) => string {
  const [t, commonName] = [useMemberWords(), useCommonRoleName()];
  return (id) => {
    const known = builtIn(id);
    return known ? t(known) : (commonName({ id }) ?? id);
  };
}

export function Members({ config, mayEdit }: { config: Schemas['QueueConfig']; mayEdit: boolean }) {
  const [t, people, common, format] = [useMemberWords(), usePeopleWords(), useCommonWords(), useFormat()];
  const projectId = useProject().id;
  const members = useAll('listMembers', { projectId });
  const inactive = useAll('listPeople', {}).data?.filter(({ status }) => status === 'inactive') ?? [];
  const { dialog, open, close } = useDialog();
  const lacksApprover = useRead('dryRunPolicy', { projectId, body: {} }).data?.lacksApprover;
  const [roleName, departmentName] = [useRoleName(), useDepartmentName()];
  const edit = (member?: Member) => open(<MemberDialog member={member} config={config} onClose={close} />);
  const remove = ({ personId, name }: Member) =>
    open(
      <Confirm
        label={t('remove')}
        subject={name}
        consequence={t('removeHint')}
        work={(api) => api.removeMember({ projectId, personId })}
        onClose={close}
      />,
    );

  function entryOf(member: Member) {
    const { personId, name, email, roles, departments, capabilities } = member;
    const facts = [
      email,
      departments.length > 0 && `${t('departments')}: ${format.list(departments.map(departmentName))}`,
      capabilities.length > 0 && `${t('capabilities')}: ${format.list(capabilities)}`,
    ];
    return (
      <Entry
        key={personId}
        title={name}
        badges={
          <>
            {inactive.some(({ id }) => id === personId) && <Badge>{people('inactive')}</Badge>}
            {roles.map((role) => (
              <Badge key={role} tone="info">
                {roleName(role)}
              </Badge>
            ))}
          </>
        }
        action={
          mayEdit && (
            <Button look="quiet" onPress={() => edit(member)}>
              {common('edit')}
            </Button>
          )
        }
        menu={[mayEdit && { label: t('remove'), icon: UserMinus, onAction: () => remove(member) }]}
      >
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      </Entry>
    );
  }

  return (
    <>
      <Lead text={t('lead')}>
        {mayEdit && (
          <Button look="primary" icon={UserPlus} onPress={() => edit()}>
            {t('add')}
          </Button>
        )}
      </Lead>
      {lacksApprover && (
        <Notice tone="warn" title={t('noApprover')}>
          <p>{t('noApproverHint')}</p>
        </Notice>
      )}
      {(config.access.memberCount > 0 || Object.keys(config.access.groups ?? {}).length > 0) && (
        <Notice>{t('fromPolicy')}</Notice>
      )}
      <Loaded query={members}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Users} title={t('empty')} />
          ) : (
            <SearchableList
              label={t('list')}
              prompt={t('find')}
              rows={all}
              textOf={({ name, email, roles, departments }) =>
                [
                  name,
                  email,
                  ...roles.map(roleName),
                  ...departments,
                  ...departments.map(departmentName),
                ].join()
              }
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

function MemberDialog({
  member,
  config,
  onClose,
}: {
  member?: Member;
  config: Schemas['QueueConfig'];
  onClose(): void;
}) {
  const [t, admin, common] = [useMemberWords(), useAdminWords(), useCommonWords()];
  const projectId = useProject().id;
  const members = useAll('listMembers', { projectId }).data ?? [];
  const outsiders = (useAll('listPeople', {}).data ?? []).filter(
    ({ id, status }) => status !== 'inactive' && !members.some(({ personId }) => personId === id),
  );
  const [roleName, departmentName] = [useRoleName(), useDepartmentName()];
  const { typed, change, bind } = useTyped({
    personId: member?.personId ?? '',
    ticked: member?.roles ?? [],
    roles: '',
    departments: member?.departments.map(departmentName).join(', ') ?? '',
    capabilities: member?.capabilities.join(', ') ?? '',
  });
  const format = useFormat();
  const askedRoles = config.routes
    .flatMap(({ stages }) => stages)
    .flatMap(({ approvers, escalation }) => [...(approvers?.roles ?? []), ...(escalation?.to.roles ?? [])]);
  const readingRoles = config.queues.flatMap(({ readers }) => readers?.roles ?? []);
  const hintOf = (role: string) => {
    const read = config.queues.filter(({ readers }) => readers?.roles?.includes(role));
    const queues = format.list(read.map(({ id, name }) => format.label(name, id)));
    return [askedRoles.includes(role) && t('inRoutes'), queues && t('reads', { queues })]
      .filter(Boolean)
      .join(' ');
  };
  const ownRoles = new Set(
    [...askedRoles, ...readingRoles, ...members.flatMap(({ roles }) => roles)].filter(
      (role) => !builtIn(role),
    ),
  );

  /** The member's own departments come first, so that saving them unchanged changes nothing. */
  const departmentsInUse = [
    ...(member?.departments ?? []),
    ...members.flatMap(({ departments }) => departments),
    ...config.departmentChoices.listed,
    ...config.routes.flatMap(({ stages }) => stages.flatMap(({ approvers }) => approvers?.departments ?? [])),
  ];
  const departmentCalled = (name: string) =>
    departmentsInUse.find((id) => id === name || departmentName(id).toLowerCase() === name) ?? name;

  async function save(api: ParafClient) {
    const { personId, ticked, roles, departments, capabilities } = typed;
    const body = {
      roles: [...ticked, ...namesIn(roles)],
      departments: namesIn(departments).map(departmentCalled),
      capabilities: namesIn(capabilities),
    };
    await command(api.setMember({ projectId, personId, body }));
    toast(admin('saved'));
  }

  return (
    <FormDialog
      title={member?.name ?? t('add')}
      submitLabel={common(member ? 'save' : 'add')}
      onSubmit={save}
      onClose={onClose}
    >
      {!member && (
        <SearchField label={t('person')} required options={choicesOf(outsiders)} {...bind('personId')} />
      )}
      <CheckList
        label={t('roles')}
        options={[
          ...builtInRoles.map((role) => ({ value: role as string, label: t(role), hint: t(`${role}Hint`) })),
          ...[...ownRoles].map((role) => ({ value: role, label: roleName(role), hint: hintOf(role) })),
        ]}
        values={typed.ticked}
        onChange={(ticked) => change({ ticked })}
      />
      <TextField label={t('otherRoles')} hint={t('otherRolesHint')} isOptional {...bind('roles')} />
      <TextField label={t('departments')} hint={t('departmentsHint')} isOptional {...bind('departments')} />
      <TextField
        label={t('capabilities')}
        hint={t('capabilitiesHint')}
        isOptional
        {...bind('capabilities')}
      />
    </FormDialog>
  );
}
