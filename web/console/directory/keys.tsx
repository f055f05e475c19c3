import { Ban, KeyRound, Pencil, Plus, RefreshCw, ShieldCheck } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { DayField } from '../../shared/ui/day-field.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Entries, Entry } from '../../shared/ui/entries.tsx';
import { Checkbox, SelectField, TextField } from '../../shared/ui/fields.tsx';
import { CheckList } from '../../shared/ui/list-fields.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useAll, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import { IssuingDialog, RotationDialog } from '../basics/ui/secret-dialogs.tsx';
import { Lead } from '../basics/ui/sections.tsx';
import { useSettingsWords } from '../basics/ui/settings-words.ts';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { useTyped } from '../basics/ui/use-typed.ts';
import { useKeyWords, useScopeWords } from './key-words.ts';

type ApiKey = Schemas['ApiKey'];

const scopes: Schemas['KeyScope'][] = [
  'workflow.start',
  'items.read_all',
  'items.on_behalf',
  'handoffs.report',
];

export function Keys() {
  const [t, settings] = [useKeyWords(), useSettingsWords()];
  const keys = useAll('listKeys', { projectId: useProject().id });
  const dialogs = useDialog();
  return (
    <>
      <Lead text={t('lead')}>
        <Button
          look="primary"
          icon={Plus}
          onPress={() => dialogs.open(<NewKeyDialog onClose={dialogs.close} />)}
        >
          {t('add')}
        </Button>
      </Lead>
      <Loaded query={keys}>
        {(all) => (
          <>
            {all.length === 0 && <Empty icon={KeyRound} title={t('empty')} />}
            <Entries label={settings('keys')}>
              {all.toReversed().map((key) => (
                <KeyEntry key={key.id} apiKey={key} dialogs={dialogs} />
              ))}
            </Entries>
          </>
        )}
      </Loaded>
      {dialogs.dialog}
    </>
  );
}

function KeyEntry({
  apiKey,
  dialogs: { open, close },
}: {
  apiKey: ApiKey;
  dialogs: ReturnType<typeof useDialog>;
}) {
  const [t, settings, scopeName, format] = [useKeyWords(), useSettingsWords(), useScopeWords(), useFormat()];
  const {
    id: keyId,
    projectId,
    name,
    agentId,
    createdBy,
    createdAt,
    expiresAt,
    revokedAt,
    previousTokenExpiresAt,
    issuer = createdBy,
    isStopped,
  } = apiKey;
  const agent = useRead('listAgents', { projectId }).data?.entries.find(({ id }) => id === agentId);
  const corrections = useCorrectionWords();
  const rename = () => open(<RenameKeyDialog apiKey={apiKey} onClose={close} />);
  const now = new Date().toISOString();
  const facts = [
    t('made', { name: createdBy.name, at: format.dateTime(createdAt) }),
    issuer.id !== createdBy.id && t('issuedBy', { name: issuer.name }),
    expiresAt && t('expires', { at: format.dateTime(expiresAt) }),
    !revokedAt &&
      previousTokenExpiresAt &&
      previousTokenExpiresAt > now &&
      settings('oldWorksUntil', { at: format.dateTime(previousTokenExpiresAt) }),
  ];
  const rotate = () => open(<RotateKeyDialog apiKey={apiKey} onClose={close} />);
  const confirm = (operation: 'keep' | 'revoke') => () =>
    open(
      <Confirm
        label={t(operation)}
        subject={name}
        consequence={t(`${operation}Hint`)}
        work={(api) => api[`${operation}Key`]({ projectId, keyId })}
        onClose={close}
      />,
    );
  return (
    <Entry
      title={name}
      badges={
        <>
          {agentId && <Badge tone="info">{`${t('agent')}: ${agent?.name ?? agentId}`}</Badge>}
          {isStopped && <Badge tone="bad">{t('stopped')}</Badge>}
          {revokedAt && <Badge tone="bad">{t('revoked')}</Badge>}
          {!revokedAt && expiresAt && expiresAt <= now && <Badge tone="warn">{t('expired')}</Badge>}
        </>
      }
      menu={[
        !revokedAt && { label: corrections('rename'), icon: Pencil, onAction: rename },
        !revokedAt && { label: t('rotate'), icon: RefreshCw, onAction: rotate },
        isStopped === true && { label: t('keep'), icon: ShieldCheck, onAction: confirm('keep') },
        !revokedAt && { label: t('revoke'), icon: Ban, onAction: confirm('revoke') },
      ]}
    >
      {isStopped && <p>{t('issuerLeft', { name: issuer.name })}</p>}
      <p className="muted">{format.list(apiKey.scopes.map((scope) => scopeName(scope)))}</p>
      {apiKey.scopes.includes('handoffs.report') && (
        <p className="muted">
          {apiKey.products ? t('reaches', { names: format.list(apiKey.products) }) : t('allProducts')}
        </p>
      )}
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
    </Entry>
  );
}

function NewKeyDialog({ onClose }: { onClose(): void }) {
  const [t, admin, scopeName] = [useKeyWords(), useAdminWords(), useScopeWords()];
  const projectId = useProject().id;
  const agents =
    useRead('listAgents', { projectId }).data?.entries.filter(
      ({ runs, disabled }) => runs === 'outside' && !disabled,
    ) ?? [];
  const { typed, change, bind } = useTyped<Schemas['NewApiKey']>({ name: '', scopes: ['workflow.start'] });
  const [productNames, setProductNames] = useState('');
  const [reachesAll, setReachesAll] = useState(false);
  const reports = typed.scopes?.includes('handoffs.report');
  const products =
    reports && !reachesAll ? productNames.split(/[,、，]/).flatMap((name) => name.trim() || []) : undefined;
  return (
    <IssuingDialog
      title={t('add')}
      submitLabel={t('make')}
      secretLabel={t('token')}
      issue={async (api) => (await api.createKey({ projectId, body: { ...typed, products } })).token}
      onClose={onClose}
    >
      <TextField label={admin('name')} hint={t('nameHint')} required maxLength={100} {...bind('name')} />
      <CheckList
        label={t('scopes')}
        name="scopes"
        options={scopes.map((value) => ({ value, label: scopeName(value) }))}
        values={typed.scopes ?? []}
        onChange={(ticked) => change({ scopes: ticked })}
      />
      {products && (
        <TextField
          label={t('products')}
          name="products"
          hint={t('productsHint')}
          required
          value={productNames}
          onChange={setProductNames}
        />
      )}
      {reports && <Checkbox label={t('allProducts')} checked={reachesAll} onChange={setReachesAll} />}
      {agents.length > 0 && (
        <SelectField
          label={t('agent')}
          name="agentId"
          hint={t('agentHint')}
          options={[
            { value: '', label: admin('none') },
            ...agents.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={typed.agentId ?? ''}
          onChange={(agentId) => change({ agentId: agentId || undefined })}
        />
      )}
      <DayField label={t('lastDay')} isOptional edge="end" {...bind('expiresAt')} />
      <p className="muted">{t('issuer')}</p>
    </IssuingDialog>
  );
}

function RenameKeyDialog({
  apiKey: { id: keyId, projectId, name },
  onClose,
}: {
  apiKey: ApiKey;
  onClose(): void;
}) {
  const [admin, common] = [useAdminWords(), useCommonWords()];
  const { typed, bind } = useTyped({ name });
  return (
    <FormDialog
      title={name}
      submitLabel={common('save')}
      onSubmit={(api) => command(api.updateKey({ projectId, keyId, body: typed }))}
      onClose={onClose}
    >
      <TextField label={admin('name')} required maxLength={100} {...bind('name')} />
    </FormDialog>
  );
}

function RotateKeyDialog({ apiKey, onClose }: { apiKey: ApiKey; onClose(): void }) {
  const t = useKeyWords();
  const { id: keyId, projectId, name } = apiKey;
  const [expiresAt, setExpiresAt] = useState(apiKey.expiresAt);
  return (
    <RotationDialog
      title={`${t('rotate')}: ${name}`}
      secretLabel={t('token')}
      rotate={async (api, graceHours) =>
        (await api.rotateKey({ projectId, keyId, body: { graceHours, expiresAt } })).token
      }
      onClose={onClose}
    >
      <DayField
        label={t('lastDay')}
        name="expiresAt"
        required={Boolean(apiKey.expiresAt)}
        isOptional={!apiKey.expiresAt}
        edge="end"
        value={expiresAt}
        onChange={setExpiresAt}
      />
      <p className="muted">{t('issuer')}</p>
    </RotationDialog>
  );
}
