import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../shared/language/words.ts';

export const useFlagWords = defineWords('flags', {
  suspected_fraud: { en: 'Suspected fraud', id: 'Dugaan penipuan', ja: '詐欺の疑い' },
  malicious_attachment: { en: 'Dangerous attachment', id: 'Lampiran berbahaya', ja: '危険な添付ファイル' },
  phishing: { en: 'Phishing', id: 'Phishing', ja: 'フィッシングの疑い' },
  prompt_injection: {
    en: 'Orders aimed at an agent',
    id: 'Perintah terselubung untuk agen',
    ja: 'エージェントへの不正な指示',
  },
  unverified_sender: { en: 'Unverified sender', id: 'Pengirim belum terverifikasi', ja: '送信者が未確認' },
} satisfies Record<Schemas['Flag'], Phrase>);
