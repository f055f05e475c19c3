import type { BlockCode } from '../../../../contract/blocks.ts';

/** Indonesian and Japanese. The English texts are in the contract. */
type Blocks = Record<BlockCode, { message: string; remedy: string }>;

export const indonesian: Blocks = {
  no_approvers: {
    message: 'Jumlah anggota aktif proyek yang dapat menyetujui tahap ini tidak mencukupi.',
    remedy:
      'Tetapkan anggota aktif yang memiliki izin operator.approvals pada jabatan, peran, atau grup untuk tahap ini. Jika penyetujunya sudah keluar, administrator dapat mengalihkan pekerjaannya.',
  },
  separation_of_duties: {
    message:
      'Pihak yang dapat menyetujui tahap ini adalah pemohonnya atau telah menyetujui tahap sebelumnya.',
    remedy: 'Tetapkan anggota lain pada jabatan untuk tahap ini atau pada jabatan di atasnya.',
  },
  no_signers: {
    message: 'Tidak ada anggota aktif proyek yang memegang jabatan untuk tahap ini.',
    remedy:
      'Tetapkan anggota aktif pada jabatan tersebut, atau minta atasan menandatangani dengan menyertakan alasan pengambilalihan.',
  },
  'workflow.step.no_affixers': {
    message: 'Tidak ada pemegang jabatan untuk tahap ini yang memiliki izin meterai.affix.',
    remedy:
      'Berikan izin meterai.affix kepada pemegang jabatan, atau minta anggota yang memilikinya membubuhkan e-Meterai dengan menyertakan alasan pengambilalihan.',
  },
  invitation_expired: {
    message: 'Undangan untuk penanda tangan eksternal telah kedaluwarsa.',
    remedy: 'Kirim ulang undangan, atau batalkan permohonan.',
  },
  invitation_revoked: {
    message: 'Tautan untuk penanda tangan eksternal telah dicabut.',
    remedy: 'Perbaiki kontaknya, kirim undangan baru, atau batalkan permohonan.',
  },
  contact_undeliverable: {
    message:
      'Email kepada penanda tangan eksternal gagal terkirim atau dilaporkan sebagai spam, atau nomor teleponnya ditolak.',
    remedy: 'Perbaiki data kontak, atau kirim ulang undangan setelah alamat tersebut dapat menerima email.',
  },
  signer_declined: {
    message:
      'Penanda tangan eksternal menolak menandatangani, sedangkan permohonan yang telah bermeterai tidak dapat dikembalikan.',
    remedy: 'Kirim ulang undangan, tunjuk kontak lain, atau batalkan permohonan.',
  },
  no_department: {
    message: 'Tahap ini memerlukan penyetuju dari departemen permohonan, tetapi departemennya belum diisi.',
    remedy: 'Isi departemen lalu ajukan kembali, atau minta operator mengalihkan tahap ini.',
  },
  fraud_flag_uncleared: {
    message: 'Tanda risiko menahan dimulainya tahap ini.',
    remedy: 'Minta operator memeriksa dan menghapus tanda tersebut, atau batalkan permohonan.',
  },
  no_workers: {
    message: 'Tidak ada anggota aktif atau agen di proyek ini yang dapat mengerjakan tahap ini.',
    remedy: 'Berikan kemampuan tahap ini kepada anggota atau agen luar, atau alihkan tahap ini.',
  },
  dependency_failed: {
    message: 'Permohonan yang menjadi prasyaratnya ditolak atau dibatalkan.',
    remedy: 'Hapus prasyarat tersebut, atau batalkan permohonan ini.',
  },
  cannot_start: {
    message: 'Alur kerja yang ditetapkan untuk permohonan ini tidak dapat dimulai.',
    remedy: 'Atasi penyebabnya, lalu tetapkan kembali alur kerjanya.',
  },
  subflow_failed: {
    message: 'Subalur pada tahap ini tidak dapat dimulai.',
    remedy: 'Atasi penyebabnya, atau tarik kembali permohonan. Paraf akan terus mencoba.',
  },
  engine_stalled: {
    message: 'Tahap ini tidak dapat dibuka setelah beberapa kali percobaan.',
    remedy: 'Minta operator memeriksa log fungsi engine. Paraf akan terus mencoba.',
  },
  envelope_signer_unclear: {
    message:
      'PSrE memerlukan satu nama penanda tangan, tetapi jabatannya kosong atau dipegang beberapa orang.',
    remedy:
      'Berikan jabatan itu kepada tepat satu anggota aktif, atau tarik permohonan lalu tunjuk penanda tangannya.',
  },
  envelope_signer_changed: {
    message:
      'Jabatan atau alamat email salah satu penanda tangan telah berubah, sehingga permintaan di PSrE dibatalkan.',
    remedy:
      'Coba lagi. Permintaan baru dikirim kepada pemegang jabatan saat ini, dan semua pihak menandatangani ulang.',
  },
  envelope_refused: {
    message: 'PSrE tidak menerima dokumen ini, sehingga belum ada yang dikirim kepada penanda tangan.',
    remedy: 'Perbaiki penyebabnya, lalu coba lagi.',
  },
  envelope_outcome_unknown: {
    message: 'PSrE tidak menjawab, sehingga permintaan tanda tangan mungkin sudah terkirim dan ditagih.',
    remedy: 'Minta operator mencarinya di akun PSrE, membatalkannya di sana, lalu mencoba lagi.',
  },
  envelope_stalled: {
    message: 'Selama setengah jam, status tanda tangan tidak dapat diperoleh dari PSrE.',
    remedy: 'Minta operator memeriksa akun dan layanan PSrE. Paraf terus mencoba.',
  },
  envelope_ended: {
    message: 'Permintaan di PSrE dibatalkan atau kedaluwarsa sebelum semua pihak menandatangani.',
    remedy: 'Coba lagi untuk mengirim permintaan baru, atau tarik permohonan.',
  },
  envelope_unsound: {
    message:
      'Berkas dari PSrE tidak sama dengan dokumen yang dikirim beserta tanda tangannya, sehingga tidak dipakai.',
    remedy:
      'Sampaikan penyebabnya kepada PSrE. Lalu coba lagi, atau tarik permohonan dan pilih jenis tanda tangan lain.',
  },
  stamp_failed: {
    message: 'Penyedia tidak menerbitkan e-Meterai, dan tidak ada nomor seri baru yang dibeli.',
    remedy: 'Atasi penyebabnya, lalu siapkan dan konfirmasikan kembali pembubuhan e-Meterai.',
  },
  stamp_outcome_unknown: {
    message: 'Penyedia tidak memberikan jawaban, sehingga e-Meterai mungkin sudah terbeli.',
    remedy:
      'Minta pemegang izin meterai.manage memeriksa saldo pada penyedia dan menetapkan hasil pembubuhan tersebut.',
  },
  stamp_stalled: {
    message: 'Nomor seri telah dibeli, tetapi berkas bermeterai yang valid belum diterima.',
    remedy:
      'Minta pemegang izin meterai.manage mencoba kembali dengan nomor seri yang sama, atau menetapkan hasil pembubuhan tersebut.',
  },
};

export const japanese: Blocks = {
  no_approvers: {
    message: 'このステップを承認できる有効なプロジェクトメンバーが不足しています。',
    remedy:
      'operator.approvals 権限を持つ有効なメンバーを、このステップの役職、ロール、またはグループに割り当ててください。承認者が退職した場合は、管理者が業務を後任に引き継げます。',
  },
  separation_of_duties: {
    message: 'このステップを承認できる方が、申請者ご本人か、前のステップの承認者に限られています。',
    remedy: 'このステップの役職またはその上位の役職に、別のメンバーを割り当ててください。',
  },
  no_signers: {
    message: 'このステップの役職に就いている有効なプロジェクトメンバーがいません。',
    remedy: '有効なメンバーを役職に割り当てるか、理由を添えて署名するよう上位の役職者にご依頼ください。',
  },
  'workflow.step.no_affixers': {
    message: 'このステップの役職者に、meterai.affix 権限を持つ方がいません。',
    remedy:
      '役職者に meterai.affix 権限を付与するか、理由を添えて貼付するよう同権限を持つメンバーにご依頼ください。',
  },
  invitation_expired: {
    message: '社外の署名者への署名依頼が有効期限を過ぎました。',
    remedy: '署名依頼を再送するか、申請を取り消してください。',
  },
  invitation_revoked: {
    message: '社外の署名者へのリンクが無効にされました。',
    remedy: '連絡先を訂正するか、署名依頼を再送するか、申請を取り消してください。',
  },
  contact_undeliverable: {
    message: '社外の署名者へのメールや SMS が届かなかったか、迷惑メールとして報告されました。',
    remedy: '連絡先を訂正するか、先方がメールを受信できるようになってから署名依頼を再送してください。',
  },
  signer_declined: {
    message: '社外の署名者が署名を辞退されました。電子印紙を貼付済みのため、差し戻しはできません。',
    remedy: '署名依頼を再送するか、別の連絡先を指定するか、申請を取り消してください。',
  },
  no_department: {
    message: 'この段階は申請部署の承認者が対象ですが、部署が入力されていません。',
    remedy: '部署を入力して再申請するか、運用担当者に担当の変更をご依頼ください。',
  },
  fraud_flag_uncleared: {
    message: 'リスクフラグが設定されているため、この段階を開始できません。',
    remedy: '運用担当者に確認とフラグの解除をご依頼いただくか、申請を取り消してください。',
  },
  no_workers: {
    message: 'このステップを担当できるメンバーやエージェントがいません。',
    remedy: 'メンバーか外部エージェントにこのステップのスキルを付与するか、担当を変更してください。',
  },
  dependency_failed: {
    message: '前提となる申請が却下または取り消されました。',
    remedy: '依存関係を外すか、この申請を取り消してください。',
  },
  cannot_start: {
    message: '割り当てられたワークフローを開始できません。',
    remedy: '原因を解消してから、ワークフローを割り当て直してください。',
  },
  subflow_failed: {
    message: 'このステップのサブフローを開始できませんでした。',
    remedy: '原因を解消するか、申請を取り下げてください。Paraf は再試行を続けます。',
  },
  engine_stalled: {
    message: '複数回試行しましたが、ステップを開始できませんでした。',
    remedy: 'engine 関数のログの確認を運用担当者にご依頼ください。Paraf は再試行を続けます。',
  },
  envelope_signer_unclear: {
    message: '認証事業者には署名者を1名指定する必要がありますが、役職の該当者がいないか、複数います。',
    remedy: '役職の該当者を1名にするか、申請を取り下げて署名者を指名してください。',
  },
  envelope_signer_changed: {
    message: '署名者の役職またはメールアドレスが変わったため、認証事業者への署名依頼を取り消します。',
    remedy: '再試行してください。現在の役職者に新しい依頼が届き、全員が改めて署名します。',
  },
  envelope_refused: {
    message: '認証事業者が文書を受け付けなかったため、署名者には何も送られていません。',
    remedy: '原因を解消してから、再試行してください。',
  },
  envelope_outcome_unknown: {
    message: '認証事業者から応答がなく、署名依頼が送信・課金済みの可能性があります。',
    remedy: '事業者の管理画面での確認と取り消し、その後の再試行を、運用担当者にご依頼ください。',
  },
  envelope_stalled: {
    message: '30分以上、認証事業者から署名の状況を取得できていません。',
    remedy: '事業者のアカウントと稼働状況の確認を運用担当者にご依頼ください。Paraf は問い合わせを続けます。',
  },
  envelope_ended: {
    message: '全員の署名がそろう前に、認証事業者での署名依頼が取り消されたか、期限切れになりました。',
    remedy: '再試行して新しい依頼を送るか、申請を取り下げてください。',
  },
  envelope_unsound: {
    message:
      '認証事業者から返されたファイルが、送った文書に署名だけを加えたものではないため、採用しませんでした。',
    remedy: '原因を事業者にご確認のうえ、再試行するか、申請を取り下げて別の種類の署名をお選びください。',
  },
  stamp_failed: {
    message: '発行事業者から電子印紙が発行されませんでした。新たなシリアル番号は購入されていません。',
    remedy: '原因を解消のうえ、貼付の準備と確定をやり直してください。',
  },
  stamp_outcome_unknown: {
    message: '発行事業者から応答がなかったため、電子印紙が購入済みとなっている可能性があります。',
    remedy: '発行事業者側の残数の確認と貼付結果の確定を、meterai.manage 権限を持つ方にご依頼ください。',
  },
  stamp_stalled: {
    message: 'シリアル番号は購入済みですが、正しく貼付されたファイルを受信できませんでした。',
    remedy:
      '同じシリアル番号での再試行、または貼付結果の確定を、meterai.manage 権限を持つ方にご依頼ください。',
  },
};
