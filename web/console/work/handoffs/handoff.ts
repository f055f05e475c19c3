import type { ParafClient, Schemas } from 'paraf/client';
import { command } from '../../basics/api.ts';

export type Handoff = Schemas['Handoff'];

export interface HandoffProps {
  item: Schemas['ItemSummary'];
  /** In a dialog, this is the hand-off as it was when the dialog was opened. */
  handoff: Handoff;
}

export function recordEvent(
  api: ParafClient,
  { projectId, itemId, id: handoffId }: Handoff,
  body: Schemas['HandoffEvent'],
) {
  return command(api.recordHandoffEvent({ projectId, itemId, handoffId, body }));
}
