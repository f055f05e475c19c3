import { defineWords } from '../../../shared/language/words.ts';

export const useLinkedWords = defineWords('linked', {
  title: { en: 'Work across departments', id: 'Kerja lintas departemen', ja: '部署間の対応' },
  planHint: {
    en: 'List what other departments must do for this request, and later link each step to its own request. The plan cannot be changed once it is saved.',
    id: 'Tuliskan apa yang perlu dikerjakan departemen lain untuk permohonan ini, lalu tautkan tiap langkah ke permohonannya. Rencana tidak dapat diubah setelah disimpan.',
    ja: 'この申請のために各部署が行う作業を挙げ、あとでそれぞれに申請をひも付けます。保存後は計画を変更できません。',
  },
  noDepartments: {
    en: 'No queue of this project belongs to a department. An admin sets that in the policy.',
    id: 'Belum ada antrean proyek ini yang termasuk suatu departemen. Admin dapat mengaturnya dalam kebijakan.',
    ja: 'このプロジェクトには部署に属するキューがありません。管理者がポリシーで設定できます。',
  },
  step: { en: 'Step', id: 'Langkah', ja: 'ステップ' },
  stepNumber: { en: 'Step {{number}}', id: 'Langkah {{number}}', ja: 'ステップ{{number}}' },
  stepTitle: { en: 'What is to be done', id: 'Yang perlu dikerjakan', ja: '作業内容' },
  department: { en: 'Department', id: 'Departemen', ja: '部署' },
  addStep: { en: 'Add a step', id: 'Tambah langkah', ja: 'ステップを追加' },
  after: { en: 'After {{names}}', id: 'Setelah {{names}}', ja: '{{names}} の完了後' },
  partOf: {
    en: 'This request is a step of',
    id: 'Permohonan ini adalah bagian dari',
    ja: 'この申請を含む案件',
  },
  hiddenChild: {
    en: 'Linked to a request that you may not read',
    id: 'Tertaut ke permohonan yang tidak dapat Anda baca',
    ja: '閲覧権限のない申請がひも付いています',
  },
  attachHint: {
    en: 'Pick a request in a queue of {{department}}. It must be one that you take part in.',
    id: 'Pilih permohonan dalam antrean {{department}}. Anda harus terlibat dalam permohonan itu.',
    ja: '{{department}} のキューにある申請を選んでください。ご自身が関わっている申請に限ります。',
  },
  replace: { en: 'Link another request', id: 'Ganti permohonan', ja: '申請を差し替える' },
  active: { en: 'Under way', id: 'Berjalan', ja: '進行中' },
  complete: { en: 'Complete', id: 'Tuntas', ja: 'すべて完了' },
  waiting: { en: 'Waiting', id: 'Menunggu', ja: '前工程待ち' },
  ready: { en: 'Ready', id: 'Siap', ja: '着手可能' },
  in_progress: { en: 'In progress', id: 'Dikerjakan', ja: '対応中' },
  done: { en: 'Done', id: 'Selesai', ja: '完了' },
  stopped: { en: 'Stopped', id: 'Terhenti', ja: '中止' },
  blocked: { en: 'Blocked', id: 'Terhambat', ja: '続行不可' },
});
