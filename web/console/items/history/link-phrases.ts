import type { Phrase } from '../../../shared/language/words.ts';

/** Phrases for events about an outside signer's link, by the event's type. */
export const linkPhrases = {
  'link.corrected': {
    en: '{{who}} corrected the link for {{formerEmail}}. It is now for {{email}}',
    id: '{{who}} memperbaiki tautan untuk {{formerEmail}}. Kini ditujukan kepada {{email}}',
    ja: '{{who}} さんがリンクの宛先を {{formerEmail}} から {{email}} に訂正しました',
  },
  'link.revoked': {
    en: '{{who}} revoked the link for {{email}}',
    id: '{{who}} mencabut tautan untuk {{email}}',
    ja: '{{who}} さんが {{email}} へのリンクを無効にしました',
  },
  'link.undelivered': {
    en: 'The finished document did not reach {{email}}',
    id: 'Dokumen akhir tidak sampai ke {{email}}',
    ja: '完了した文書が {{email}} に届きませんでした',
  },
  'link.resent': {
    en: '{{who}} sent a new link to {{email}}',
    id: '{{who}} mengirim tautan baru ke {{email}}',
    ja: '{{who}} さんが {{email}} に新しいリンクを送りました',
  },
} satisfies Record<string, Phrase>;
