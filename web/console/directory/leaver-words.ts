import { defineWords } from '../../shared/language/words.ts';

export const useLeaverWords = defineWords('leavers', {
  handOver: { en: 'Hand over their work', id: 'Alihkan pekerjaannya', ja: '業務を引き継ぐ' },
  nothing: {
    en: 'They have no open tasks, requests, API keys or webhooks.',
    id: 'Tidak ada tugas, permohonan, kunci API, atau webhook yang masih dipegangnya.',
    ja: '未対応のタスク、申請、API キー、Webhook はありません。',
  },
  task: { en: 'Open tasks ({{n}})', id: 'Tugas terbuka ({{n}})', ja: '未対応のタスク（{{n}}）' },
  request: { en: 'Own requests ({{n}})', id: 'Permohonannya ({{n}})', ja: 'ご本人の申請（{{n}}）' },
  key: { en: 'API keys ({{n}})', id: 'Kunci API ({{n}})', ja: 'API キー（{{n}}）' },
  webhook: { en: 'Webhooks ({{n}})', id: 'Webhook ({{n}})', ja: 'Webhook（{{n}}）' },
  shared: { en: 'Others can do it', id: 'Dapat ditangani orang lain', ja: '他の方が対応できます' },
  successor: { en: 'Successor', id: 'Pengganti', ja: '後任' },
  offer: {
    en: 'Hand over to a successor',
    id: 'Alihkan kepada pengganti',
    ja: '後任に引き継ぐ',
  },
  offerHint: {
    en: 'You can also do this later. API keys and webhooks that are not handed over stop.',
    id: 'Ini juga dapat dilakukan nanti. Kunci API dan webhook yang tidak dialihkan akan berhenti.',
    ja: '後から行うこともできます。引き継がない API キーと Webhook は停止します。',
  },
  kinds: { en: 'What to hand over', id: 'Yang dialihkan', ja: '引き継ぐもの' },
  taskHint: {
    en: 'A signature or a stamp goes with the position, so give the successor that.',
    id: 'Tanda tangan dan e-Meterai melekat pada jabatan, jadi berikan jabatannya kepada pengganti.',
    ja: '署名と印紙の貼付は役職に紐付くため、後任に役職を割り当ててください。',
  },
  requestHint: {
    en: 'The successor counts as the requester, and cannot approve them.',
    id: 'Pengganti dianggap sebagai pemohon dan tidak dapat menyetujuinya.',
    ja: '後任は申請者として扱われ、これらの申請を承認できません。',
  },
  keyHint: {
    en: 'The successor must be an admin of each key’s project. The same tokens go on working, also for anyone who kept a copy. Renewing them is safer.',
    id: 'Pengganti harus admin di proyek setiap kunci. Token yang sama tetap berlaku, juga bagi yang menyimpan salinannya. Lebih aman jika diperbarui.',
    ja: '後任は各キーのプロジェクトの管理者である必要があります。同じトークンが有効なままとなり、控えを持つ方も使えます。再発行のほうが安全です。',
  },
  webhookHint: {
    en: 'The successor must be an admin of each webhook’s project. Events go on being sent. Check that each address is the company’s.',
    id: 'Pengganti harus admin di proyek setiap webhook. Event tetap dikirim. Pastikan setiap alamat milik perusahaan.',
    ja: '後任は各 Webhook のプロジェクトの管理者である必要があります。イベントの送信が続きます。送信先が会社のものか確認してください。',
  },
  reason: { en: 'Reason', id: 'Alasan', ja: '理由' },
  moved: { en: 'Handed over: {{n}}', id: 'Telah dialihkan: {{n}}', ja: '引き継ぎ済み：{{n}} 件' },
  notMoved: { en: 'These were not handed over', id: 'Yang tidak dialihkan', ja: '引き継げなかったもの' },
  separation_of_duties: {
    en: 'You or the successor wrote or approved it, or the successor is needed to approve it. Try another successor or administrator.',
    id: 'Anda atau pengganti ikut menyusun atau menyetujuinya, atau pengganti diperlukan sebagai penyetuju. Coba pengganti atau administrator lain.',
    ja: 'あなたか後任が作成・承認に関わっているか、後任が承認者として必要です。別の後任を選ぶか、別の管理者に依頼してください。',
  },
  self_assignment: {
    en: 'The task would be yours. Ask another administrator.',
    id: 'Tugas ini akan menjadi milik Anda. Mintalah administrator lain.',
    ja: 'ご自身が担当になるため、別の管理者に依頼してください。',
  },
  nobody_can_act: {
    en: 'The successor is not a member of the project or lacks the permission, or too few others can act.',
    id: 'Pengganti bukan anggota proyek atau tidak memiliki izinnya, atau terlalu sedikit yang dapat bertindak.',
    ja: '後任がプロジェクトのメンバーでないか、権限がないか、対応できる方が足りません。',
  },
  not_authorised: {
    en: 'The successor must be an admin of the project.',
    id: 'Pengganti harus menjadi admin proyek.',
    ja: '後任はプロジェクトの管理者である必要があります。',
  },
  otherRefusal: {
    en: 'It cannot be moved as it is now. Open it, or try again.',
    id: 'Saat ini tidak dapat dialihkan. Buka, atau coba lagi.',
    ja: '現在の状態では引き継げません。内容を確認するか、もう一度お試しください。',
  },
  savedBut: { en: 'Saved, but', id: 'Tersimpan, tetapi', ja: '保存しましたが、ご確認ください' },
  deactivated: {
    en: '{{name}} is deactivated, and stands in for nobody.',
    id: '{{name}} nonaktif dan tidak dapat menjadi pelaksana harian.',
    ja: '{{name}} さんは無効になっているため、代理できません。',
  },
  not_a_member: {
    en: '{{name}} is not a member of {{project}}, and cannot act there.',
    id: '{{name}} bukan anggota {{project}} dan tidak dapat bertindak di sana.',
    ja: '{{name}} さんは「{{project}}」のメンバーではないため、このプロジェクトでは代理できません。',
  },
  only_audits: {
    en: '{{name}} is an auditor of {{project}}, and cannot act there.',
    id: '{{name}} adalah auditor {{project}} dan tidak dapat bertindak di sana.',
    ja: '{{name}} さんは「{{project}}」の監査担当のため、このプロジェクトでは代理できません。',
  },
  lacks_permission: {
    en: '{{name}} lacks the permission “{{permission}}”.',
    id: '{{name}} tidak memiliki izin “{{permission}}”.',
    ja: '{{name}} さんには「{{permission}}」の権限がありません。',
  },
});
