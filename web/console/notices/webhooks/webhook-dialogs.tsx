import type { Schemas } from 'paraf/client';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { TextField } from '../../../shared/ui/fields.tsx';
import { CheckList } from '../../../shared/ui/list-fields.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { command } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useAdminWords } from '../../basics/ui/admin-words.ts';
import { IssuingDialog } from '../../basics/ui/secret-dialogs.tsx';
import { editsOf, useTyped } from '../../basics/ui/use-typed.ts';
import { eventTypes, useEventWords } from './event-words.ts';
import { useWebhookWords } from './words.ts';

type Details = Schemas['NewWebhook'];

export function NewWebhookDialog({ onClose }: { onClose(): void }) {
  const [t, common] = [useWebhookWords(), useCommonWords()];
  const projectId = useProject().id;
  const form = useTyped<Details>({ name: '', url: '', events: ['item.done'] });
  return (
    <IssuingDialog
      title={t('add')}
      submitLabel={common('add')}
      secretLabel={t('secret')}
      issue={async (api) => (await api.createWebhook({ projectId, body: form.typed })).secret}
      onClose={onClose}
    >
      <Fields {...form} />
    </IssuingDialog>
  );
}

export function EditWebhookDialog({ webhook, onClose }: { webhook: Schemas['Webhook']; onClose(): void }) {
  const common = useCommonWords();
  const { id: webhookId, projectId, name, url, events } = webhook;
  const opened = { name, url, events };
  const form = useTyped<Details>(opened);
  return (
    <FormDialog
      title={name}
      submitLabel={common('save')}
      onSubmit={(api) =>
        command(api.updateWebhook({ projectId, webhookId, body: editsOf(opened, form.typed) }))
      }
      onClose={onClose}
    >
      <Fields {...form} />
    </FormDialog>
  );
}

function Fields({ typed, change, bind }: ReturnType<typeof useTyped<Details>>) {
  const [t, admin, eventName] = [useWebhookWords(), useAdminWords(), useEventWords()];
  return (
    <>
      <TextField label={admin('name')} required maxLength={100} {...bind('name')} />
      <TextField
        label={t('url')}
        hint={t('urlHint')}
        required
        inputMode="url"
        autoCapitalize="none"
        {...bind('url')}
      />
      <CheckList
        label={t('events')}
        name="events"
        options={eventTypes.map((value) => ({ value, label: `${eventName(value)} (${value})` }))}
        values={typed.events}
        onChange={(events) => change({ events })}
      />
    </>
  );
}
