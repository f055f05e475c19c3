import type { Schemas } from 'paraf/client';
import { useFormat } from '../language/format.ts';
import { defineWords } from '../language/words.ts';
import { useRemovalWords } from './removals.ts';

const useWords = defineWords('particulars', {
  blankFields: {
    en: 'The PDF is a form, and these required fields are empty: {{names}}. Nobody can fill them in once it is sent. Fill them in, and upload it again.',
    id: 'PDF ini berupa formulir, dan kolom wajib berikut masih kosong: {{names}}. Kolom tidak dapat diisi setelah dikirim. Isi dahulu, lalu unggah kembali.',
    ja: 'PDF フォームの必須項目が未入力です：{{names}}。送信後は入力できません。入力してからアップロードし直してください。',
  },
  versionsPerItem: {
    en: 'A request holds at most {{most}} versions of documents, counting removed ones, signatures and stamps. Go on in a new request.',
    id: 'Satu permohonan memuat paling banyak {{most}} versi dokumen, termasuk yang dihapus, tanda tangan, dan meterai. Lanjutkan di permohonan baru.',
    ja: '1 件の申請に残せる書類の版は、削除した版や署名・貼付による版を含めて {{most}} 版までです。新しい申請で続けてください。',
  },
  versionBytesPerItem: {
    en: 'A request holds at most {{most}} MB of documents, counting every version, and a copy for each signature and stamp. Use smaller files, or go on in a new request.',
    id: 'Satu permohonan memuat paling banyak {{most}} MB dokumen, termasuk semua versi dan salinan untuk tiap tanda tangan dan meterai. Gunakan berkas yang lebih kecil, atau lanjutkan di permohonan baru.',
    ja: '1 件の申請に残せる書類は、すべての版と署名・貼付ごとの写しを合わせて {{most}} MB までです。ファイルを小さくするか、新しい申請で続けてください。',
  },
  changesPerItem: {
    en: 'A request holds at most {{most}} changes and comments. Go on in a new request.',
    id: 'Satu permohonan memuat paling banyak {{most}} perubahan dan komentar. Lanjutkan di permohonan baru.',
    ja: '1 件の申請に残せる変更とコメントは {{most}} 件までです。新しい申請で続けてください。',
  },
});

/** Words for a refusal whose `details` say more than its code does. */
export function useParticulars(
  code: Schemas['RefusalCode'],
  details: NonNullable<Schemas['Problem']['details']>,
): string | undefined {
  const [t, format] = [useWords(), useFormat()];
  const { fields, limit, most } = details;
  const removal = useRemovalWords(code, details);
  if (removal) return removal;
  if (code === 'pdf_fields_blank' && Array.isArray(fields))
    return t('blankFields', { names: fields.join(', ') });
  if (code !== 'limit_exceeded' || typeof most !== 'number') return undefined;
  if (limit === 'versionBytesPerItem') return t(limit, { most: format.number(most / 2 ** 20) });
  const isCount = limit === 'versionsPerItem' || limit === 'changesPerItem';
  return isCount ? t(limit, { most: format.number(most) }) : undefined;
}
