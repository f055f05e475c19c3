import type { ParafClient, Schemas } from 'paraf/client';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Form } from '../../shared/ui/form.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card, Page } from '../../shared/ui/surfaces.tsx';
import { refresh, useRead } from '../basics/api.ts';
import { pathOfItem, useProject } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useDraft } from '../basics/use-draft.ts';
import { useDepartmentName } from '../basics/values/departments.ts';
import { PriorityField } from '../items/priority-field.tsx';
import type { FieldValues } from '../policy/forms/field-inputs.tsx';
import styles from '../policy/forms/forms.module.css';
import { QuickLinks } from '../policy/workflows/quick-links.tsx';
import { type Content, ContentInputs } from './content-inputs.tsx';
import { useFilingWords } from './words.ts';

type Config = Schemas['QueueConfig'];

interface Typed extends Omit<Content, 'fields'> {
  priority: Schemas['Priority'];
  /** Each queue has its own values, so that fields typed for one queue are never filed in another. */
  fieldsByQueue: Record<string, FieldValues>;
}

const blank: Typed = {
  title: '',
  description: '',
  requesterLabel: '',
  attachments: [],
  priority: 'normal',
  fieldsByQueue: {},
};

export function NewRequest() {
  const { id: projectId, name } = useProject();
  return (
    <div className={styles.page}>
      <Page title={useShellWords()('newRequest')} lead={name} actions={<QuickLinks />}>
        <Loaded query={useRead('getConfig', { projectId })}>
          {(config) => <Filing key={projectId} config={config} />}
        </Loaded>
      </Page>
    </div>
  );
}

function Filing({ config }: { config: Config }) {
  const [t, format, navigate] = [useFilingWords(), useFormat(), useNavigate()];
  const projectId = useProject().id;
  const [address] = useSearchParams();
  const { queues } = config;
  const draft = useDraft(`request ${projectId}`, blank);
  const { priority, fieldsByQueue, ...typed } = draft.typed;

  const queue = queues.length === 1 ? queues[0] : queues.find(({ id }) => id === address.get('queue'));

  const queueKey = `in ${queue?.id}`;
  const type = queue?.types?.find((taken) => taken === typed.type);
  const content = { ...typed, type, fields: fieldsByQueue[queueKey] ?? {} };

  function change({ fields, ...others }: Content) {
    draft.change({ ...others, fieldsByQueue: { ...fieldsByQueue, [queueKey]: fields } });
  }

  async function save(api: ParafClient) {
    const { attachments, fields, ...others } = content;
    const documents = attachments.map(({ documentId }) => ({ documentId }));

    const requesterLabel = others.requesterLabel.trim() || undefined;
    const body = { ...others, requesterLabel, queue: queue?.id, priority, source: { fields, documents } };
    const item = await api.createItem({ projectId, body });
    draft.discard();
    await navigate({ pathname: pathOfItem(item), search: searchWith(address) }, { replace: true });
    await refresh();
  }

  if (!queue && queues.length > 0) return <QueueChoices queues={queues} />;
  return (
    <Card
      title={queue && format.label(queue.name, queue.id)}
      actions={
        queues.length > 1 && !draft.sent && <Link to={{ search: searchWith(address) }}>{t('change')}</Link>
      }
    >
      <Form
        submitLabel={t('save')}
        draft={draft}
        onSubmit={save}
        buttons={<span className="muted">{t('saveHint')}</span>}
      >
        <ContentInputs config={config} queueId={queue?.id} content={content} onChange={change} />
        <div className={styles.fields}>
          <PriorityField value={priority} onChange={(chosen) => draft.change({ priority: chosen })} />
        </div>
      </Form>
    </Card>
  );
}

/** A workflow that was chosen on its card stays in the address, for the submit dialog to offer first. */
function searchWith(address: URLSearchParams, others: Record<string, string> = {}): string {
  const workflow = address.get('workflow');
  return String(new URLSearchParams({ ...(workflow && { workflow }), ...others }));
}

function QueueChoices({ queues }: Pick<Config, 'queues'>) {
  const [t, format, departmentName] = [useFilingWords(), useFormat(), useDepartmentName()];
  const [address] = useSearchParams();
  return (
    <>
      <h2>{t('queue')}</h2>
      <ul className={styles.fields}>
        {queues.map(({ id, name, department }) => (
          <li key={id}>
            <Link to={{ search: searchWith(address, { queue: id }) }} className={styles.choice}>
              <strong>{format.label(name, id)}</strong>
              {department && <span className="muted">{departmentName(department)}</span>}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
