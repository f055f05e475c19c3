import { defineWords } from './words.ts';

export const useTierWords = defineWords('tiers', {
  tier: { en: 'Certificate', id: 'Sertifikat', ja: '証明書' },
  internal: { en: "The organisation's own", id: 'Milik organisasi', ja: '自社の認証局' },
  global: {
    en: 'A remote signing service',
    id: 'Layanan tanda tangan jarak jauh',
    ja: 'リモート署名サービス',
  },
  psre: {
    en: 'A certified provider (PSrE)',
    id: 'Penyelenggara tersertifikasi (PSrE)',
    ja: '認定事業者（PSrE）',
  },
});
