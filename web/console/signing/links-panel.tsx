import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Badge, type Tone } from '../../shared/ui/tones.tsx';
import { api } from '../basics/api.ts';
import { addressOf, type PanelProps } from '../items/item.ts';
import { type LinkChoice, LinkDialog } from './link-dialog.tsx';
import { useLinkWords } from './link-words.ts';
import styles from './signing.module.css';

type Link = Schemas['OutsideLink'];

const tones: Record<Link['state'], Tone> = {
  not_sent: 'neutral',
  at_provider: 'info',
  open: 'good',
  signed: 'info',
  undelivered: 'warn',
  expired: 'neutral',
  revoked: 'warn',
  closed: 'neutral',
};

export function LinksPanel({ item }: PanelProps) {
  const t = useLinkWords();
  const [choice, setChoice] = useState<LinkChoice>();
  const query = useQuery({
    queryKey: ['listLinks', item.id, item.revision],
    queryFn: () => api.listLinks(addressOf(item)),
    placeholderData: keepPreviousData,
  });
  if (query.isPending || query.data?.links.length === 0) return null;
  return (
    <Card title={t('panel')}>
      <Loaded query={query}>
        {({ links, revision }) => (
          <ul className={styles.parties}>
            {links.map((link) => (
              <Row key={link.id} link={link} onChoose={(action) => setChoice({ link, action, revision })} />
            ))}
          </ul>
        )}
      </Loaded>
      {choice && <LinkDialog item={item} {...choice} onClose={() => setChoice(undefined)} />}
    </Card>
  );
}

function Row({ link, onChoose }: { link: Link; onChoose(action: Schemas['LinkAction']): void }) {
  const [t, format] = [useLinkWords(), useFormat()];
  const { role, name, email, state, cause, expiresAt, allowedActions } = link;
  const until = state === 'open' && expiresAt && t('until', { time: format.dateTime(expiresAt) });
  return (
    <li className="stack tight">
      <div className="row spread">
        <strong className="prose">{name}</strong>
        <Badge tone={tones[state]}>{t(state)}</Badge>
      </div>
      <div className={styles.details}>
        <p className="prose">{email}</p>
        <p className="muted">{[t(role), until, cause && t(cause)].filter(Boolean).join(' · ')}</p>
      </div>
      {allowedActions.length > 0 && (
        <div className="row tight">
          {allowedActions.map((action) => (
            <Button
              key={action}
              look={state === 'undelivered' && action === 'correct' ? 'primary' : 'plain'}
              aria-label={t(`${action}Title`, { name })}
              onPress={() => onChoose(action)}
            >
              {t(action)}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
