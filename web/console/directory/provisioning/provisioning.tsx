import { Ban, KeyRound, RefreshCw } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Entries, Entry } from '../../../shared/ui/entries.tsx';
import { TextField } from '../../../shared/ui/fields.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { useRead } from '../../basics/api.ts';
import { Confirm } from '../../basics/ui/confirm.tsx';
import { IssuingDialog, RotationDialog } from '../../basics/ui/secret-dialogs.tsx';
import { Lead } from '../../basics/ui/sections.tsx';
import { useSettingsWords } from '../../basics/ui/settings-words.ts';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { useKeyWords } from '../key-words.ts';
import { useProvisioningWords } from '../provisioning-words.ts';
import { ProvisionedGroups } from './provisioned-groups.tsx';

const issue = async (api: ParafClient, graceHours?: number) =>
  (await api.issueScimToken({ body: { graceHours } })).token;

export function Provisioning() {
  const t = useProvisioningWords();
  const provisioning = useRead('getProvisioning', {});
  const dialogs = useDialog();
  const make = () =>
    dialogs.open(
      <IssuingDialog
        title={t('token')}
        submitLabel={t('makeToken')}
        secretLabel={t('token')}
        issue={issue}
        onClose={dialogs.close}
      >
        <p>{t('tokenHint')}</p>
      </IssuingDialog>,
    );
  return (
    <>
      <Loaded query={provisioning}>
        {({ token }) => (
          <>
            <Lead text={t('lead')}>
              {!token && (
                <Button look="primary" icon={KeyRound} onPress={make}>
                  {t('makeToken')}
                </Button>
              )}
            </Lead>
            <TextField label={t('address')} value={`${location.origin}/scim/v2`} readOnly />
            {token && <Token token={token} dialogs={dialogs} />}
          </>
        )}
      </Loaded>
      <ProvisionedGroups />
      {dialogs.dialog}
    </>
  );
}

interface TokenProps {
  token: NonNullable<Schemas['Provisioning']['token']>;
  dialogs: ReturnType<typeof useDialog>;
}

function Token({ token, dialogs: { open, close } }: TokenProps) {
  const [t, keys, settings, format] = [
    useProvisioningWords(),
    useKeyWords(),
    useSettingsWords(),
    useFormat(),
  ];
  const { issuedBy, issuedAt, previousTokenExpiresAt } = token;
  const rotate = () =>
    open(<RotationDialog title={t('token')} secretLabel={t('token')} rotate={issue} onClose={close} />);
  const revoke = () =>
    open(
      <Confirm
        label={keys('revoke')}
        subject={t('token')}
        consequence={t('revokeHint')}
        work={(api) => api.revokeScimToken()}
        onClose={close}
      />,
    );
  return (
    <Entries label={t('token')}>
      <Entry
        title={t('token')}
        menu={[
          { label: keys('rotate'), icon: RefreshCw, onAction: rotate },
          { label: keys('revoke'), icon: Ban, onAction: revoke },
        ]}
      >
        <p className="muted">{keys('made', { name: issuedBy.name, at: format.dateTime(issuedAt) })}</p>
        {previousTokenExpiresAt && (
          <p className="muted">
            {settings('oldWorksUntil', { at: format.dateTime(previousTokenExpiresAt) })}
          </p>
        )}
      </Entry>
    </Entries>
  );
}
