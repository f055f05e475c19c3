import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../shared/language/words.ts';
import { useCommonWords } from '../../shared/ui/words.ts';

type Cause = Pick<Schemas['LastError'], 'code' | 'message'>;

const useWords = defineWords('failure', {
  released: { en: 'The work was given back.', id: 'Pekerjaan dikembalikan.', ja: '担当が解除されました。' },
  lapsed: {
    en: 'The agent was not heard from in time.',
    id: 'Agen tidak memberi kabar hingga batas waktu.',
    ja: '期限までにエージェントから応答がありませんでした。',
  },
  not_submitted: {
    en: 'The draft is saved, but could not be submitted. Complete the request, and submit it yourself.',
    id: 'Draf tersimpan, tetapi tidak dapat diajukan. Lengkapi permohonan, lalu ajukan sendiri.',
    ja: '下書きは保存されましたが、提出できませんでした。申請内容を整えて、提出してください。',
  },
  item_full: {
    en: 'The draft was not saved, since the request has as many versions as it can hold. Go on in a new request.',
    id: 'Draf tidak tersimpan karena jumlah versi permohonan ini sudah mencapai batas. Lanjutkan di permohonan baru.',
    ja: '申請の版数が上限に達したため、下書きは保存されませんでした。新しい申請で続けてください。',
  },
  cut_off: {
    en: 'The answer was too long, and was cut off. Ask for a shorter one.',
    id: 'Jawaban terlalu panjang dan terpotong. Mintalah yang lebih singkat.',
    ja: '回答が長すぎて途中で切れました。短くするよう依頼してください。',
  },
  too_long: {
    en: 'The answer was too long to keep. Ask for a shorter one.',
    id: 'Jawaban terlalu panjang untuk disimpan. Mintalah yang lebih singkat.',
    ja: '回答が長すぎて保存できません。短くするよう依頼してください。',
  },
  filtered: {
    en: 'A content filter stopped the answer. Ask in other words.',
    id: 'Filter konten menghentikan jawaban. Gunakan kata-kata lain.',
    ja: 'コンテンツフィルターにより回答が止められました。表現を変えてください。',
  },
  empty: {
    en: 'The agent wrote nothing. Ask again.',
    id: 'Agen tidak menulis apa pun. Coba minta lagi.',
    ja: 'エージェントの回答が空でした。もう一度依頼してください。',
  },
  input_too_long: {
    en: 'There is more text than the agent can read. Give it fewer or shorter documents.',
    id: 'Teksnya melebihi yang dapat dibaca agen. Kurangi atau persingkat dokumennya.',
    ja: 'エージェントが読める量を超えています。書類を減らすか、短くしてください。',
  },
  timed_out: {
    en: 'No answer came in time. Ask again.',
    id: 'Jawaban tidak datang tepat waktu. Coba minta lagi.',
    ja: '時間内に回答がありませんでした。もう一度依頼してください。',
  },
  model_unavailable: {
    en: 'The agent’s model is busy or out of reach. Ask again later.',
    id: 'Model agen sedang sibuk atau tidak terjangkau. Coba lagi nanti.',
    ja: 'モデルが混み合っているか、接続できません。しばらくしてからやり直してください。',
  },
  model_refused: {
    en: 'The agent’s model is not set up correctly. Tell an administrator.',
    id: 'Model agen belum diatur dengan benar. Hubungi administrator.',
    ja: 'モデルの設定に問題があります。管理者に連絡してください。',
  },
  failed: {
    en: 'The agent could not be asked. If it happens again, tell an administrator.',
    id: 'Agen tidak dapat dihubungi. Jika terulang, hubungi administrator.',
    ja: 'エージェントを呼び出せませんでした。繰り返す場合は管理者に連絡してください。',
  },
} satisfies Record<Cause['code'], Phrase>);

/** Says why a work step, a draft or a reply failed. Work that a person gave back shows their own reason. */
export function Failure({ code, message }: Cause) {
  const [t, common] = [useWords(), useCommonWords()];
  return (
    <>
      <p>{t(code)}</p>
      <details className="muted" open={code === 'released'}>
        <summary>{common('details')}</summary>
        <p className="prose">{message}</p>
      </details>
    </>
  );
}
