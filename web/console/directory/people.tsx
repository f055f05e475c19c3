import { ArrowRightLeft, CalendarRange, Mail, Unlink, UserCheck, UserPlus, UserX } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Entry } from '../../shared/ui/entries.tsx';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { useAll } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { Lead } from '../basics/ui/sections.tsx';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { LeaverDialog } from './leaver-dialog.tsx';
import { useLeaverWords } from './leaver-words.ts';
import { useDatedName, useDirectoryNames } from './names.ts';
import { usePeopleWords } from './people-words.ts';
import { everydayPermissions, usePermissionWords } from './permission-words.ts';
import { PersonDialog } from './person-dialog.tsx';
import { ProvisionedFacts } from './provisioned-facts.tsx';
import { SearchableList } from './searchable-list.tsx';
import { SubstitutesForm } from './substitutes.tsx';

type Person = Schemas['Person'];
type Dialogs = ReturnType<typeof useDialog>;

const statuses: Person['status'][] = ['active', 'invited', 'inactive'];

export function People() {
  const [t, admin, nameOf] = [usePeopleWords(), useAdminWords(), useDirectoryNames()];
  const people = useAll('listPeople', {});
  const [status, setStatus] = useState('');
  const dialogs = useDialog();
  const inactiveIds = (people.data ?? [])
    .filter((person) => person.status === 'inactive')
    .map(({ id }) => id);
  const options = [
    { value: '', label: admin('all') },
    ...statuses.map((value) => ({ value, label: t(value) })),
  ];
  return (
    <>
      <Lead text={t('lead')}>
        <Button
          look="primary"
          icon={UserPlus}
          onPress={() => dialogs.open(<PersonDialog onClose={dialogs.close} />)}
        >
          {t('addPerson')}
        </Button>
      </Lead>
      <Loaded query={people}>
        {(all) => (
          <SearchableList
            label={admin('people')}
            prompt={t('find')}
            rows={all.filter((person) => !status || person.status === status)}
            textOf={({ name, email, positions }) =>
              [name, email, ...positions.map(({ positionId }) => nameOf(positionId))].join()
            }
            filters={
              <SelectField label={admin('status')} options={options} value={status} onChange={setStatus} />
            }
          >
            {(person) => (
              <PersonEntry
                key={person.id}
                person={person}
                nameOf={nameOf}
                inactiveIds={inactiveIds}
                dialogs={dialogs}
              />
            )}
          </SearchableList>
        )}
      </Loaded>
      {dialogs.dialog}
    </>
  );
}

interface PersonEntryProps {
  person: Person;
  nameOf(id: string): string;
  inactiveIds: string[];
  dialogs: Dialogs;
}

function PersonEntry({ person, nameOf, inactiveIds, dialogs: { open, close } }: PersonEntryProps) {
  const [t, common, permissionName] = [usePeopleWords(), useCommonWords(), usePermissionWords()];
  const [format, dated, leaver] = [useFormat(), useDatedName(), useLeaverWords()];
  const { id: personId, name, email, status } = person;
  const positions = person.positions.map((held) => dated(nameOf(held.positionId), held));
  const substitutes = person.substitutes.map((one) => {
    const period = dated(nameOf(one.personId), one);
    return inactiveIds.includes(one.personId) ? `${period} – ${t('inactive')}` : period;
  });
  const confirm = (
    operation: 'invite' | 'unbind' | 'reactivate',
    work: (api: ParafClient) => Promise<unknown>,
  ) => ({
    label: t(operation),
    onAction: () =>
      open(
        <Confirm
          label={t(operation)}
          subject={`${name} (${email})`}
          consequence={t(`${operation}Hint`)}
          look={operation === 'unbind' ? 'danger' : 'primary'}
          work={work}
          onClose={close}
        />,
      ),
  });
  const reactivate = (api: ParafClient) => api.updatePerson({ personId, body: { active: true } });
  const leave = (operation: 'deactivate' | 'handOver') => () =>
    open(<LeaverDialog person={person} operation={operation} onClose={close} />);
  const editSubstitutes = () =>
    open(
      <Dialog title={t('substitutesOf', { name })} size="wide" onClose={close}>
        <SubstitutesForm person={person} onDone={close} />
      </Dialog>,
    );

  return (
    <Entry
      title={name}
      badges={
        <>
          {status !== 'active' && <Badge tone={status === 'invited' ? 'warn' : 'neutral'}>{t(status)}</Badge>}
          {person.permissions
            .filter((permission) => !everydayPermissions.includes(permission))
            .map((permission) => (
              <Badge key={permission} tone="info">
                {permissionName(permission)}
              </Badge>
            ))}
        </>
      }
      action={
        <Button look="quiet" onPress={() => open(<PersonDialog person={person} onClose={close} />)}>
          {common('edit')}
        </Button>
      }
      menu={[
        { label: t('substitutes'), icon: CalendarRange, onAction: editSubstitutes },
        { label: leaver('handOver'), icon: ArrowRightLeft, onAction: leave('handOver') },
        status === 'active' && {
          icon: Unlink,
          ...confirm('unbind', (api) => api.unbindPerson({ personId })),
        },
        status === 'invited' && { icon: Mail, ...confirm('invite', (api) => api.invitePerson({ personId })) },
        status === 'inactive'
          ? { icon: UserCheck, ...confirm('reactivate', reactivate) }
          : { label: t('deactivate'), icon: UserX, onAction: leave('deactivate') },
      ]}
    >
      <p className="muted">{[email, ...positions].join(' · ')}</p>
      <ProvisionedFacts person={person} nameOf={nameOf} />
      {substitutes.length > 0 && (
        <p className="muted">{t('standIns', { names: format.list(substitutes) })}</p>
      )}
    </Entry>
  );
}
