import { Ban, CircleCheck, Clock, FileCheck, type LucideIcon, MailOpen, Unlink } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { Card, Facts, Page } from '../../shared/ui/surfaces.tsx';
import { useEndingWords } from './ending-words.ts';
import type { Invitation } from './link.ts';
import styles from './sign.module.css';
import { useSignerWords } from './words.ts';

const icons = {
  signed: CircleCheck,
  completed: FileCheck,
  copy: FileCheck,
  declined: Ban,
  withdrawn: Ban,
  abandoned: Ban,
  replaced: MailOpen,
  revoked: Unlink,
  expired: Clock,
  resultExpired: Clock,
  broken: Unlink,
} satisfies Record<string, LucideIcon>;

type Kind = keyof typeof icons;

function kindOf({ state, role, signedAt }: Invitation): Kind {
  if (state === 'completed' && role === 'copy') return 'copy';
  if (state === 'expired' && (signedAt || role === 'copy')) return 'resultExpired';
  if (state === 'withdrawn' && signedAt) return 'abandoned';
  return state as Exclude<Invitation['state'], 'open'>;
}

/** For a link with nothing left to sign. */
export function Ending({ invitation, children }: { invitation: Invitation; children?: ReactNode }) {
  const t = useSignerWords();
  const format = useFormat();
  const { state, title, requestedBy, organisation, signedAt, expiresAt } = invitation;
  return (
    <Outcome kind={kindOf(invitation)} requestedBy={requestedBy}>
      <Facts
        facts={[
          [t('request'), title],
          [t('from'), `${requestedBy}, ${organisation}`],
          [t('signedAt'), signedAt && format.zonedTime(signedAt)],
          [t('availableUntil'), state === 'completed' && format.zonedTime(expiresAt)],
        ]}
      />
      {children}
    </Outcome>
  );
}

export function BrokenLink() {
  return <Outcome kind="broken" requestedBy="" />;
}

function Outcome({ kind, requestedBy, children }: { kind: Kind; requestedBy: string; children?: ReactNode }) {
  const t = useEndingWords();
  const Icon = icons[kind];
  const frame = useRef<HTMLDivElement>(null);
  // Move the focus here, since the button that had it is gone and a screen reader would lose its place.
  useEffect(() => frame.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={frame} tabIndex={-1}>
      <Card>
        <span className={styles.emblem} data-good={['signed', 'completed', 'copy'].includes(kind)}>
          <Icon size={26} aria-hidden />
        </span>
        <Page title={t(kind)}>
          <p>{t(`${kind}Lead`, { requestedBy })}</p>
          {children}
        </Page>
      </Card>
    </div>
  );
}
