import { defineWords } from '../../shared/language/words.ts';

export const useConversationWords = defineWords('conversation', {
  talk: { en: 'Talk to your agent', id: 'Bicara dengan agen Anda', ja: 'エージェントに相談' },
  open: { en: 'Open conversation', id: 'Buka percakapan', ja: '会話を開く' },
  general: { en: 'Whole project', id: 'Seluruh proyek', ja: 'プロジェクト全体' },
  departmentWork: { en: 'Department work', id: 'Pekerjaan departemen', ja: '部署の業務へ' },
  newConversation: { en: 'New conversation', id: 'Percakapan baru', ja: '新しい会話' },
  finishFirst: {
    en: 'Send or clear your message, and wait for the reply, before you start another conversation.',
    id: 'Kirim atau hapus pesan Anda dan tunggu balasannya sebelum memulai percakapan lain.',
    ja: '入力中のメッセージを送信または消去し、返信を待ってから新しい会話を始めてください。',
  },
  history: { en: 'Your conversations', id: 'Percakapan Anda', ja: '会話の履歴' },
  noHistory: { en: 'None yet.', id: 'Belum ada.', ja: 'まだありません。' },
  messages: { en: 'Messages', id: 'Pesan', ja: 'メッセージ一覧' },
  message: { en: 'Your message', id: 'Pesan Anda', ja: 'メッセージ' },
  send: { en: 'Send', id: 'Kirim', ja: '送信' },
  sendAgain: { en: 'Send it again', id: 'Kirim ulang', ja: 'もう一度送信' },
  attach: { en: 'Attach a file', id: 'Lampirkan berkas', ja: 'ファイルを添付' },
  detach: { en: 'Remove {{name}}', id: 'Hapus {{name}}', ja: '{{name}} を外す' },
  start: {
    en: 'Ask about requests, rules or a document',
    id: 'Tanyakan permohonan, aturan, atau dokumen',
    ja: '申請、規程、書類について質問できます',
  },
  privacy: {
    en: 'Only you see this conversation. The agent reads only what you may read, decides nothing, and can be wrong.',
    id: 'Hanya Anda yang melihat percakapan ini. Agen hanya membaca yang boleh Anda baca, tidak memutuskan apa pun, dan bisa keliru.',
    ja: 'この会話はあなただけに表示されます。エージェントはあなたが閲覧できる内容だけを読み、決裁は行いません。回答は誤ることがあります。',
  },
  pending: {
    en: '{{name}} is writing a reply…',
    id: '{{name}} sedang menulis balasan…',
    ja: '{{name}} が返信を作成しています…',
  },
  failed: { en: 'No reply came', id: 'Tidak ada balasan', ja: '返信がありませんでした' },
  askOpen: {
    en: 'Which requests are still open?',
    id: 'Permohonan mana yang belum selesai?',
    ja: '未完了の申請はどれですか？',
  },
  askChecks: {
    en: 'Which requests fail a check, and why?',
    id: 'Permohonan mana yang tidak lolos pemeriksaan, dan mengapa?',
    ja: 'チェックに通っていない申請と、その理由は？',
  },
  askRules: {
    en: 'What must a new request include?',
    id: 'Apa saja yang harus ada dalam permohonan baru?',
    ja: '新しい申請には何が必要ですか？',
  },
});
