import type { Definition, Workflow } from '../../../contract/definitions.ts';
import { actorOf, type Principal } from '../../../domain/directory/principal.ts';
import { requireKnownFields } from '../../../domain/policy/workflows/known-fields.ts';
import { compileSteps } from '../../../domain/policy/workflows/steps.ts';
import { newId } from '../../basics/ids.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { requireReferences } from '../../directory/audience-names.ts';
import { readPolicy } from '../../directory/project-policy.ts';

export type Heading = Omit<Definition, keyof Workflow | 'savedBy' | 'savedAt'>;

/** The one check of a workflow, whether it is saved, run once or only tried. It writes nothing. */
export async function compileDefinition(
  tx: Transaction,
  author: Principal,
  heading: Heading,
  { name, steps: written, onFinish = 'done' }: Workflow,
): Promise<Definition> {
  // A request for a stamp may have no signing step. Whether its document is already signed is checked against the file.
  const steps = compileSteps(written, { isAlreadySigned: heading.kind === 'signature_request' });
  requireKnownFields(steps, await readPolicy(tx, heading.projectId));
  const definition = { ...heading, name, steps, onFinish, savedBy: actorOf(author), savedAt: tx.now };
  await requireReferences(tx, author, definition);
  return definition;
}

/** For a definition that has one version, and is in no list. */
export function unlistedHeading(
  author: Principal,
  projectId: string,
  kind: 'custom' | 'signature_request' = 'custom',
): Heading {
  return {
    id: newId('def'),
    projectId,
    kind,
    version: 1,
    ownerId: actorOf(author).id,
    visibility: 'private',
  };
}
