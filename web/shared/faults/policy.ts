export const policyPhrases = {
  yaml_syntax: {
    en: 'This is not valid YAML. Check its quotes, brackets and colons.',
    id: 'Ini bukan YAML yang sah. Periksa tanda kutip, kurung, dan titik duanya.',
    ja: 'YAML の書き方に誤りがあります。引用符、括弧、コロンを確認してください。',
  },
  yaml_indentation: {
    en: 'The indentation is wrong here or just below, or a value with “: ” in it needs quotes.',
    id: 'Indentasi di sini atau tepat di bawahnya salah, atau nilai yang memuat “: ” perlu tanda kutip.',
    ja: 'この行か次の行の字下げが正しくありません。「: 」を含む値は引用符で囲んでください。',
  },
  yaml_tab: {
    en: 'Indent with spaces, and not with tabs.',
    id: 'Gunakan spasi untuk indentasi, bukan tab.',
    ja: '字下げにはタブではなく半角スペースを使ってください。',
  },
  yaml_key_repeated: {
    en: 'This key is there twice. Remove one.',
    id: 'Kunci ini tercantum dua kali. Hapus salah satunya.',
    ja: '同じキーが 2 つあります。どちらかを削除してください。',
  },
  yaml_unclosed: {
    en: 'A comma, a dash, or a closing quote or bracket is missing here, or above.',
    id: 'Ada koma, tanda hubung, kutip penutup, atau kurung penutup yang kurang di sini atau di atasnya.',
    ja: 'この行か上の行で、カンマ、ハイフン、閉じ引用符、閉じ括弧のいずれかが抜けています。',
  },
  yaml_runs_on: {
    en: 'This line runs on into the next. A colon is missing, or a comma inside { }.',
    id: 'Baris ini menyambung ke baris berikutnya. Ada titik dua, atau koma di dalam { }, yang kurang.',
    ja: 'この行が次の行につながっています。コロンか、{ } の中のカンマが抜けています。',
  },
  yaml_second_document: {
    en: 'A policy is one YAML document. Remove this “---”.',
    id: 'Kebijakan hanya berupa satu dokumen YAML. Hapus “---” ini.',
    ja: 'ポリシーは 1 つの YAML 文書です。この「---」を削除してください。',
  },
  yaml_alias: {
    en: 'An alias (*) names no earlier anchor (&), holds itself, or repeats too much.',
    id: 'Ada alias (*) yang tidak merujuk jangkar (&) sebelumnya, memuat dirinya sendiri, atau terlalu banyak diulang.',
    ja: 'エイリアス（*）の参照先（&）がないか、参照が循環しているか、展開後のサイズが大きすぎます。',
  },
  yaml_wide_space: {
    en: 'This line has a full-width or no-break space. Use plain spaces.',
    id: 'Baris ini memuat spasi lebar atau spasi tak-putus. Gunakan spasi biasa.',
    ja: '全角スペースなどが含まれています。半角スペースにしてください。',
  },
  yaml_wide_colon: {
    en: 'This line has a full-width colon. Use “: ”.',
    id: 'Baris ini memuat titik dua lebar. Gunakan “: ”.',
    ja: '全角のコロンが含まれています。半角の「: 」にしてください。',
  },
  yaml_colon_space: {
    en: 'Put a space after the colon.',
    id: 'Beri spasi setelah titik dua.',
    ja: 'コロンの後に半角スペースを入れてください。',
  },
  yaml_number_commas: {
    en: 'Inside { }, a comma ends a value, so write the number without commas.',
    id: 'Di dalam { }, koma mengakhiri nilai, jadi tulis angkanya tanpa koma.',
    ja: '{ } の中ではカンマが値の区切りになります。数値はカンマなしで書いてください。',
  },
  yaml_backticks: {
    en: 'Remove the lines of backticks, which are Markdown.',
    id: 'Hapus baris ``` yang merupakan Markdown.',
    ja: 'Markdown の ``` の行を削除してください。',
  },
  policy_empty: { en: 'The policy is empty.', id: 'Kebijakan masih kosong.', ja: 'ポリシーが空です。' },
  policy_unreadable: {
    en: 'The stored policy cannot be read. An administrator must save it again.',
    id: 'Kebijakan yang tersimpan tidak dapat dibaca. Administrator perlu menyimpannya ulang.',
    ja: '保存されているポリシーを読み込めません。管理者が保存し直す必要があります。',
  },
  policy_currency: {
    en: 'The project’s currency is {{currency}}. Write the policy’s amounts in it.',
    id: 'Mata uang proyek adalah {{currency}}. Tulis jumlah dalam kebijakan dengan mata uang itu.',
    ja: 'プロジェクトの通貨は {{currency}} です。金額はこの通貨で書いてください。',
  },
  key_unknown: {
    en: 'There is no key “{{name}}” here. Check its spelling.',
    id: 'Tidak ada kunci “{{name}}” di sini. Periksa ejaannya.',
    ja: 'ここに「{{name}}」というキーはありません。つづりを確認してください。',
  },
  key_misplaced: {
    en: 'This key goes only with “{{name}}”.',
    id: 'Kunci ini hanya berlaku bersama “{{name}}”.',
    ja: 'このキーは「{{name}}」の場合にだけ使えます。',
  },
  prefix_reserved: {
    en: 'Ids that start with “{{name}}” are Paraf’s own. Use another.',
    id: 'ID yang diawali “{{name}}” dipakai oleh Paraf. Gunakan yang lain.',
    ja: '「{{name}}」で始まる ID は予約されています。別の ID にしてください。',
  },
  queue_unknown: {
    en: 'There is no queue “{{name}}”.',
    id: 'Tidak ada antrean “{{name}}”.',
    ja: '「{{name}}」というキューはありません。',
  },
  too_many_unique_rules: {
    en: 'At most {{max}} unique rules may apply to one request. Narrow them with queues or types.',
    id: 'Maksimal {{max}} aturan unique berlaku untuk satu permohonan. Persempit dengan queues atau types.',
    ja: '1 件の申請に適用できる unique ルールは {{max}} 個までです。queues や types で対象を絞ってください。',
  },
  readers_chosen: {
    en: 'A requester does not choose who reads a queue.',
    id: 'Pemohon tidak dapat memilih pembaca antrean.',
    ja: 'キューの閲覧者を申請者に選ばせることはできません。',
  },
  rule_impossible: {
    en: 'No value could pass this rule. Check its bounds.',
    id: 'Tidak ada nilai yang dapat memenuhi aturan ini. Periksa batasnya.',
    ja: 'このルールを満たす値がありません。上限と下限を確認してください。',
  },
  pattern_invalid: {
    en: 'This is not a regular expression that RE2 can read.',
    id: 'Ini bukan ekspresi reguler yang dapat dibaca RE2.',
    ja: 'RE2 の正規表現として正しくありません。',
  },
  department_without_roles: {
    en: 'A department narrows roles, so name some.',
    id: 'Departemen mempersempit peran, jadi sebutkan roles.',
    ja: '部署はロールを絞り込むものです。roles も指定してください。',
  },
  escalation_count: {
    en: 'Name 1 to {{max}} to escalate to.',
    id: 'Sebutkan 1 sampai {{max}} tujuan eskalasi.',
    ja: 'エスカレーション先は 1〜{{max}} 件で指定してください。',
  },
  roles_open: {
    en: 'Any approver may decide for {{choices}} while no member has that role. Give the roles, and set “fallback: none”.',
    id: 'Penyetuju mana pun dapat memutuskan untuk {{choices}} selama tidak ada anggota dengan peran itu. Berikan perannya, lalu atur “fallback: none”.',
    ja: '{{choices}} のロールを持つメンバーがいない間は、どの承認者でも決裁できます。ロールを割り当てて、「fallback: none」にしてください。',
  },
  route_hidden: {
    en: 'No request reaches this route, since “{{name}}” matches first.',
    id: 'Tidak ada permohonan yang sampai ke rute ini, karena “{{name}}” cocok lebih dahulu.',
    ja: '先に「{{name}}」が該当するため、この経路は使われません。',
  },
  types_unreached: {
    en: 'None of its queues takes these types.',
    id: 'Tidak satu pun antreannya menerima jenis ini.',
    ja: '対象のどのキューも、この区分を受け付けていません。',
  },
  second_approver_replaced: {
    en: 'The route “{{name}}” takes one approval, whatever this says. Give it a second stage with a condition.',
    id: 'Rute “{{name}}” tetap hanya meminta satu persetujuan. Tambahkan tahap kedua yang bersyarat.',
    ja: '経路「{{name}}」では、この設定にかかわらず承認は 1 回です。条件付きの 2 段階目を追加してください。',
  },
  field_undeclared: {
    en: 'None of its queues declares the field “{{name}}”. Check its spelling.',
    id: 'Tidak satu pun antreannya memiliki kolom “{{name}}”. Periksa ejaannya.',
    ja: '対象のどのキューにも、項目「{{name}}」がありません。つづりを確認してください。',
  },
  phrase_curly_quotes: {
    en: 'Its curly quotes are a part of the phrase. Use plain ones, or none.',
    id: 'Tanda kutip lengkungnya ikut menjadi bagian frasa. Gunakan kutip biasa, atau tanpa kutip.',
    ja: '全角の引用符も語句の一部になります。半角にするか、外してください。',
  },
  phrase_wide_comma: {
    en: 'This is one phrase. Only a plain comma separates two.',
    id: 'Ini dianggap satu frasa. Hanya koma biasa yang memisahkan frasa.',
    ja: '全体で 1 つの語句になります。区切るには半角のカンマを使ってください。',
  },
  role_unheld: {
    en: 'Nobody is given the role “{{name}}”. Check its spelling.',
    id: 'Tidak ada yang memiliki peran “{{name}}”. Periksa ejaannya.',
    ja: 'ロール「{{name}}」を持つ方がいません。つづりを確認してください。',
  },
  scim_group_admin: {
    en: 'A group from SCIM does not give the role admin. Give it under Members.',
    id: 'Grup dari SCIM tidak memberikan peran admin. Berikan melalui Anggota.',
    ja: 'SCIM のグループでは admin ロールを付与できません。「メンバー」で付与してください。',
  },
  scim_email_admin: {
    en: 'An email from SCIM does not give the role admin. Name the person’s id.',
    id: 'Email dari SCIM tidak memberikan peran admin. Sebutkan ID orangnya.',
    ja: 'SCIM のメールアドレスでは admin ロールを付与できません。本人の ID を指定してください。',
  },
  department_unoffered: {
    en: 'No department field has the option “{{name}}”. Check its spelling.',
    id: 'Tidak ada kolom departemen dengan pilihan “{{name}}”. Periksa ejaannya.',
    ja: '部署の選択肢に「{{name}}」がありません。つづりを確認してください。',
  },
  position_unknown: {
    en: 'The directory has no position “{{name}}” yet.',
    id: 'Direktori belum memiliki jabatan “{{name}}”.',
    ja: '名簿に役職「{{name}}」がまだありません。',
  },
  position_vacant: {
    en: 'No active member of the project holds the position “{{name}}”.',
    id: 'Tidak ada anggota aktif proyek yang memegang jabatan “{{name}}”.',
    ja: '役職「{{name}}」に就いている有効なメンバーがいません。',
  },
  position_lacks_permission: {
    en: 'No holder of the position “{{name}}” has the permission {{permission}}.',
    id: 'Tidak ada pemegang jabatan “{{name}}” yang memiliki izin {{permission}}.',
    ja: '役職「{{name}}」の誰も、権限 {{permission}} を持っていません。',
  },
  locale_overridden: {
    en: 'The project has its own, {{name}}, which holds in place of this.',
    id: 'Proyek memiliki pengaturan sendiri, {{name}}, yang berlaku sebagai gantinya.',
    ja: 'プロジェクトに設定されている {{name}} が優先されます。',
  },
  member_unknown: {
    en: 'No active member of the project has the id or email “{{name}}”.',
    id: 'Tidak ada anggota aktif proyek dengan ID atau email “{{name}}”.',
    ja: 'ID またはメールアドレスが「{{name}}」の有効なメンバーがいません。',
  },
  currency_assumed: {
    en: 'The policy names no currency, so amounts are read in {{currency}}.',
    id: 'Kebijakan tidak menyebut mata uang, sehingga jumlah dibaca dalam {{currency}}.',
    ja: 'ポリシーに通貨の指定がないため、金額は {{currency}} として扱います。',
  },
};
