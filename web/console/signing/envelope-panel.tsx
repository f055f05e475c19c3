import { useFormat } from '../../shared/language/format.ts';
import { Facts } from '../../shared/ui/surfaces.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useRead } from '../basics/api.ts';
import { addressOf, type PanelProps } from '../items/item.ts';
import { useEnvelopeWords } from './envelope-words.ts';

export function EnvelopePanel({ item }: PanelProps) {
  const [t, format] = [useEnvelopeWords(), useFormat()];
  const { signers = [], sentAt, expiresAt, reference } = item.awaiting?.envelope ?? {};
  useRead('getItem', addressOf(item), { refetchInterval: sentAt ? 15_000 : 1500 });
  return (
    <Notice title={t(sentAt ? 'waiting' : 'sending')}>
      <p>{t('howToSign')}</p>
      <Facts
        facts={[
          [t('signers'), signers.map(({ name }) => name).join(' → ') || undefined],
          [t('sentAt'), sentAt && format.dateTime(sentAt)],
          [t('expiresAt'), expiresAt && format.dateTime(expiresAt)],
          [t('reference'), reference],
        ]}
      />
    </Notice>
  );
}
