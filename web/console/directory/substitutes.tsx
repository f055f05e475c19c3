import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { DayField } from '../../shared/ui/day-field.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { Repeated } from '../../shared/ui/list-fields.tsx';
import { SearchField } from '../../shared/ui/search-field.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useAll } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { useLeaverWords } from './leaver-words.ts';
import { choicesOf, useDirectoryNames } from './names.ts';
import { usePeopleWords } from './people-words.ts';
import { usePermissionWords } from './permission-words.ts';

type Person = Schemas['Person'];
type Warning = Schemas['SubstituteWarning'];

export function OwnSubstitutes({ person }: { person: Person }) {
  return (
    <Card title={usePeopleWords()('substitutes')}>
      <SubstitutesForm person={person} />
    </Card>
  );
}

export function SubstitutesForm({ person, onDone }: { person: Person; onDone?(): void }) {
  const [t, admin, common] = [usePeopleWords(), useAdminWords(), useCommonWords()];
  const people = useAll('listPeople', {});
  const [substitutes, setSubstitutes] = useState(person.substitutes);
  const [warnings, setWarnings] = useState<Warning[]>([]);
  const inactive = (people.data ?? [])
    .filter(({ id, status }) => status === 'inactive' && substitutes.some(({ personId }) => personId === id))
    .map(({ id }): Warning => ({ personId: id, cause: 'deactivated' }));
  const isOffered = ({ id, status }: Person) =>
    id !== person.id && (status !== 'inactive' || substitutes.some(({ personId }) => personId === id));

  async function save(api: ParafClient) {
    setWarnings([]);
    const saved = await command(api.setSubstitutes({ personId: person.id, body: { substitutes } }));
    // The form already marks a deactivated substitute, so that warning is left out.
    const news = saved.warnings.filter(({ cause }) => cause !== 'deactivated');
    setWarnings(news);
    toast(admin('saved'));
    if (news.length === 0) onDone?.();
  }

  return (
    <Loaded query={people}>
      {(all) => (
        <Form submitLabel={common('save')} onSubmit={save}>
          <p className="muted">{t('substitutesHint')}</p>
          <Repeated
            label={t('absences')}
            name="substitutes"
            addLabel={t('addSubstitute')}
            rows={substitutes}
            blank={{ personId: '', from: '', until: '' }}
            onChange={setSubstitutes}
          >
            {({ personId, from, until }, change, index) => (
              <>
                <SearchField
                  label={t('substitute')}
                  name={`substitutes[${index}].personId`}
                  required
                  options={choicesOf(all.filter(isOffered))}
                  value={personId}
                  onChange={(chosen) => change({ personId: chosen })}
                />
                <DayField
                  label={admin('firstDay')}
                  name={`substitutes[${index}].from`}
                  required
                  edge="start"
                  value={from}
                  onChange={(day = '') => change({ from: day })}
                />
                <DayField
                  label={admin('lastDay')}
                  name={`substitutes[${index}].until`}
                  required
                  edge="end"
                  value={until}
                  onChange={(day = '') => change({ until: day })}
                />
              </>
            )}
          </Repeated>
          <Warnings warnings={inactive} />
          <Warnings warnings={warnings} isSaved />
        </Form>
      )}
    </Loaded>
  );
}

function Warnings({ warnings, isSaved }: { warnings: Warning[]; isSaved?: boolean }) {
  const [t, nameOf, permissionName] = [useLeaverWords(), useDirectoryNames(), usePermissionWords()];
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn" title={isSaved ? t('savedBut') : undefined}>
      {warnings.map(({ personId, cause, project, permission }) => (
        <p key={[personId, cause, project?.id, permission].join()}>
          {t(cause, {
            name: nameOf(personId),
            project: project?.name ?? '',
            permission: permission ? permissionName(permission) : '',
          })}
        </p>
      ))}
    </Notice>
  );
}
