import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { Notice } from '../../../shared/ui/tones.tsx';
import { usePolicyWords } from './words.ts';

export type Impact = Schemas['PolicyImpact'];

export function needsConfirming(impact: Impact | undefined): boolean {
  return impact !== undefined && (impact.failing > 0 || !impact.isExact);
}

export function ImpactNotice({ impact }: { impact?: Impact }) {
  const [t, format] = [usePolicyWords(), useFormat()];
  if (!impact || (impact.checked === 0 && impact.isExact)) return null;
  const [checked, failing] = [format.number(impact.checked), format.number(impact.failing)];
  return (
    <Notice tone={needsConfirming(impact) ? 'warn' : 'info'}>
      <p>
        {impact.failing > 0
          ? t('wouldFail', { failing, checked, checks: format.list(impact.checkIds) })
          : t('noneFails', { checked })}
      </p>
      {!impact.isExact && <p>{t('mayBeMore')}</p>}
    </Notice>
  );
}
