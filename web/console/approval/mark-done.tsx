import type { ParafClient } from 'paraf/client';
import { defineWords } from '../../shared/language/words.ts';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';

const useWords = defineWords('mark-done', {
  title: { en: 'Mark done', id: 'Tandai selesai', ja: '完了にする' },
  done: { en: 'Marked done', id: 'Ditandai selesai', ja: '完了にしました' },
  hint: {
    en: 'Do this once what was approved has been carried out. The request is then closed for good.',
    id: 'Lakukan setelah hal yang disetujui selesai dilaksanakan. Permohonan lalu ditutup dan tidak dapat dibuka lagi.',
    ja: '承認された内容の実施が済んだら完了にしてください。完了後は元に戻せません。',
  },
});

export function MarkDone({ item, onClose }: ActionProps) {
  const t = useWords();
  const send = (api: ParafClient) => api.markItemDone(addressOf(item));
  return (
    <ItemDialog item={item} title={t('title')} done={t('done')} send={send} onClose={onClose}>
      <p>{t('hint')}</p>
    </ItemDialog>
  );
}
