import { RotateCcw, Send } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useCommand } from '../../../shared/commands/use-command.ts';
import { useFormat } from '../../../shared/language/format.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Entries, Entry } from '../../../shared/ui/entries.tsx';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { Badge, type Tone } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { command, usePages } from '../../basics/api.ts';
import { useAdminWords } from '../../basics/ui/admin-words.ts';
import { More } from '../../basics/ui/more.tsx';
import { useAttemptResult, useWebhookWords } from './words.ts';

type Delivery = Schemas['Delivery'];
type Path = { projectId: string; webhookId: string };

const tones: Record<Delivery['state'], Tone> = {
  pending: 'info',
  delivered: 'good',
  failed: 'bad',
  skipped: 'warn',
  replayed: 'neutral',
};
const states = Object.keys(tones) as Delivery['state'][];

export function DeliveriesDialog({ webhook, onClose }: { webhook: Schemas['Webhook']; onClose(): void }) {
  const [t, admin] = [useWebhookWords(), useAdminWords()];
  const path = { projectId: webhook.projectId, webhookId: webhook.id };
  const [state, setState] = useState<Delivery['state'] | ''>('');
  const log = usePages(
    'listDeliveries',
    { ...path, query: { state: state === 'failed' ? 'failing' : state || undefined } },
    // A filtered page may look through thousands of deliveries.
    { refetchInterval: state ? 30_000 : 3000 },
  );
  const test = useCommand((api) => command(api.testWebhook(path)));
  const options = [
    { value: '' as const, label: admin('all') },
    ...states.map((value) => ({ value, label: t(value) })),
  ];
  return (
    <Dialog title={`${t('deliveries')}: ${webhook.name}`} size="wide" onClose={onClose}>
      <div className="row spread">
        <SelectField
          label={admin('status')}
          isLabelHidden
          options={options}
          value={state}
          onChange={(chosen) => setState(chosen)}
        />
        <Button icon={Send} isPending={test.isPending} onPress={() => test.press()}>
          {t('test')}
        </Button>
      </div>
      <Problem error={test.error} />
      <Loaded query={log}>
        {({ entries }) => (
          <>
            {entries.length === 0 && log.hasNextPage && <p className="muted">{t('noneSoFar')}</p>}
            {entries.length === 0 && !log.hasNextPage && (
              <Empty icon={Send} title={t('noDeliveries')}>
                {t('noDeliveriesHint')}
              </Empty>
            )}
            <Entries label={t('deliveries')}>
              {entries.map((delivery) => (
                <DeliveryEntry key={delivery.id} path={path} delivery={delivery} />
              ))}
            </Entries>
            <More pages={log} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function DeliveryEntry({ path, delivery }: { path: Path; delivery: Delivery }) {
  const [t, common, format] = [useWebhookWords(), useCommonWords(), useFormat()];
  const { id: deliveryId, event, state, attempts, createdAt, nextAttemptAt } = delivery;
  const replay = useCommand((api) =>
    command(api.replayDelivery({ ...path, deliveryId })).then(() => toast(t('queued'))),
  );
  const resultOf = useAttemptResult();
  const last = attempts.at(-1);
  const facts = [
    format.dateTime(createdAt),
    last && resultOf(last),
    last && nextAttemptAt && t('nextTry', { at: format.dateTime(nextAttemptAt) }),
  ];
  return (
    <Entry
      title={event.type}
      badges={
        state === 'pending' && last ? (
          <Badge tone="warn">{t('retrying')}</Badge>
        ) : (
          <Badge tone={tones[state]}>{t(state)}</Badge>
        )
      }
      action={
        <Button look="quiet" icon={RotateCcw} isPending={replay.isPending} onPress={() => replay.press()}>
          {t('replay')}
        </Button>
      }
    >
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      <details className="muted">
        <summary>{common('details')}</summary>
        <ol>
          {attempts.map((attempt) => (
            <li
              key={attempt.at}
            >{`${format.dateTime(attempt.at)} · ${resultOf(attempt)} · ${attempt.milliseconds} ms`}</li>
          ))}
        </ol>
        <pre className="prose">{JSON.stringify(event, null, 2)}</pre>
      </details>
      <Problem error={replay.error} />
    </Entry>
  );
}
