import { defineWords } from '../../shared/language/words.ts';

export const useInboxWords = defineWords('inbox', {
  inboxLead: {
    en: 'What awaits you, in all your projects. The oldest is first.',
    id: 'Yang menunggu Anda di semua proyek, dari yang terlama.',
    ja: 'すべてのプロジェクトで、あなたの対応を待っている申請です。古い順に並びます。',
  },
  inboxEmpty: {
    en: 'Nothing awaits you',
    id: 'Tidak ada yang menunggu Anda',
    ja: '対応待ちの申請はありません',
  },
  inboxEmptyHint: {
    en: 'Requests appear here when it is your turn to approve, sign, stamp or revise them.',
    id: 'Permohonan muncul di sini saat tiba giliran Anda menyetujui, menandatangani, memeteraikan, atau memperbaikinya.',
    ja: '承認、署名、印紙の貼付、修正の順番が来ると、ここに表示されます。',
  },
  approveSelected: {
    en: 'Approve {{count}} selected',
    id: 'Setujui {{count}} yang dipilih',
    ja: '選択した {{count}} 件を承認',
  },
  approveTitle_one: {
    en: 'Approve this request?',
    id: 'Setujui permohonan ini?',
    ja: 'この申請を承認しますか？',
  },
  approveTitle_other: {
    en: 'Approve these {{count}} requests?',
    id: 'Setujui {{count}} permohonan ini?',
    ja: '{{count}} 件の申請を承認しますか？',
  },
  approveHint: {
    en: 'Each is approved as it is listed here. One that has changed, or fails a check, is left for you to open.',
    id: 'Setiap permohonan disetujui sebagaimana tercantum di sini. Yang telah berubah atau gagal pemeriksaan perlu Anda buka sendiri.',
    ja: '一覧に表示された内容で承認します。変更があった申請や、チェックに通らない申請は承認されません。',
  },
  approve: { en: 'Approve', id: 'Setujui', ja: '承認' },
  approved: { en: 'Approved', id: 'Disetujui', ja: '承認しました' },
  results: { en: 'Results', id: 'Hasil', ja: '結果' },
});
