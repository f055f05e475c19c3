import type { Schemas } from 'paraf/client';
import type { ReadPack, Rejected } from 'paraf/verify';
import { useFormat } from '../../shared/language/format.ts';
import { useStatusWords } from '../../shared/language/status-words.ts';
import { Card, Facts } from '../../shared/ui/surfaces.tsx';
import { Badge, Notice } from '../../shared/ui/tones.tsx';
import type { Outcome } from './check.ts';
import { Decisions } from './decisions.tsx';
import { useFailureWords } from './failure-words.ts';
import { headingOf } from './sealed-facts.ts';
import { useVerifyWords } from './words.ts';

export function Report({ outcome }: { outcome: Outcome }) {
  const t = useVerifyWords();
  if (outcome.kind !== 'checked') {
    return (
      <Notice tone="bad" title={t('notChecked')}>
        <p>{t(outcome.kind)}</p>
        {outcome.cause && <p lang="en">{outcome.cause}</p>}
      </Notice>
    );
  }

  const { verdict, trust, trustFileName } = outcome;
  return (
    <>
      {verdict.verified ? <Verified pack={verdict} /> : <Broken link={verdict} />}
      <Card title={t('keysTrusted')}>
        <p className="prose">
          {trustFileName
            ? t('keysFromFile', { name: trustFileName })
            : t('keysFromHost', { host: location.host })}
        </p>
        <ul className="stack">
          {trust.evidenceKeys.map(({ keyId, algorithm }) => (
            <li key={keyId}>
              <code>{keyId}</code> <Badge>{algorithm}</Badge>{' '}
              {verdict.verified && verdict.keyIds.includes(keyId) && (
                <Badge tone="good">{t('keyUsed')}</Badge>
              )}
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}

function Verified({ pack }: { pack: ReadPack }) {
  const [t, statusName] = [useVerifyWords(), useStatusWords()];
  const format = useFormat();
  const { title, number, requester } = headingOf(pack);
  return (
    <>
      <Notice tone="good" title={t('verified')}>
        <p>{t('verifiedLead')}</p>
      </Notice>
      <Card title={t('whatWasVerified')}>
        <Facts
          facts={[
            [t('requestTitle'), title],
            [t('number'), number],
            [t('requester'), requester],
            [t('item'), <code key="item">{pack.itemId}</code>],
            [t('project'), <code key="project">{pack.projectId}</code>],
            [t('exportedAt'), format.zonedTime(pack.exportedAt)],
            [t('status'), statusName(pack.status as Schemas['Status'])],
            [t('records'), format.number(pack.bundles)],
            [t('root'), <code key="root">{pack.root}</code>],
          ]}
        />
        {pack.documents.length > 0 && <h3>{t('documents')}</h3>}
        <ul className="stack tight">
          {pack.documents.map(({ path, name, version, sha256 }) => (
            <li key={path}>
              <p className="prose">{t('document', { name, version })}</p>
              <code className="muted">{sha256}</code>
            </li>
          ))}
        </ul>
        <p className="muted">{t('limits')}</p>
      </Card>
      <Decisions pack={pack} />
    </>
  );
}

function Broken({ link }: { link: Rejected }) {
  const [t, failure] = [useVerifyWords(), useFailureWords()];
  return (
    <Notice tone="bad" title={t('notVerified')}>
      <p>{failure(link.code)}</p>
      {link.at !== 'pack' && (
        <p>
          {t('firstBreak')} <code>{link.at}</code>
        </p>
      )}
      <p lang="en" className="muted prose">
        {link.message} ({link.code})
      </p>
    </Notice>
  );
}
