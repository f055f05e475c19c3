import { Pencil, Plus, Power, RefreshCw, Trash2, Webhook as WebhookIcon } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Entries, Entry } from '../../../shared/ui/entries.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { Confirm } from '../../basics/ui/confirm.tsx';
import { RotationDialog } from '../../basics/ui/secret-dialogs.tsx';
import { Lead } from '../../basics/ui/sections.tsx';
import { useSettingsWords } from '../../basics/ui/settings-words.ts';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { DeliveriesDialog } from './deliveries.tsx';
import { useEventWords } from './event-words.ts';
import { EditWebhookDialog, NewWebhookDialog } from './webhook-dialogs.tsx';
import { useAttemptResult, useWebhookWords } from './words.ts';

export function Webhooks() {
  const [t, settings] = [useWebhookWords(), useSettingsWords()];
  const webhooks = useRead('listWebhooks', { projectId: useProject().id }, { refetchInterval: 10_000 });
  const dialogs = useDialog();
  return (
    <>
      <Lead text={t('lead')}>
        <Button
          look="primary"
          icon={Plus}
          onPress={() => dialogs.open(<NewWebhookDialog onClose={dialogs.close} />)}
        >
          {t('add')}
        </Button>
      </Lead>
      <Loaded query={webhooks}>
        {({ entries }) => (
          <>
            {entries.length === 0 && <Empty icon={WebhookIcon} title={t('empty')} />}
            <Entries label={settings('webhooks')}>
              {entries.map((webhook) => (
                <WebhookEntry key={webhook.id} webhook={webhook} dialogs={dialogs} />
              ))}
            </Entries>
          </>
        )}
      </Loaded>
      {dialogs.dialog}
    </>
  );
}

interface WebhookEntryProps {
  webhook: Schemas['Webhook'];
  dialogs: ReturnType<typeof useDialog>;
}

function WebhookEntry({ webhook, dialogs: { open, close } }: WebhookEntryProps) {
  const t = useWebhookWords();
  const settings = useSettingsWords();
  const common = useCommonWords();
  const format = useFormat();
  const eventName = useEventWords();
  const resultOf = useAttemptResult();
  const { name, url, events, disabled, failing, previousSecretExpiresAt: graceEnd } = webhook;
  const path = { projectId: webhook.projectId, webhookId: webhook.id };
  const confirm = (
    operation: 'turnOn' | 'turnOff' | 'remove',
    work: (api: ParafClient) => Promise<unknown>,
  ) => ({
    label: t(operation),
    onAction: () =>
      open(
        <Confirm
          label={t(operation)}
          subject={name}
          consequence={t(`${operation}Hint`)}
          look={operation === 'turnOn' ? 'primary' : 'danger'}
          work={work}
          onClose={close}
        />,
      ),
  });
  const rotate = () =>
    open(
      <RotationDialog
        title={`${t('rotate')}: ${name}`}
        secretLabel={t('secret')}
        rotate={async (api, graceHours) =>
          (await api.rotateWebhookSecret({ ...path, body: { graceHours } })).secret
        }
        onClose={close}
      />,
    );
  const toggle = (api: ParafClient) => api.updateWebhook({ ...path, body: { enabled: Boolean(disabled) } });

  return (
    <Entry
      title={name}
      badges={
        disabled ? (
          <Badge tone={disabled.cause === 'by_admin' ? 'neutral' : 'bad'}>{t(disabled.cause)}</Badge>
        ) : (
          failing && <Badge tone="bad">{t('isFailing')}</Badge>
        )
      }
      action={
        <Button onPress={() => open(<DeliveriesDialog webhook={webhook} onClose={close} />)}>
          {t('deliveries')}
        </Button>
      }
      menu={[
        {
          label: common('edit'),
          icon: Pencil,
          onAction: () => open(<EditWebhookDialog webhook={webhook} onClose={close} />),
        },
        { label: t('rotate'), icon: RefreshCw, onAction: rotate },
        { icon: Power, ...confirm(disabled ? 'turnOn' : 'turnOff', toggle) },
        { icon: Trash2, ...confirm('remove', (api) => api.removeWebhook(path)) },
      ]}
    >
      <code>{url}</code>
      {failing && (
        <p>{t('failingSince', { at: format.dateTime(failing.since), cause: resultOf(failing) })}</p>
      )}
      <p className="muted">
        {t('events')}: {format.list(events.map((type) => eventName(type)))}
      </p>
      {graceEnd && Date.parse(graceEnd) > Date.now() && (
        <p className="muted">{settings('oldWorksUntil', { at: format.dateTime(graceEnd) })}</p>
      )}
    </Entry>
  );
}
