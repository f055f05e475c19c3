export const stepPhrases = {
  audience_missing: {
    en: 'Choose who does this step.',
    id: 'Pilih siapa yang menjalankan langkah ini.',
    ja: '担当者を選んでください。',
  },
  audience_unknown: {
    en: 'A position or person of this step is not in the directory. Choose another.',
    id: 'Jabatan atau orang pada langkah ini tidak ada di direktori. Pilih yang lain.',
    ja: '名簿にない役職または人が指定されています。選び直してください。',
  },
  too_many_audiences: {
    en: 'Too many are named. Remove some.',
    id: 'Terlalu banyak yang ditunjuk. Hapus sebagian.',
    ja: '担当者が多すぎます。減らしてください。',
  },
  positions_only: {
    en: 'Only a position can sign or stamp.',
    id: 'Hanya jabatan yang dapat menandatangani atau membubuhkan meterai.',
    ja: '署名と e-Meterai の担当には役職を指定してください。',
  },
  too_few_people: {
    en: 'The step names fewer people than this. Add people, or ask for fewer approvals.',
    id: 'Orang yang ditunjuk kurang dari jumlah ini. Tambah orang, atau kurangi jumlah persetujuan.',
    ja: '指定した人数が必要な承認数に足りません。人を追加するか、承認数を減らしてください。',
  },
  escalation_chosen: {
    en: 'An escalation cannot go to a position chosen at the start.',
    id: 'Eskalasi tidak dapat ditujukan ke jabatan yang dipilih saat memulai.',
    ja: '申請時に選ぶ役職はエスカレーション先にできません。',
  },
  option_misplaced: {
    en: 'This kind of step does not take one of its options. Remove the step and add it again.',
    id: 'Ada opsi yang tidak berlaku untuk jenis langkah ini. Hapus langkahnya, lalu tambahkan lagi.',
    ja: 'この種類のステップでは使えない設定があります。ステップを作り直してください。',
  },
  options_conflict: {
    en: 'Two options exclude each other. Clear one of them.',
    id: 'Dua opsi tidak dapat dipakai bersamaan. Kosongkan salah satunya.',
    ja: '同時に使えない設定があります。どちらかを空にしてください。',
  },
  slot_missing: {
    en: 'Say who this is, such as “Client”.',
    id: 'Sebutkan pihaknya, misalnya “Klien”.',
    ja: '「取引先」など、署名者の呼び名を入力してください。',
  },
  slot_repeated: {
    en: 'An earlier outside signer has this label. Use another.',
    id: 'Sebutan ini sudah dipakai penanda tangan luar sebelumnya. Gunakan yang lain.',
    ja: '前の社外署名者と同じ呼び名です。別の呼び名にしてください。',
  },
  placement_unfit: {
    en: 'The preset box does not fit this step. Remove it.',
    id: 'Kotak bawaan tidak sesuai untuk langkah ini. Hapus kotaknya.',
    ja: '既定の枠がこのステップに合いません。削除してください。',
  },
  stamp_before_signature: {
    en: 'A document is signed before it is stamped. Put a signature above this step.',
    id: 'Dokumen harus ditandatangani sebelum dibubuhi meterai. Letakkan tanda tangan di atas langkah ini.',
    ja: 'e-Meterai は署名の後に貼付します。このステップより前に署名を置いてください。',
  },
  second_stamp: {
    en: 'A document takes one e-Meterai. Remove this step.',
    id: 'Satu dokumen hanya memakai satu e-Meterai. Hapus langkah ini.',
    ja: 'e-Meterai は1文書に1枚です。このステップを削除してください。',
  },
  psre_after_signature: {
    en: 'A certified (PSrE) signature must come before any other kind of signature.',
    id: 'Tanda tangan tersertifikasi (PSrE) harus mendahului jenis tanda tangan lain.',
    ja: '認定署名（PSrE）は、ほかの種類の署名より前に置いてください。',
  },
  psre_not_adjacent: {
    en: 'Put the certified (PSrE) signatures next to each other.',
    id: 'Letakkan tanda tangan tersertifikasi (PSrE) secara berurutan.',
    ja: '認定署名（PSrE）のステップは、続けて並べてください。',
  },
  id_repeated: {
    en: 'This step is confused with an earlier one. Remove it and add it again.',
    id: 'Langkah ini tertukar dengan langkah sebelumnya. Hapus, lalu tambahkan lagi.',
    ja: '前のステップと識別子が重複しています。ステップを作り直してください。',
  },
  name_reserved: {
    en: '“Backlog” and “Todo” come before every workflow. Use another name.',
    id: '“Backlog” dan “Todo” adalah tahap sebelum semua alur. Gunakan nama lain.',
    ja: '「Backlog」「Todo」は予約されています。別の名前にしてください。',
  },
  field_unknown: {
    en: 'No form has this field. Choose another.',
    id: 'Tidak ada formulir yang memuat isian ini. Pilih isian lain.',
    ja: 'この項目はどのフォームにもありません。別の項目を選んでください。',
  },
  output_repeated: {
    en: 'Two results have the same key. Change one.',
    id: 'Dua hasil memakai kunci yang sama. Ubah salah satunya.',
    ja: 'キーが重複している報告項目があります。',
  },
  choices_missing: {
    en: 'A result that is picked from a list needs its choices.',
    id: 'Hasil berupa pilihan memerlukan daftar pilihannya.',
    ja: '選択式の報告項目には選択肢を入力してください。',
  },
  edge_target_unknown: {
    en: 'A branch leads to a step that is gone. Choose where it goes.',
    id: 'Ada cabang menuju langkah yang sudah dihapus. Pilih tujuannya.',
    ja: '行き先のステップがない分岐があります。行き先を選んでください。',
  },
  edge_crosses_mark: {
    en: 'A branch cannot skip or repeat a signature or a stamp.',
    id: 'Cabang tidak boleh melewati atau mengulang tanda tangan maupun meterai.',
    ja: '署名や e-Meterai を飛ばす分岐、繰り返す分岐は作れません。',
  },
  no_way_to_end: {
    en: 'From here the workflow can never end. Add a branch that leads on.',
    id: 'Dari sini alur tidak pernah selesai. Tambahkan cabang yang berlanjut.',
    ja: 'ここから完了にたどり着けません。先へ進む分岐を追加してください。',
  },
  step_unreachable: {
    en: 'Nothing leads to this step. Add a branch to it, or remove it.',
    id: 'Tidak ada jalan ke langkah ini. Tambahkan cabang ke sini, atau hapus langkahnya.',
    ja: 'このステップに進む経路がありません。分岐を追加するか、削除してください。',
  },
  subflow_missing: {
    en: 'Choose the workflow to run.',
    id: 'Pilih alur yang akan dijalankan.',
    ja: '実行するワークフローを選んでください。',
  },
  subflow_unavailable: {
    en: 'That workflow is archived, or private. Choose another.',
    id: 'Alur itu sudah diarsipkan atau bersifat pribadi. Pilih yang lain.',
    ja: 'アーカイブ済みか非公開のワークフローです。選び直してください。',
  },
  subflow_loop: {
    en: 'That workflow leads back to this one. Choose another.',
    id: 'Alur itu memanggil kembali alur ini. Pilih yang lain.',
    ja: 'ワークフローの呼び出しが循環します。選び直してください。',
  },
  subflow_too_deep: {
    en: 'That workflow has too many levels of subflows.',
    id: 'Tingkat subalur pada alur itu terlalu dalam.',
    ja: 'サブフローの階層が深すぎます。',
  },
  subflow_marks_document: {
    en: 'That workflow signs or stamps, which a subflow may not.',
    id: 'Alur itu memuat tanda tangan atau meterai, sehingga tidak dapat menjadi subalur.',
    ja: '署名や e-Meterai を含むワークフローはサブフローにできません。',
  },
  subflow_has_choice: {
    en: 'That workflow has a position to choose at the start, which a subflow may not.',
    id: 'Alur itu memuat jabatan yang dipilih saat memulai, sehingga tidak dapat menjadi subalur.',
    ja: '申請時に選ぶ役職を含むワークフローはサブフローにできません。',
  },
};
