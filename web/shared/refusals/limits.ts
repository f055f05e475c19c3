/** For `limit_exceeded`, by its `details.limit`. */
export const limitPhrases = {
  versionsPerItem: {
    en: 'A request holds at most {{most}} versions of documents, counting removed ones, signatures and stamps. Go on in a new request.',
    id: 'Satu permohonan memuat paling banyak {{most}} versi dokumen, termasuk yang dihapus, tanda tangan, dan meterai. Lanjutkan di permohonan baru.',
    ja: '1 件の申請に残せる書類の版は、削除した版や署名・貼付による版を含めて {{most}} 版までです。新しい申請で続けてください。',
  },
  versionBytesPerItem: {
    en: 'A request holds at most {{most}} MB of documents, counting every version, and a copy for each signature and stamp. Use smaller files, or go on in a new request.',
    id: 'Satu permohonan memuat paling banyak {{most}} MB dokumen, termasuk semua versi dan salinan untuk tiap tanda tangan dan meterai. Gunakan berkas yang lebih kecil, atau lanjutkan di permohonan baru.',
    ja: '1 件の申請に残せる書類は、すべての版と署名・貼付ごとの写しを合わせて {{most}} MB までです。ファイルを小さくするか、新しい申請で続けてください。',
  },
  changesPerItem: {
    en: 'A request holds at most {{most}} changes and comments. Go on in a new request.',
    id: 'Satu permohonan memuat paling banyak {{most}} perubahan dan komentar. Lanjutkan di permohonan baru.',
    ja: '1 件の申請に残せる変更とコメントは {{most}} 件までです。新しい申請で続けてください。',
  },
  documentsPerItem: {
    en: 'A request holds at most {{most}} documents, with its draft. Remove one first.',
    id: 'Satu permohonan memuat paling banyak {{most}} dokumen, termasuk drafnya. Hapus salah satu dahulu.',
    ja: '1 件の申請に付けられる書類は、下書きを含めて {{most}} 件までです。先にどれかを削除してください。',
  },
  itemBytes: {
    en: 'This request holds too much text. Shorten what you are adding.',
    id: 'Teks dalam permohonan ini terlalu banyak. Persingkat yang Anda tambahkan.',
    ja: 'この申請の文字量が上限に達しました。追加する内容を短くしてください。',
  },
  previewCharacters: {
    en: 'A draft holds at most {{most}} characters. Shorten it, or attach it as a file.',
    id: 'Draf memuat paling banyak {{most}} karakter. Persingkat, atau lampirkan sebagai berkas.',
    ja: '下書きは {{most}} 文字までです。短くするか、ファイルで添付してください。',
  },
  stepsPerRun: {
    en: 'With the policy’s stages, this has over {{most}} steps. Choose a shorter workflow.',
    id: 'Bersama tahap dari kebijakan, alur ini melebihi {{most}} langkah. Pilih alur yang lebih pendek.',
    ja: 'ポリシーの段階と合わせると {{most}} ステップを超えます。短いワークフローを選んでください。',
  },
  signersPerEnvelope: {
    en: 'At most {{most}} people can give a certified (PSrE) signature on one document.',
    id: 'Paling banyak {{most}} orang dapat memberi tanda tangan tersertifikasi (PSrE) pada satu dokumen.',
    ja: '1 つの書類に認定署名（PSrE）ができるのは {{most}} 名までです。',
  },
  delegationsPerStep: {
    en: 'A step takes at most {{most}} delegations. Decide it yourself, or ask an operator to reassign it.',
    id: 'Satu tahap menerima paling banyak {{most}} delegasi. Putuskan sendiri, atau minta operator mengalihkannya.',
    ja: '1 つのステップで委任できるのは {{most}} 件までです。ご自身で判断するか、運用担当者に担当の変更を依頼してください。',
  },
  dispositionsPerItem: {
    en: 'A request takes at most {{most}} instructions. Write a comment instead.',
    id: 'Satu permohonan menerima paling banyak {{most}} disposisi. Gunakan komentar sebagai gantinya.',
    ja: '1 件の申請に出せる指示は {{most}} 件までです。コメントをご利用ください。',
  },
  handoffsPerItem: {
    en: 'A request has at most {{most}} hand-offs.',
    id: 'Satu permohonan memiliki paling banyak {{most}} serah terima.',
    ja: '1 件の申請から他システムへ連携できるのは {{most}} 件までです。',
  },
  loopsPerRound: {
    en: 'This request has gone back {{most}} times, which is the most. Choose another next step, or withdraw it.',
    id: 'Permohonan ini sudah berulang {{most}} kali, yaitu batasnya. Pilih tahap berikut yang lain, atau tarik permohonannya.',
    ja: '前のステップに戻れるのは {{most}} 回までです。別の進み先を選ぶか、取り下げてください。',
  },
  substitutions: {
    en: 'One person can stand in for at most {{most}} periods. Choose another substitute.',
    id: 'Satu orang dapat menjadi pengganti untuk paling banyak {{most}} periode. Pilih pengganti lain.',
    ja: '1 人が代理を務められる期間は {{most}} 件までです。別の代理人を選んでください。',
  },
  messagesPerConversation: {
    en: 'A conversation holds {{most}} messages. Start a new one.',
    id: 'Satu percakapan memuat {{most}} pesan. Mulai percakapan baru.',
    ja: '1 つの会話のメッセージは {{most}} 件までです。新しい会話を始めてください。',
  },
  csvItems: {
    en: 'The search is too wide for a CSV file, which holds {{most}} requests. Narrow it by status or date.',
    id: 'Pencarian terlalu luas untuk berkas CSV, yang memuat {{most}} permohonan. Persempit menurut status atau tanggal.',
    ja: 'CSV に出力するには対象が多すぎます（上限 {{most}} 件）。状態や日付で絞り込んでください。',
  },
  reportRows: {
    en: 'A report covers at most {{most}} stamps. Choose one project.',
    id: 'Satu laporan memuat paling banyak {{most}} meterai. Pilih satu proyek.',
    ja: 'レポートに出力できる e-Meterai は {{most}} 枚までです。プロジェクトを 1 つ選んでください。',
  },
  webhooksPerProject: {
    en: 'A project has at most {{most}} webhooks. Remove one first.',
    id: 'Satu proyek memiliki paling banyak {{most}} webhook. Hapus salah satu dahulu.',
    ja: '1 つのプロジェクトの Webhook は {{most}} 件までです。先にどれかを削除してください。',
  },
  agentsPerProject: {
    en: 'A project has at most {{most}} agents. Change one that is no longer used.',
    id: 'Satu proyek memiliki paling banyak {{most}} agen. Ubah agen yang tidak dipakai lagi.',
    ja: '1 つのプロジェクトのエージェントは {{most}} 件までです。使っていないものを再利用してください。',
  },
};
