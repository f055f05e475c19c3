import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { CancelButton, Dialog } from '../../shared/ui/dialog.tsx';
import { Entries, Entry } from '../../shared/ui/entries.tsx';
import { Checkbox } from '../../shared/ui/fields.tsx';
import { Fold } from '../../shared/ui/fold.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { CheckList } from '../../shared/ui/list-fields.tsx';
import { SearchField } from '../../shared/ui/search-field.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { Badge, Notice } from '../../shared/ui/tones.tsx';
import { command, useAll } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { useTyped } from '../basics/ui/use-typed.ts';
import { useLeaverWords } from './leaver-words.ts';
import { choicesOf } from './names.ts';
import { usePeopleWords } from './people-words.ts';

type Responsibility = Schemas['Responsibility'];
type HandedOver = Schemas['HandedOver'];
type Plan = Required<Omit<Schemas['HandOver'], 'cursor'>>;

const kinds: Responsibility['kind'][] = ['task', 'request', 'key', 'webhook'];
const explained = ['separation_of_duties', 'self_assignment', 'nobody_can_act', 'not_authorised'] as const;

interface LeaverDialogProps {
  person: Schemas['Person'];
  operation: 'deactivate' | 'handOver';
  onClose(): void;
}

/** Lists a person's responsibilities, and hands them to a successor, deactivates the person, or does both. */
export function LeaverDialog({ person, operation, onClose }: LeaverDialogProps) {
  const [t, words, admin] = [useLeaverWords(), usePeopleWords(), useAdminWords()];
  const personId = person.id;
  const held = useAll('listResponsibilities', { personId }, { gcTime: 0 });
  const people = useAll('listPeople', {}).data ?? [];
  const { typed, change, bind } = useTyped<Plan>({ successorId: '', reason: '', kinds: ['task', 'request'] });
  const [wantsSuccessor, setWantsSuccessor] = useState(operation === 'handOver');
  const [handed, setHanded] = useState<HandedOver[]>();
  const title = operation === 'handOver' ? t(operation) : words(operation);
  const countOf = (kind: Responsibility['kind']) => held.data?.filter((one) => one.kind === kind).length ?? 0;
  const hasAny = Boolean(held.data?.length);
  const handsOver = wantsSuccessor && hasAny;

  async function carryOut(api: ParafClient) {
    const entries = handsOver ? await handOverAll(api, personId, typed) : undefined;
    if (operation === 'deactivate') await api.updatePerson({ personId, body: { active: false } });
    toast(admin('done'));
    if (entries) setHanded(entries);
    else onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <strong className="prose">{`${person.name} (${person.email})`}</strong>
      {handed ? (
        <Outcome entries={handed} />
      ) : (
        <Form
          submitLabel={title}
          look={operation === 'deactivate' ? 'danger' : 'primary'}
          isDisabled={held.isPending || (handsOver ? typed.kinds.length === 0 : operation === 'handOver')}
          onSubmit={(api) => command(carryOut(api))}
          buttons={<CancelButton />}
        >
          {operation === 'deactivate' && <p>{words('deactivateHint')}</p>}
          <Loaded query={held}>{(all) => <Responsibilities entries={all} />}</Loaded>
          {operation === 'deactivate' && hasAny && (
            <Checkbox
              label={t('offer')}
              hint={t('offerHint')}
              checked={wantsSuccessor}
              onChange={setWantsSuccessor}
            />
          )}
          {handsOver && (
            <>
              <SearchField
                label={t('successor')}
                name="successorId"
                required
                options={choicesOf(
                  people.filter(({ id, status }) => id !== personId && status !== 'inactive'),
                )}
                value={typed.successorId}
                onChange={(successorId) => change({ successorId })}
              />
              <CheckList
                label={t('kinds')}
                name="kinds"
                options={kinds
                  .filter((kind) => countOf(kind) > 0)
                  .map((value) => ({
                    value,
                    label: t(value, { n: countOf(value) }),
                    hint: t(`${value}Hint`),
                  }))}
                values={typed.kinds}
                onChange={(ticked) => change({ kinds: ticked })}
              />
              <ReasonField label={t('reason')} {...bind('reason')} />
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

async function handOverAll(api: ParafClient, personId: string, plan: Plan): Promise<HandedOver[]> {
  const entries: HandedOver[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.handOver({ personId, body: { ...plan, cursor } });
    entries.push(...page.entries);
    cursor = page.nextCursor;
  } while (cursor);
  return entries;
}

function Responsibilities({ entries }: { entries: Responsibility[] }) {
  const t = useLeaverWords();
  const projects = useAll('listProjects', {}).data;
  if (entries.length === 0) return <p className="muted">{t('nothing')}</p>;
  return kinds.map((kind) => {
    const ofKind = entries.filter((entry) => entry.kind === kind);
    const label = t(kind, { n: ofKind.length });
    return (
      ofKind.length > 0 && (
        <Fold key={kind} title={label}>
          <Entries label={label}>
            {ofKind.map(({ id, name, projectId, isShared }) => (
              <Entry key={id} title={name} badges={isShared && <Badge>{t('shared')}</Badge>}>
                <p className="muted">{projects?.find((one) => one.id === projectId)?.name ?? projectId}</p>
              </Entry>
            ))}
          </Entries>
        </Fold>
      )
    );
  });
}

function Outcome({ entries }: { entries: HandedOver[] }) {
  const t = useLeaverWords();
  const refused = entries.filter(({ outcome }) => outcome === 'refused');
  const causeOf = ({ refusal }: HandedOver) =>
    refusal?.code === 'wrong_step'
      ? t('taskHint')
      : t(explained.find((code) => code === refusal?.code) ?? 'otherRefusal');
  return (
    <>
      <Notice tone="good">
        {t('moved', { n: entries.filter(({ outcome }) => outcome === 'moved').length })}
      </Notice>
      {refused.length > 0 && (
        <>
          <Notice tone="warn">{t('notMoved')}</Notice>
          <Entries label={t('notMoved')}>
            {refused.map((entry) => (
              <Entry key={`${entry.kind} ${entry.id}`} title={entry.name}>
                <p className="muted">{causeOf(entry)}</p>
              </Entry>
            ))}
          </Entries>
        </>
      )}
    </>
  );
}
