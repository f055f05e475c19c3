import type { ComponentProps } from 'react';
import { AlteredFile } from '../../../shared/checked-bytes.ts';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useDocumentWords } from './words.ts';

export function FileProblem(props: ComponentProps<typeof Problem>) {
  const t = useDocumentWords();
  return props.error instanceof AlteredFile ? (
    <Notice tone="bad">{t('altered')}</Notice>
  ) : (
    <Problem {...props} />
  );
}
