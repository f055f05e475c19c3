import { Ban, MailCheck, PenLine, RefreshCw, Scale, Stamp, UserPen } from 'lucide-react';
import type { Item, ItemActions, ItemPanel } from '../items/item.ts';
import { lazyExport } from './lazy-export.ts';

const correctContact = {
  label: { en: 'Correct a signer', id: 'Perbaiki penanda tangan', ja: '社外署名者を訂正' },
  icon: UserPen,
  Dialog: lazyExport(() => import('../signing/invitation.tsx'), 'CorrectContact'),
};

/** Sending to the same address again would only bounce again. */
const hasWrongContact = ({ blocked }: Item) => blocked?.code === 'contact_undeliverable';

export const signingAndStampActions: ItemActions = {
  sign: {
    label: { en: 'Sign', id: 'Tanda tangani', ja: '署名する' },
    icon: PenLine,
    prominence: 'primary',
    Dialog: lazyExport(() => import('../signing/sign.tsx'), 'Sign'),
  },
  stamp: {
    label: { en: 'Affix e-Meterai', id: 'Bubuhkan e-Meterai', ja: 'e-Meterai を貼付' },
    icon: Stamp,
    prominence: 'primary',
    Dialog: lazyExport(() => import('../stamps/stamp.tsx'), 'Stamp'),
  },
  settle_stamp: {
    label: { en: 'Settle the stamp', id: 'Selesaikan meterai', ja: '印紙の保留を解消' },
    icon: Scale,
    prominence: 'primary',
    Dialog: lazyExport(() => import('../stamps/settle-stamp.tsx'), 'SettleStamp'),
  },
  retry_envelope: {
    label: { en: 'Send to the provider again', id: 'Kirim ulang ke PSrE', ja: '認証事業者に再送信' },
    icon: RefreshCw,
    prominence: 'primary',
    Dialog: lazyExport(() => import('../signing/retry-envelope.tsx'), 'RetryEnvelope'),
  },
  decline: {
    label: { en: 'Decline to sign', id: 'Tolak menandatangani', ja: '署名を辞退する' },
    icon: Ban,
    prominence: 'plain',
    Dialog: lazyExport(() => import('../signing/decline.tsx'), 'Decline'),
  },
  resend_invitation: {
    label: { en: 'Resend invitation', id: 'Kirim ulang undangan', ja: '署名依頼を再送' },
    icon: MailCheck,
    prominence: 'plain',
    Dialog: lazyExport(() => import('../signing/invitation.tsx'), 'ResendInvitation'),
  },
  correct_contact: [
    { ...correctContact, prominence: 'primary', isOffered: hasWrongContact },
    { ...correctContact, prominence: 'menu', isOffered: (item) => !hasWrongContact(item) },
  ],
};

export const signaturesPanel: ItemPanel = {
  id: 'signatures',
  place: 'side',
  isShown: ({ run }) => Boolean(run?.subjectId),
  Panel: lazyExport(() => import('./signatures-panel.tsx'), 'SignaturesPanel'),
};

export const envelopePanel: ItemPanel = {
  id: 'envelope',
  place: 'top',
  isShown: ({ run, blocked }) =>
    !blocked &&
    Boolean(run?.steps.some(({ status, signKind }) => status === 'active' && signKind === 'psre')),
  Panel: lazyExport(() => import('../signing/envelope-panel.tsx'), 'EnvelopePanel'),
};
