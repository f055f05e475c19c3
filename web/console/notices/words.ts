import { defineWords } from '../../shared/language/words.ts';

export const useNotificationWords = defineWords('notifications', {
  unreadOnly: { en: 'Unread only', id: 'Hanya yang belum dibaca', ja: '未読のみ' },
  unread: { en: 'Unread', id: 'Belum dibaca', ja: '未読' },
  markRead: { en: 'Mark as read', id: 'Tandai dibaca', ja: '既読にする' },
  markAllRead: { en: 'Mark these as read', id: 'Tandai semua ini dibaca', ja: '表示中の通知を既読にする' },
  notificationsEmpty: { en: 'No notifications', id: 'Tidak ada notifikasi', ja: '通知はありません' },
  notificationsEmptyHint: {
    en: 'Your inbox, not this list, shows all that awaits you.',
    id: 'Semua yang menunggu Anda ada di kotak masuk, bukan di daftar ini.',
    ja: '対応が必要な申請は、受信トレイで確認できます。',
  },
});
