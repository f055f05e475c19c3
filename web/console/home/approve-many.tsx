import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Link } from 'react-router';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { Refused } from '../../shared/ui/problem.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { api, command } from '../api.ts';
import { ItemList } from '../lists/item-list.tsx';
import { pathOfItem } from '../session/session.ts';
import { markReadAbout } from './marking-read.ts';
import { useHomeWords } from './words.ts';

type Item = Schemas['ItemSummary'];
type Result = Schemas['DecisionResults']['results'][number];

const decisionsPerCall = 50;

async function approveAll(items: Item[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const projectId of new Set(items.map((item) => item.projectId))) {
    const decisions = items
      .filter((item) => item.projectId === projectId)
      .map(({ id, revision }) => ({ itemId: id, decision: 'approve' as const, expectedRevision: revision }));
    while (decisions.length > 0) {
      const body = { decisions: decisions.splice(0, decisionsPerCall) };
      results.push(...(await api.decideItems({ projectId, body })).results);
    }
  }
  markReadAbout(results.filter(({ refusal }) => !refusal).map(({ itemId }) => itemId));
  return results;
}

export function ApproveMany({ items, onClose }: { items: Item[]; onClose(): void }) {
  const t = useHomeWords();
  const [results, setResults] = useState<Result[]>();
  if (!results) {
    return (
      <Dialog title={t('approveTitle', { count: items.length })} size="wide" onClose={onClose}>
        <Form submitLabel={t('approve')} onSubmit={async () => setResults(await command(approveAll(items)))}>
          <p>{t('approveHint')}</p>
          <ItemList items={items} showsProject />
        </Form>
      </Dialog>
    );
  }

  return (
    <Dialog title={t('results')} size="wide" onClose={onClose}>
      <ul className="stack">
        {items.map((item) => {
          const refusal = results.find(({ itemId }) => itemId === item.id)?.refusal;
          return (
            <li key={item.id} className="stack tight">
              <div className="row spread">
                <Link to={pathOfItem(item)}>{item.title}</Link>
                {!refusal && <Badge tone="good">{t('approved')}</Badge>}
              </div>
              {refusal && <Refused {...refusal} />}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
