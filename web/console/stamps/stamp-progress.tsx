import { useBlockWords } from '../../shared/refusals/blocks.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Spinner } from '../../shared/ui/spinner.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { useRead } from '../basics/api.ts';
import { type ActionProps, addressOf } from '../items/item.ts';
import { useStampWords } from './stamp-words.ts';

/**
 * `item` is the API's answer to confirming the stamp. The signatures panel behind this dialog polls for newer
 * versions.
 */
export function StampProgress({ item: confirmed, onClose }: ActionProps) {
  const [t, common] = [useStampWords(), useCommonWords()];
  const wordsOfBlock = useBlockWords();
  const { data, error } = useRead('getItem', addressOf(confirmed));
  const { stamp, blocked, awaiting } = data && data.revision > confirmed.revision ? data : confirmed;
  const isUnderWay = !stamp && !blocked && awaiting?.stampId;
  return (
    <>
      {stamp && (
        <Notice tone="good" title={t('stamped')}>
          <p>
            {t('serial')}: <code>{stamp.serial}</code>
          </p>
        </Notice>
      )}
      {!stamp && blocked && (
        <Notice tone="warn" title={wordsOfBlock(blocked.code).message}>
          <p>{wordsOfBlock(blocked.code).remedy}</p>
        </Notice>
      )}
      {isUnderWay && (
        <div className="stack tight" role="status">
          <strong className="row">
            <Spinner /> {t('underWay')}
          </strong>
          <p>{t('underWayHint')}</p>
        </div>
      )}
      {!stamp && !blocked && !isUnderWay && <Notice tone="warn">{t('notStamped')}</Notice>}
      <Problem error={error} />
      <div className="row">
        <Button autoFocus onPress={onClose}>
          {common('close')}
        </Button>
      </div>
    </>
  );
}
