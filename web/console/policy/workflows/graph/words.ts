import { defineWords } from '../../../../shared/language/words.ts';

export const useGraphWords = defineWords('graph', {
  pending: { en: 'Not yet', id: 'Belum', ja: '未着手' },
  active: { en: 'Now', id: 'Sekarang', ja: '現在' },
  blocked: { en: 'Blocked', id: 'Terhambat', ja: '停止中' },
  done: { en: 'Done', id: 'Selesai', ja: '済み' },
  skipped: { en: 'Skipped', id: 'Dilewati', ja: 'スキップ' },
  stopped: { en: 'Ended here', id: 'Berakhir di sini', ja: 'ここで終了' },
  faulty: { en: 'Needs attention', id: 'Perlu diperbaiki', ja: '要修正' },
  forward: { en: 'On to {{name}}', id: 'Lanjut ke {{name}}', ja: '「{{name}}」へ進む' },
  back: { en: 'Back to {{name}}', id: 'Ulang dari {{name}}', ja: '「{{name}}」に戻る' },
  sendBack: {
    en: 'A send back returns to {{name}}',
    id: 'Pengembalian menuju {{name}}',
    ja: '差し戻し先は「{{name}}」',
  },
  round: { en: 'Round {{round}}', id: 'Putaran {{round}}', ja: '{{round}}回目' },
  version: {
    en: '{{name}}, version {{version}}',
    id: '{{name}}, versi {{version}}',
    ja: '{{name}}（第{{version}}版）',
  },
  requester: { en: 'Requester', id: 'Pemohon', ja: '申請者' },
  showSubflow: { en: 'Show its steps', id: 'Tampilkan langkahnya', ja: 'ステップを表示' },
  openSubflow: { en: 'Open its request', id: 'Buka permohonannya', ja: '申請を開く' },
});
