import { defineWords, type Phrase } from '../../shared/language/words.ts';

/** Each names a button, and the dialog that it opens. */
export const workLabels = {
  claim: { en: 'Take this work', id: 'Ambil pekerjaan', ja: '作業を引き受ける' },
  give_result: { en: 'Finish the step', id: 'Selesaikan langkah', ja: '作業を完了する' },
  release: { en: 'Release to workers', id: 'Lepas untuk dikerjakan', ja: '着手を許可する' },
  promote: { en: 'Move to To do', id: 'Jadikan siap dikerjakan', ja: '着手待ちにする' },
  assign_workflow: { en: 'Assign a workflow', id: 'Tetapkan alur kerja', ja: 'ワークフローを割り当てる' },
  assign_agent: {
    en: 'Ask an agent to draft',
    id: 'Minta agen menyusun draf',
    ja: 'エージェントに下書きを依頼',
  },
  plan: { en: 'Put in a cycle', id: 'Masukkan ke siklus', ja: 'サイクルに入れる' },
  set_dependencies: { en: 'Set what it waits for', id: 'Atur prasyarat', ja: '先行する申請を設定' },
  drop_claim: { en: 'Give the work back', id: 'Kembalikan pekerjaan', ja: '担当を解除する' },
  move: {
    en: 'Finish in the worker’s place',
    id: 'Selesaikan sebagai pengganti',
    ja: '担当者に代わって進める',
  },
  open_handoff: { en: 'Hand off to a system', id: 'Serahkan ke sistem lain', ja: '他システムへ連携' },
  create_linked_plan: {
    en: 'Plan work across departments',
    id: 'Rencanakan kerja lintas departemen',
    ja: '部署間の対応を計画',
  },
  attach_linked_item: { en: 'Link a request', id: 'Tautkan permohonan', ja: '申請をひも付ける' },
} satisfies Record<string, Phrase>;

export const useWorkLabels = defineWords('work-labels', workLabels);
