import { defineWords } from '../../../shared/language/words.ts';

export const usePolicyWords = defineWords('policy', {
  lead: {
    en: 'The policy sets the queues, the checks and the approval routes.',
    id: 'Kebijakan mengatur antrean, pemeriksaan, dan rute persetujuan.',
    ja: 'ポリシーは、キュー、チェック、承認ルートを定めます。',
  },
  inForce: {
    en: 'Version {{version}} is in force, saved by {{name}} on {{at}}. Requests in review keep their route when it changes.',
    id: 'Versi {{version}} berlaku, disimpan oleh {{name}} pada {{at}}. Jika diubah, permohonan yang sedang ditinjau tetap memakai rutenya.',
    ja: '第 {{version}} 版を適用中（{{at}}、{{name}} が保存）。変更しても、回付中の申請のルートは変わりません。',
  },
  unreadable: {
    en: 'The stored policy cannot be read, so nothing can be approved. Correct it, and save.',
    id: 'Kebijakan yang tersimpan tidak terbaca, sehingga tidak ada yang dapat disetujui. Perbaiki, lalu simpan.',
    ja: '保存されたポリシーを読み込めないため、承認できません。修正して保存してください。',
  },
  text: { en: 'The policy, in YAML', id: 'Kebijakan, dalam YAML', ja: 'ポリシー（YAML）' },
  blank: {
    en: 'Load a template to begin.',
    id: 'Muat templat untuk memulai.',
    ja: 'まずテンプレートを読み込んでください。',
  },
  errors_one: {
    en: '1 fault to correct before saving',
    id: '1 kesalahan perlu diperbaiki sebelum disimpan',
    ja: '保存する前に直す誤りが 1 件あります',
  },
  errors_other: {
    en: '{{count}} faults to correct before saving',
    id: '{{count}} kesalahan perlu diperbaiki sebelum disimpan',
    ja: '保存する前に直す誤りが {{count}} 件あります',
  },
  warnings_one: {
    en: '1 thing that you may not have meant',
    id: '1 hal yang mungkin tidak Anda maksudkan',
    ja: '確認したい点が 1 件あります',
  },
  warnings_other: {
    en: '{{count}} things that you may not have meant',
    id: '{{count}} hal yang mungkin tidak Anda maksudkan',
    ja: '確認したい点が {{count}} 件あります',
  },
  sound: { en: 'No faults', id: 'Tanpa kesalahan', ja: '誤りなし' },
  unsaved: { en: 'Not saved', id: 'Belum disimpan', ja: '未保存' },
  saved: {
    en: 'Version {{version}} is in force',
    id: 'Versi {{version}} berlaku',
    ja: '第 {{version}} 版を適用しました',
  },
  discard: { en: 'Discard', id: 'Buang', ja: '破棄' },
  discarded: { en: 'Your edits were discarded.', id: 'Perubahan Anda dibuang.', ja: '変更を破棄しました。' },
  undo: { en: 'Undo', id: 'Urungkan', ja: '元に戻す' },
  load: { en: 'Load', id: 'Muat', ja: '読み込む' },
  template: { en: 'A template', id: 'Templat', ja: 'テンプレート' },
  file: { en: 'A file', id: 'Berkas', ja: 'ファイル' },
  earlier: { en: 'An earlier version', id: 'Versi sebelumnya', ja: '以前の版' },
  version: { en: 'Version {{version}}', id: 'Versi {{version}}', ja: '第 {{version}} 版' },
  loadHint: {
    en: 'It replaces the text in the editor. Nothing is in force until you save.',
    id: 'Teks di penyunting akan diganti. Belum ada yang berlaku sampai Anda menyimpan.',
    ja: '編集中の内容を置き換えます。保存するまで適用されません。',
  },
  loaded: { en: 'Loaded: {{name}}', id: 'Dimuat: {{name}}', ja: '「{{name}}」を読み込みました。' },
  tooLarge: {
    en: 'This file is too large to be a policy, which holds up to 256 KB.',
    id: 'Berkas ini terlalu besar. Kebijakan paling besar 256 KB.',
    ja: 'ファイルが大きすぎます。ポリシーは 256 KB までです。',
  },
  notText: {
    en: 'This file cannot be read as UTF-8 text. Save it as UTF-8, and choose it again.',
    id: 'Berkas ini tidak terbaca sebagai teks UTF-8. Simpan sebagai UTF-8, lalu pilih lagi.',
    ja: 'UTF-8 のテキストとして読めません。Shift_JIS などの場合は、UTF-8 で保存し直してください。',
  },
  compare: { en: 'What will change', id: 'Yang akan berubah', ja: '変更点' },
  compareHint: {
    en: 'Saving removes the lines marked −, and adds those marked +.',
    id: 'Saat disimpan, baris bertanda − dihapus dan baris bertanda + ditambahkan.',
    ja: '保存すると、「−」の行が削除され、「+」の行が追加されます。',
  },
  wouldFail: {
    en: 'Running requests that would newly fail a check: {{failing}} of {{checked}} ({{checks}}). Each then needs an override, or must be sent back.',
    id: 'Permohonan berjalan yang akan menjadi tidak lolos pemeriksaan: {{failing}} dari {{checked}} ({{checks}}). Masing-masing lalu perlu pengecualian, atau harus dikembalikan.',
    ja: '回付中の申請 {{checked}} 件のうち {{failing}} 件が、新たに不適合になります（{{checks}}）。例外承認か差し戻しが必要になります。',
  },
  noneFails: {
    en: 'Running requests tried: {{checked}}. None would newly fail a check.',
    id: 'Permohonan berjalan yang diuji: {{checked}}. Tidak ada yang akan menjadi tidak lolos.',
    ja: '回付中の申請 {{checked}} 件を試しました。新たに不適合になる申請はありません。',
  },
  mayBeMore: {
    en: 'More may fail: not every request could be tried, or compared with earlier ones.',
    id: 'Jumlahnya bisa lebih banyak: tidak semua permohonan dapat diuji atau dibandingkan dengan yang sebelumnya.',
    ja: 'すべての申請の確認や過去の申請との照合はできていないため、実際にはこれより多い可能性があります。',
  },
  overtaken: {
    en: 'Version {{version}} was saved while you were editing. Your edits are still here.',
    id: 'Versi {{version}} disimpan saat Anda menyunting. Perubahan Anda masih ada.',
    ja: '編集中に第 {{version}} 版が保存されました。あなたの変更は残っています。',
  },
  compareWith: {
    en: 'Compare with version {{version}}',
    id: 'Bandingkan dengan versi {{version}}',
    ja: '第 {{version}} 版と比べる',
  },
  replaceHint: {
    en: 'Lines marked − are in version {{version}} and not in yours. Copy any that should stay into your text first.',
    id: 'Baris bertanda − ada di versi {{version}} tetapi tidak di teks Anda. Salin dahulu yang perlu dipertahankan.',
    ja: '「−」の行は第 {{version}} 版にあり、あなたの内容にはありません。残す行は先に取り込んでください。',
  },
  replace: {
    en: 'Replace version {{version}} with mine',
    id: 'Ganti versi {{version}} dengan milik saya',
    ja: '第 {{version}} 版を自分の内容で置き換える',
  },
});

export const useRebuildWords = defineWords('policyRebuild', {
  title: {
    en: 'Requests are being brought up to date',
    id: 'Permohonan sedang dimutakhirkan',
    ja: '申請を最新の状態に更新しています',
  },
  waiting: {
    en: 'Paraf was upgraded. This starts within five minutes.',
    id: 'Paraf telah ditingkatkan. Proses ini dimulai dalam lima menit.',
    ja: 'Paraf が更新されました。5分以内に開始します。',
  },
  items: {
    en: 'Lists, search and duplicates: {{done}} of {{total}}',
    id: 'Daftar, pencarian, dan duplikat: {{done}} dari {{total}}',
    ja: '一覧・検索・重複の照合：{{done}} / {{total}} 件',
  },
  failed: {
    en: 'Trying again the requests that failed',
    id: 'Mencoba lagi permohonan yang gagal',
    ja: '失敗した申請を再試行しています',
  },
  unfinished: {
    en: 'Checking unfinished requests: {{done}} of {{total}}',
    id: 'Memeriksa permohonan yang belum selesai: {{done}} dari {{total}}',
    ja: '未完了の申請を確認中：{{done}} / {{total}} 件',
  },
  held: {
    en: 'Until earlier requests have been compared, nothing passes these rules: {{rules}}.',
    id: 'Sampai permohonan sebelumnya selesai dibandingkan, tidak ada yang lolos aturan ini: {{rules}}.',
    ja: '過去の申請との照合が終わるまで、次のルールは適合になりません：{{rules}}',
  },
  broken: {
    en: 'These requests could not be brought up to date',
    id: 'Permohonan ini tidak dapat dimutakhirkan',
    ja: '更新できなかった申請があります',
  },
  brokenHint: {
    en: 'They are tried again every five minutes. Until then, search and the duplicate check may miss them. If this lasts, tell whoever runs Paraf.',
    id: 'Akan dicoba lagi setiap lima menit. Sementara itu, pencarian dan pemeriksaan duplikat bisa melewatkannya. Jika berlanjut, hubungi pengelola Paraf.',
    ja: '5分ごとに再試行します。それまでは検索や重複チェックから漏れることがあります。続く場合は Paraf の運用担当者に連絡してください。',
  },
});

export const useTrialWords = defineWords('policyTrial', {
  title: { en: 'Dry run', id: 'Uji coba', ja: '試してみる' },
  lead: {
    en: 'Fill in a sample request to see what this text would do with it. Nothing is filed.',
    id: 'Isi contoh permohonan untuk melihat hasilnya menurut teks ini. Tidak ada yang didaftarkan.',
    ja: '申請の例を入力すると、表示中の内容での結果がわかります。申請は登録されません。',
  },
  queue: { en: 'Queue', id: 'Antrean', ja: 'キュー' },
  type: { en: 'Type', id: 'Jenis', ja: '種類' },
  more: {
    en: 'Attachments, draft and other fields',
    id: 'Lampiran, draf, dan isian lain',
    ja: '添付、下書き、その他の項目',
  },
  documents: { en: 'Number of attachments', id: 'Jumlah lampiran', ja: '添付の数' },
  draft: { en: 'The draft’s text', id: 'Teks draf', ja: '下書きの本文' },
  others: { en: 'Fields outside the form', id: 'Isian di luar formulir', ja: 'フォームにない項目' },
  addField: { en: 'Add a field', id: 'Tambah isian', ja: '項目を追加' },
  field: { en: 'Field ID', id: 'ID isian', ja: '項目 ID' },
  value: { en: 'Value', id: 'Nilai', ja: '値' },
  result: { en: 'Result', id: 'Hasil', ja: '結果' },
  refused: { en: 'It would be refused', id: 'Akan ditolak sistem', ja: '受け付けられません' },
  needsSound: {
    en: 'The result appears once there is a policy without faults.',
    id: 'Hasil muncul setelah ada kebijakan tanpa kesalahan.',
    ja: '誤りのないポリシーになると、結果が表示されます。',
  },
  checks: { en: 'Checks', id: 'Pemeriksaan', ja: '規程チェック' },
  noChecks: {
    en: 'No rule applies to it.',
    id: 'Tidak ada aturan yang berlaku.',
    ja: '適用されるルールはありません。',
  },
  fallback: {
    en: 'No route gives it a stage, so it goes to the members with the role Approver.',
    id: 'Tidak ada rute yang memberinya tahap, sehingga ditujukan kepada anggota dengan peran Penyetuju.',
    ja: '該当するルートがないため、「承認者」ロールのメンバーに回付されます。',
  },
});
