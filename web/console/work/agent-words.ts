import { defineWords } from '../../shared/language/words.ts';

export const useAgentWords = defineWords('agentSettings', {
  lead: {
    en: 'Agents draft and do routine work. They never approve, sign or stamp.',
    id: 'Agen menyusun draf dan mengerjakan tugas rutin. Agen tidak pernah menyetujui, menandatangani, atau memeteraikan.',
    ja: 'エージェントは下書きや定型作業を行います。承認、署名、印紙の貼付はしません。',
  },
  add: { en: 'Add an agent', id: 'Tambah agen', ja: 'エージェントを追加' },
  taken: {
    en: 'Another agent has this ID.',
    id: 'ID ini sudah dipakai agen lain.',
    ja: 'この ID は別のエージェントが使っています。',
  },
  runs: { en: 'Where it runs', id: 'Tempat berjalan', ja: '実行場所' },
  hosted: { en: 'In Paraf', id: 'Di Paraf', ja: '内蔵' },
  hostedHint: {
    en: 'It drafts and answers questions, with the deployment’s AI model.',
    id: 'Menyusun draf dan menjawab pertanyaan dengan model AI yang terpasang.',
    ja: '設定済みの AI モデルで、下書きの作成や質問への回答をします。',
  },
  outside: { en: 'Outside', id: 'Di luar', ja: '外部' },
  outsideHint: {
    en: 'Your own program. Make it an API key after this.',
    id: 'Program Anda sendiri. Setelah ini, buatkan kunci API untuknya.',
    ja: '自社のプログラムです。追加後に API キーを作成してください。',
  },
  instructions: { en: 'Instructions', id: 'Instruksi', ja: '指示' },
  instructionsHint: {
    en: 'Given with every task.',
    id: 'Disertakan pada setiap tugas.',
    ja: 'すべての依頼に添えられます。',
  },
  enabled: { en: 'Turned on', id: 'Aktif', ja: '有効にする' },
});
