import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../../shared/language/words.ts';

const phrases: Record<Schemas['EventType'], Phrase> = {
  'item.created': { en: 'Filed', id: 'Didaftarkan', ja: '起票' },
  'item.submitted': { en: 'Submitted', id: 'Diajukan', ja: '申請' },
  'item.approved': { en: 'Approved', id: 'Disetujui', ja: '承認' },
  'item.sent_back': { en: 'Sent back', id: 'Dikembalikan', ja: '差し戻し' },
  'item.rejected': { en: 'Rejected', id: 'Ditolak', ja: '却下' },
  'item.cancelled': { en: 'Cancelled', id: 'Dibatalkan', ja: '取り消し' },
  'item.done': { en: 'Done', id: 'Selesai', ja: '完了' },
  'item.signed': { en: 'Signed', id: 'Ditandatangani', ja: '署名' },
  'item.stamped': { en: 'Stamped', id: 'Dimeteraikan', ja: '印紙の貼付' },
  'item.certified': { en: 'Certificate made', id: 'Sertifikat dibuat', ja: '証明書の作成' },
  'item.blocked': { en: 'Blocked', id: 'Terhambat', ja: '停止' },
  'item.offered': { en: 'Work offered', id: 'Pekerjaan ditawarkan', ja: '作業の募集' },
  'item.released': { en: 'Work given up', id: 'Pekerjaan dilepas', ja: '担当の解除' },
  'handoff.changed': { en: 'Hand-off changed', id: 'Serah terima berubah', ja: 'システム連携の更新' },
  'notification.created': { en: 'Someone notified', id: 'Notifikasi dibuat', ja: '通知の作成' },
  'workitems.changed': { en: 'Any change', id: 'Setiap perubahan', ja: 'すべての変更' },
};

export const eventTypes = Object.keys(phrases) as Schemas['EventType'][];

export const useEventWords = defineWords('eventTypes', phrases);
