import { Plus } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useStandaloneWords } from '../../../shared/language/step-names.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { FieldFault, FieldGroup } from '../../../shared/ui/fields.tsx';
import { useAll } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { TierField } from '../../policy/workflows/editor/tier-field.tsx';
import { useQuickWords } from '../../policy/workflows/quick-words.ts';
import { OrderButtons } from '../../policy/workflows/steps/rows.tsx';
import { useAdder } from '../../policy/workflows/steps/use-adder.ts';
import { kindIcons } from '../../policy/workflows/steps/workflow.ts';
import styles from '../../policy/workflows/steps/workflows.module.css';
import { blankParty, type Party } from '../start/party.ts';
import { ColleagueFields, SignerFields } from '../start/party-fields.tsx';
import { StepWarning } from '../start/step-warning.tsx';

export interface Signer extends Party {
  id: string;
  signKind?: Schemas['Tier'];
  kind: 'sign' | 'sign_external';
}

export function Signers({ signers, onChange }: { signers: Signer[]; onChange(signers: Signer[]): void }) {
  const [t, standalone] = [useQuickWords(), useStandaloneWords()];
  const adder = useAdder();
  const reorder = (changed: Signer[]) => {
    if (changed.length < signers.length) adder.focus();
    onChange(changed);
  };
  const add = (kind: Signer['kind']) =>
    onChange([...signers, { ...blankParty, id: crypto.randomUUID(), kind }]);
  return (
    <FieldGroup label={t('signers')} name="signers">
      {signers.map((signer, index) => {
        const name = standalone('signer', { number: index + 1 });
        const Icon = kindIcons[signer.kind];
        const change = (changes: Partial<Signer>) => onChange(signers.with(index, { ...signer, ...changes }));
        return (
          <fieldset key={signer.id} className={`${styles.step} stack`} aria-label={name}>
            <div className={styles.heading}>
              <span className={styles.emblem}>
                <Icon size={16} aria-hidden />
              </span>
              <strong>{name}</strong>
              <OrderButtons name={name} entries={signers} index={index} onChange={reorder} />
            </div>
            {signer.kind === 'sign' ? (
              <Colleague prefix={`signers[${index}].`} party={signer} onChange={change} />
            ) : (
              <SignerFields
                at={`signers[${index}].contact`}
                value={signer.contact}
                onChange={(contact) => change({ contact })}
              />
            )}
            <TierField tier={signer.signKind} onChange={(signKind) => change({ signKind })} />
            <FieldFault label="" name={`signers[${index}]`} />
          </fieldset>
        );
      })}
      <div ref={adder.ref} className="row">
        <Button icon={Plus} onPress={() => add('sign')}>
          {t('addColleague')}
        </Button>
        <Button icon={Plus} onPress={() => add('sign_external')}>
          {t('addOutsider')}
        </Button>
      </div>
    </FieldGroup>
  );
}

interface ColleagueProps {
  prefix: string;
  party: Party;
  isStamper?: boolean;
  onChange(party: Party): void;
}

/**
 * There is no item yet to ask the API about, so this offers the position's holders. The API checks the choice
 * on submit.
 */
export function Colleague({ prefix, party, isStamper, onChange }: ColleagueProps) {
  const { data: people } = useAll('listPeople', {});
  const { data: members } = useAll('listMembers', { projectId: useProject().id });
  const holders = (people ?? [])
    .filter(
      ({ status, positions }) =>
        status !== 'inactive' && positions.some(({ positionId }) => positionId === party.positionId),
    )
    .filter(({ id }) => members?.some(({ personId }) => personId === id));
  const isVacant = party.positionId && people && members && holders.length === 0;
  return (
    <>
      <ColleagueFields prefix={prefix} party={party} asksPosition candidates={holders} onChange={onChange} />
      {isVacant && <StepWarning code={isStamper ? 'workflow.step.no_affixers' : 'no_signers'} />}
    </>
  );
}
