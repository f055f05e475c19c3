import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { languageChoices } from '../../shared/language/words.ts';
import { DayField } from '../../shared/ui/day-field.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Checkbox, SelectField, TextField } from '../../shared/ui/fields.tsx';
import { CheckList, Repeated } from '../../shared/ui/list-fields.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command } from '../basics/api.ts';
import { useSession } from '../basics/session/session.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { editsOf, useTyped } from '../basics/ui/use-typed.ts';
import { usePositionChoices } from './choices.ts';
import { byName } from './names.ts';
import { usePeopleWords } from './people-words.ts';
import { everydayPermissions, usePermissionChoices } from './permission-words.ts';

type Person = Schemas['Person'];

function detailsOf(person: Partial<Person> = {}) {
  const { name = '', email = '', language, positions = [], permissions = everydayPermissions } = person;
  return { name, email, language, positions, permissions };
}

/** Adds a person, or edits the one given. */
export function PersonDialog({ person, onClose }: { person?: Person; onClose(): void }) {
  const [t, admin, common] = [usePeopleWords(), useAdminWords(), useCommonWords()];
  const { typed, change, bind } = useTyped(detailsOf(person));
  const [projectId, setProjectId] = useState('');
  const [invite, setInvite] = useState(true);
  // If joining the project fails, the next try must not add the person again.
  const [stored, setStored] = useState(person);
  const projects = byName(useSession().projects).map(({ id, name }) => ({ value: id, label: name }));

  async function save(api: ParafClient) {
    const saved = stored
      ? await api.updatePerson({ personId: stored.id, body: editsOf(detailsOf(stored), typed) })
      : await api.createPerson({ body: { ...typed, invite } });
    setStored(saved);
    if (projectId) await api.setMember({ projectId, personId: saved.id, body: {} });
    toast(person || !invite ? admin('saved') : t('invitationSent', { email: saved.email }));
  }

  return (
    <FormDialog
      title={person?.name ?? t('addPerson')}
      size="wide"
      submitLabel={common(person ? 'save' : 'add')}
      onSubmit={(api) => command(save(api))}
      onClose={onClose}
    >
      <div className="columns">
        <TextField label={admin('name')} required maxLength={100} autoComplete="off" {...bind('name')} />
        <TextField label={t('email')} required inputMode="email" autoComplete="off" {...bind('email')} />
      </div>
      <div className="columns">
        <SelectField
          label={t('mailLanguage')}
          name="language"
          options={[
            ...(person?.language ? [] : [{ value: '' as const, label: t('usualLanguage') }]),
            ...languageChoices,
          ]}
          value={typed.language ?? ''}
          onChange={(language) => change({ language: language || undefined })}
        />
        {!person && (
          <SelectField
            label={t('joinProject')}
            hint={t('joinProjectHint')}
            options={[{ value: '', label: admin('none') }, ...projects]}
            value={projectId}
            onChange={setProjectId}
          />
        )}
      </div>
      <Holdings holdings={typed.positions} onChange={(positions) => change({ positions })} />
      <CheckList
        label={t('permissions')}
        name="permissions"
        options={usePermissionChoices()}
        values={typed.permissions}
        onChange={(permissions) => change({ permissions })}
      />
      {!stored && (
        <Checkbox label={<strong>{t('inviteNow')}</strong>} checked={invite} onChange={setInvite} />
      )}
    </FormDialog>
  );
}

function Holdings({
  holdings,
  onChange,
}: {
  holdings: Schemas['Holding'][];
  onChange(holdings: Schemas['Holding'][]): void;
}) {
  const [t, admin] = [usePeopleWords(), useAdminWords()];
  const options = usePositionChoices();
  return (
    <Repeated
      label={admin('positions')}
      name="positions"
      addLabel={t('givePosition')}
      rows={holdings}
      blank={{ positionId: '' }}
      onChange={onChange}
    >
      {({ positionId, from, until }, change, index) => (
        <>
          <SelectField
            label={t('position')}
            name={`positions[${index}].positionId`}
            required
            options={options}
            value={positionId}
            onChange={(chosen) => change({ positionId: chosen })}
          />
          <DayField
            label={admin('firstDay')}
            name={`positions[${index}].from`}
            isOptional
            edge="start"
            value={from}
            onChange={(day) => change({ from: day })}
          />
          <DayField
            label={admin('lastDay')}
            name={`positions[${index}].until`}
            isOptional
            edge="end"
            value={until}
            onChange={(day) => change({ until: day })}
          />
        </>
      )}
    </Repeated>
  );
}
