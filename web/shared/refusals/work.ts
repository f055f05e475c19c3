import type { RefusalPhrases } from './phrases.ts';

/** The board, work steps, agents, hand-offs and linked cases. */
export const workRefusals = {
  cycle_completed: {
    en: 'This cycle is completed. Choose an active or upcoming one.',
    id: 'Siklus ini sudah selesai. Pilih siklus yang aktif atau mendatang.',
    ja: 'このサイクルは終了しています。進行中か予定のサイクルを選んでください。',
  },
  dependency_loop: {
    en: 'These requests would wait for each other for ever. Leave out the one that already waits for this.',
    id: 'Permohonan-permohonan ini akan saling menunggu. Keluarkan yang sudah menunggu permohonan ini.',
    ja: '申請どうしが互いを待つ状態になります。この申請を待っているものを外してください。',
  },
  dependencies_open: {
    en: 'This waits for another request. Finish that one, or remove the dependency.',
    id: 'Permohonan ini menunggu permohonan lain. Selesaikan dahulu, atau hapus prasyaratnya.',
    ja: '前提となる申請が終わっていません。先に完了させるか、依存関係を外してください。',
  },
  not_released: {
    en: 'This work has not been released yet. Ask an operator to release it.',
    id: 'Pekerjaan ini belum dirilis. Minta operator merilisnya.',
    ja: 'この作業はまだ着手が許可されていません。運用担当者にご依頼ください。',
  },
  not_offered: {
    en: 'This work is not on offer to you. Choose from what is offered now.',
    id: 'Pekerjaan ini tidak ditawarkan kepada Anda. Pilih dari tawaran yang ada.',
    ja: 'この作業は引き受けられません。現在募集中の作業から選んでください。',
  },
  already_claimed: {
    en: 'Someone else has taken this work. Choose another.',
    id: 'Pekerjaan ini sudah diambil orang lain. Pilih yang lain.',
    ja: 'この作業は別の方が引き受けました。他の作業を選んでください。',
  },
  wip_limit_reached: {
    en: 'The project has as much work in progress as it allows. Try again when some has finished.',
    id: 'Pekerjaan yang berjalan di proyek ini sudah mencapai batas. Coba lagi setelah ada yang selesai.',
    ja: '同時に進められる作業が上限に達しています。いずれかが終わってから、やり直してください。',
  },
  claim_lapsed: {
    en: 'This work is no longer yours, so nothing was recorded. Take it again if it is still on offer.',
    id: 'Pekerjaan ini bukan lagi milik Anda, jadi tidak ada yang dicatat. Ambil kembali jika masih ditawarkan.',
    ja: '担当の期限が切れたため、記録していません。まだ募集中であれば、もう一度引き受けてください。',
  },
  cannot_start: {
    en: 'This request’s workflow cannot start. Ask an operator to mend it, and take other work meanwhile.',
    id: 'Alur kerja permohonan ini tidak dapat dimulai. Minta operator memperbaikinya, dan ambil pekerjaan lain dahulu.',
    ja: 'この申請のワークフローを開始できません。運用担当者に対応を依頼し、他の作業を進めてください。',
  },
  guard_failed: {
    en: 'The result does not meet the conditions for going on. Check what you entered, or choose another next step.',
    id: 'Hasilnya tidak memenuhi syarat untuk lanjut. Periksa isian Anda, atau pilih tahap berikut yang lain.',
    ja: '結果が、次に進む条件を満たしていません。入力内容を確認するか、別の進み先を選んでください。',
  },
  output_invalid: {
    en: 'The result is incomplete or in the wrong form. Correct it, and send it again.',
    id: 'Hasilnya belum lengkap atau formatnya salah. Perbaiki, lalu kirim lagi.',
    ja: '結果に不足や形式の誤りがあります。修正して、送信し直してください。',
  },
  edge_not_declared: {
    en: 'The workflow does not lead there from this step. Choose one of its next steps.',
    id: 'Alur kerja tidak menuju ke sana dari tahap ini. Pilih salah satu tahap berikutnya.',
    ja: 'このステップから、そこへは進めません。決められた進み先から選んでください。',
  },
  already_drafting: {
    en: 'An agent is writing the draft. Wait until it has finished.',
    id: 'Agen sedang menyusun draf. Tunggu hingga selesai.',
    ja: 'エージェントが下書きを作成しています。終わるまでお待ちください。',
  },
  agent_not_allowed: {
    en: 'This agent is turned off, or is not in the project. Choose another, or ask the project’s admin.',
    id: 'Agen ini nonaktif atau tidak ada di proyek. Pilih agen lain, atau hubungi admin proyek.',
    ja: 'このエージェントは無効か、プロジェクトにありません。別のものを選ぶか、プロジェクト管理者にご相談ください。',
  },
  agent_not_hosted: {
    en: 'This agent cannot hold conversations. Ask the project’s admin for one that Paraf hosts.',
    id: 'Agen ini tidak dapat diajak bercakap. Minta admin proyek menyediakan agen yang dijalankan Paraf.',
    ja: 'このエージェントとは会話できません。プロジェクト管理者に、内蔵エージェントの設定をご依頼ください。',
  },
  model_not_configured: {
    en: 'No AI model is set up for agents. Do this by hand, or ask an administrator.',
    id: 'Model AI untuk agen belum disiapkan. Kerjakan secara manual, atau hubungi administrator.',
    ja: 'エージェント用の AI モデルが設定されていません。手作業で進めるか、管理者にご相談ください。',
  },
  department_without_queue: {
    en: 'This department has no queue in the project. Choose another department.',
    id: 'Departemen ini tidak memiliki antrean di proyek. Pilih departemen lain.',
    ja: 'この部署のキューはプロジェクトにありません。別の部署を選んでください。',
  },
  department_agents_differ: {
    en: 'This department’s queues have different agents. Ask the project’s admin to give them the same one.',
    id: 'Antrean departemen ini memakai agen yang berbeda-beda. Minta admin proyek menyamakannya.',
    ja: 'この部署のキューごとにエージェントが異なります。プロジェクト管理者に統一をご依頼ください。',
  },
  reply_pending: {
    en: 'The agent is still answering your last message. Wait for its reply.',
    id: 'Agen masih menjawab pesan terakhir Anda. Tunggu balasannya.',
    ja: 'エージェントが前のメッセージに回答中です。返信をお待ちください。',
  },
  handoff_person_required: {
    en: 'Only a person may decide this about a hand-off. Sign in with your own account.',
    id: 'Keputusan serah terima ini harus diambil oleh orang. Masuk dengan akun Anda sendiri.',
    ja: 'このシステム連携の判断は担当者が行います。ご自身のアカウントでサインインしてください。',
  },
  handoff_sod_conflict: {
    en: 'You handled this case, so you cannot confirm its payment. Ask a colleague who had no part in it.',
    id: 'Anda menangani kasus ini, sehingga tidak dapat mengesahkan pembayarannya. Minta rekan yang tidak terlibat.',
    ja: 'この案件に関わった方は、支払いを確認できません。関わっていない方にご依頼ください。',
  },
  handoff_requester_unknown: {
    en: 'The requester is not in the directory, so nobody can be shown to be independent of them. Ask an administrator.',
    id: 'Pemohon tidak ada di direktori, sehingga independensi pengesah tidak dapat dipastikan. Hubungi administrator.',
    ja: '申請者が名簿にないため、第三者であることを確認できません。管理者にご相談ください。',
  },
  handoff_exists: {
    en: 'This request already has a hand-off that stands in the way. Finish or cancel that one first.',
    id: 'Sudah ada serah terima pada permohonan ini yang menghalangi. Selesaikan atau batalkan dahulu.',
    ja: 'この申請には進行中のシステム連携があります。先に完了させるか、取り消してください。',
  },
  handoff_unapproved: {
    en: 'This request did not pass the approval that the policy asks for. File it again in its queue.',
    id: 'Permohonan ini belum melalui persetujuan yang diminta kebijakan. Ajukan kembali di antreannya.',
    ja: 'この申請は、ポリシーが定める承認を経ていません。該当のキューで申請し直してください。',
  },
  handoff_provisional: {
    en: 'This request was approved only provisionally. It needs a final approval before it is handed off.',
    id: 'Permohonan ini baru disetujui sementara. Diperlukan persetujuan final sebelum diserahterimakan.',
    ja: 'この申請は仮承認です。システム連携の前に、正式な承認を受けてください。',
  },
  handoff_wrong_state: {
    en: 'The hand-off has moved on, so this is no longer possible. Look at its latest state.',
    id: 'Status serah terima sudah berubah, sehingga ini tidak dapat dilakukan. Periksa status terbarunya.',
    ja: 'システム連携の現在の状態では、この操作はできません。最新の状態をご確認ください。',
  },
  handoff_outcome_unknown: {
    en: 'The record may already be in the other system. Look there first, so that it is not made twice.',
    id: 'Data mungkin sudah ada di sistem tujuan. Periksa di sana dahulu agar tidak tercatat dua kali.',
    ja: '連携先に登録済みの可能性があります。二重登録を防ぐため、先に連携先をご確認ください。',
  },
  handoff_open_exceptions: {
    en: 'Some differences are still open. Resolve or accept each one first.',
    id: 'Masih ada selisih yang terbuka. Selesaikan atau terima satu per satu terlebih dahulu.',
    ja: '未処理の差異があります。先に、それぞれ解消するか容認してください。',
  },
  handoff_needs_approval: {
    en: 'These values go beyond what was approved. Correct them in the other system, or file a new request.',
    id: 'Nilai ini melampaui yang telah disetujui. Perbaiki di sistem tujuan, atau ajukan permohonan baru.',
    ja: 'この値は承認された範囲を超えています。連携先で修正するか、改めて申請してください。',
  },
  handoff_tampered: {
    en: 'This hand-off’s record does not match what was sealed. Do not act on it, and tell an operator at once.',
    id: 'Catatan serah terima ini tidak cocok dengan yang disegel. Jangan ditindaklanjuti, dan segera beri tahu operator.',
    ja: 'システム連携の記録が、証跡と一致しません。操作をやめて、すぐに運用担当者にご連絡ください。',
  },
  linked_case_exists: {
    en: 'This request already has its linked steps. Go on with those.',
    id: 'Permohonan ini sudah memiliki tahap terkait. Lanjutkan dengan tahap tersebut.',
    ja: 'この申請には連携ステップが設定済みです。そちらで進めてください。',
  },
  linked_step_not_ready: {
    en: 'This step is waiting for others, or has its request already. Choose a step that is ready.',
    id: 'Tahap ini masih menunggu tahap lain, atau sudah memiliki permohonan. Pilih tahap yang siap.',
    ja: 'このステップは他のステップ待ちか、申請が紐付け済みです。開始できるステップを選んでください。',
  },
  linked_child_taken: {
    en: 'That request already belongs to a linked step. Choose another, or make a new one.',
    id: 'Permohonan itu sudah dipakai tahap terkait lain. Pilih yang lain, atau buat yang baru.',
    ja: 'その申請は別の連携ステップに紐付いています。別の申請を選ぶか、新しく作成してください。',
  },
  linked_case_loop: {
    en: 'The case would end up waiting for itself. Choose another request.',
    id: 'Kasus ini akan menunggu dirinya sendiri. Pilih permohonan lain.',
    ja: '案件が自分自身を待つ状態になります。別の申請を選んでください。',
  },
  linked_department_mismatch: {
    en: 'That request is in another department’s queue. Choose one from this step’s department.',
    id: 'Permohonan itu ada di antrean departemen lain. Pilih dari departemen tahap ini.',
    ja: 'その申請は別の部署のキューにあります。このステップの部署の申請を選んでください。',
  },
  linked_plan_invalid: {
    en: 'These linked steps cannot be carried out as planned. Correct the ones that are named.',
    id: 'Tahap terkait ini tidak dapat dijalankan sesuai rencana. Perbaiki tahap yang disebutkan.',
    ja: 'この計画では連携ステップを実行できません。示されたステップを修正してください。',
  },
} satisfies Partial<RefusalPhrases>;
