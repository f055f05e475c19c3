import { Archive, ArchiveRestore, Ellipsis, Network, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import type { ReactNode } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Entries, Entry } from '../../shared/ui/entries.tsx';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { Fold } from '../../shared/ui/fold.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useAll } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import { Lead } from '../basics/ui/sections.tsx';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { editsOf, useTyped } from '../basics/ui/use-typed.ts';
import { usePositionChoices } from './choices.ts';
import { byName, useDatedName } from './names.ts';
import styles from './positions.module.css';

type Position = Schemas['Position'];

export function Positions() {
  const [t, format, dated] = [useAdminWords(), useFormat(), useDatedName()];
  const [positions, people] = [useAll('listPositions', {}), useAll('listPeople', {})];
  const [corrections, common] = [useCorrectionWords(), useCommonWords()];
  const archived = useAll('listPositions', { query: { archived: 'true' } }).data ?? [];
  const { dialog, open, close } = useDialog();
  const holdings = byName(people.data ?? [])
    .filter(({ status }) => status !== 'inactive')
    .flatMap(({ name, positions: held }) => held.map((holding) => ({ ...holding, name })))
    .filter(({ until }) => !until || Date.parse(until) > Date.now());

  function removal(operation: 'archive' | 'delete', { id: positionId, name }: Position) {
    const isDeletion = operation === 'delete';
    const work = (api: ParafClient) =>
      isDeletion
        ? api.deletePosition({ positionId })
        : api.updatePosition({ positionId, body: { archived: true } });
    const confirm = (
      <Confirm
        label={corrections(operation)}
        subject={name}
        consequence={corrections(isDeletion ? 'deleteUnused' : 'archivePosition')}
        look={isDeletion ? 'danger' : 'primary'}
        work={work}
        onClose={close}
      />
    );
    return {
      label: corrections(operation),
      icon: isDeletion ? Trash2 : Archive,
      onAction: () => open(confirm),
    };
  }

  function row(position: Position) {
    const { id, name } = position;
    const holders = holdings
      .filter(({ positionId }) => positionId === id)
      .map((held) => dated(held.name, held));
    return (
      <div className={styles.position}>
        <div>
          <div className="row tight">
            <strong>{name}</strong>
            <code className="muted">{id}</code>
            {people.data && holders.length === 0 && <Badge tone="warn">{t('vacant')}</Badge>}
          </div>
          <p className="muted">{format.list(holders)}</p>
        </div>
        <IconButton
          icon={Plus}
          label={t('addBelow', { name })}
          onPress={() => open(<PositionDialog below={id} onClose={close} />)}
        />
        <IconButton
          icon={Pencil}
          label={t('editNamed', { name })}
          onPress={() => open(<PositionDialog position={position} onClose={close} />)}
        />
        <Menu entries={[removal('archive', position), removal('delete', position)]}>
          <IconButton icon={Ellipsis} label={common('moreFor', { name })} />
        </Menu>
      </div>
    );
  }

  return (
    <>
      <Lead text={t('positionsLead')}>
        <Button look="primary" icon={Plus} onPress={() => open(<PositionDialog onClose={close} />)}>
          {t('addPosition')}
        </Button>
      </Lead>
      <Loaded query={positions}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Network} title={t('noPositions')}>
              {t('noPositionsHint')}
            </Empty>
          ) : (
            <Card>
              <Branch all={byName(all)} row={row} />
            </Card>
          )
        }
      </Loaded>
      {archived.length > 0 && (
        <Fold title={corrections('archived')} note={format.number(archived.length)}>
          <Entries label={corrections('archived')}>
            {byName(archived).map((position) => (
              <Entry
                key={position.id}
                title={position.name}
                menu={[
                  {
                    label: corrections('restore'),
                    icon: ArchiveRestore,
                    onAction: () => open(<PositionDialog position={position} onClose={close} />),
                  },
                  removal('delete', position),
                ]}
              >
                <code className="muted">{position.id}</code>
              </Entry>
            ))}
          </Entries>
        </Fold>
      )}
      {dialog}
    </>
  );
}

function Branch({
  all,
  below,
  row,
}: {
  all: Position[];
  below?: string;
  row(position: Position): ReactNode;
}) {
  const positions = all.filter(({ reportsTo }) => reportsTo === below);
  if (positions.length === 0) return null;
  return (
    <ul className={below && styles.branch}>
      {positions.map((position) => (
        <li key={position.id}>
          {row(position)}
          <Branch all={all} below={position.id} row={row} />
        </li>
      ))}
    </ul>
  );
}

function PositionDialog({
  position,
  below,
  onClose,
}: {
  position?: Position;
  below?: string;
  onClose(): void;
}) {
  const [t, common, corrections] = [useAdminWords(), useCommonWords(), useCorrectionWords()];
  const opened = { id: '', name: position?.name ?? '', reportsTo: position?.reportsTo ?? below ?? '' };
  const { typed, bind } = useTyped(opened);
  const superiors = usePositionChoices().filter(({ value }) => value !== position?.id);
  // An archived position is restored here, since its name may be taken by now, or its superior archived.
  const isRestoring = Boolean(position?.archivedAt);
  const hasLostSuperior = opened.reportsTo && !superiors.some(({ value }) => value === opened.reportsTo);
  const lost =
    isRestoring && hasLostSuperior ? [{ value: opened.reportsTo, label: corrections('archived') }] : [];

  function save(api: ParafClient) {
    if (!position) {
      const { id, name, reportsTo } = typed;
      return api.createPosition({
        body: { id: id.trim() || undefined, name, reportsTo: reportsTo || undefined },
      });
    }
    const { name, reportsTo } = editsOf(opened, typed);
    return api.updatePosition({
      positionId: position.id,
      body: {
        name,
        reportsTo: reportsTo === '' ? null : reportsTo,
        archived: isRestoring ? false : undefined,
      },
    });
  }

  return (
    <FormDialog
      title={position?.name ?? t('addPosition')}
      submitLabel={isRestoring ? corrections('restore') : common(position ? 'save' : 'add')}
      onSubmit={(api) => command(save(api))}
      onClose={onClose}
    >
      <TextField label={t('name')} required maxLength={100} {...bind('name')} />
      <SelectField
        label={t('reportsTo')}
        options={[{ value: '', label: t('top') }, ...lost, ...superiors]}
        {...bind('reportsTo')}
      />
      {!position && (
        <TextField label={t('id')} isOptional hint={t('idHint')} autoCapitalize="none" {...bind('id')} />
      )}
    </FormDialog>
  );
}
