import { structuredPatch } from 'diff';
import type { ParafClient } from 'paraf/client';
import { useFaultWords } from '../../../shared/refusals/words.ts';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { type Impact, ImpactNotice } from './impact.tsx';
import styles from './policy.module.css';
import type { Stored } from './use-draft.ts';
import { usePolicyWords } from './words.ts';

interface ChangesProps {
  stored: Stored;
  text: string;
  impact?: Impact;
  /** Someone else saved `stored` after these edits were begun. */
  isOvertaken: boolean;
  onSave(api: ParafClient): Promise<unknown>;
  onClose(): void;
}

const tags: Record<string, 'ins' | 'del'> = { '+': 'ins', '-': 'del' };

export function ChangesDialog({
  stored: { version, text: before },
  text,
  impact,
  isOvertaken,
  onSave,
  onClose,
}: ChangesProps) {
  const [t, faults, common] = [usePolicyWords(), useFaultWords(), useCommonWords()];
  const { hunks } = structuredPatch('', '', before, text, '', '', { context: 2 });
  return (
    <FormDialog
      title={t('compare')}
      size="wide"
      submitLabel={isOvertaken ? t('replace', { version }) : common('save')}
      look={isOvertaken ? 'danger' : 'primary'}
      onSubmit={onSave}
      onClose={onClose}
    >
      <Notice tone={isOvertaken ? 'warn' : 'info'}>
        {t(isOvertaken ? 'replaceHint' : 'compareHint', { version })}
      </Notice>
      <ImpactNotice impact={impact} />
      {hunks.map(({ newStart, lines }) => (
        <div key={newStart} className="stack tight">
          <h3>{faults('line', { line: newStart })}</h3>
          <pre className={styles.changes}>
            {lines
              // Drop the diff library's "No newline at end of file" line.
              .filter((line) => !line.startsWith('\\'))
              .map((line, index) => {
                const Tag = tags[line.charAt(0)] ?? 'span';
                // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move.
                return <Tag key={index}>{line}</Tag>;
              })}
          </pre>
        </div>
      ))}
    </FormDialog>
  );
}
