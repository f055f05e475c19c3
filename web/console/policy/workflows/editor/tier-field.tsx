import type { Schemas } from 'paraf/client';
import { useTierWords } from '../../../../shared/language/tier-words.ts';
import { defineWords } from '../../../../shared/language/words.ts';
import { SelectField } from '../../../../shared/ui/fields.tsx';
import { useProject } from '../../../basics/session/session.ts';
import { usePalette } from '../steps/workflow.ts';

type Tier = Schemas['Tier'];

const useWords = defineWords('tier-field', {
  unavailable: {
    en: 'This kind is not set up here, so the workflow cannot start.',
    id: 'Jenis ini belum tersedia di sini, sehingga alur tidak dapat dimulai.',
    ja: 'この方式は設定されていないため、ワークフローを開始できません。',
  },
});

/** Offers the signature tiers that the deployment has, and renders nothing if that leaves no choice. */
export function TierField({ tier = 'internal', onChange }: { tier?: Tier; onChange(tier: Tier): void }) {
  const [t, nameOf] = [useWords(), useTierWords()];
  const tiers = usePalette(useProject().id).data?.tiers ?? [tier];
  const offered = [...new Set([...tiers, tier])];
  if (offered.length < 2) return null;
  return (
    <SelectField
      label={nameOf('tier')}
      options={offered.map((value) => ({ value, label: nameOf(value) }))}
      value={tier}
      error={tiers.includes(tier) ? undefined : t('unavailable')}
      onChange={onChange}
    />
  );
}
