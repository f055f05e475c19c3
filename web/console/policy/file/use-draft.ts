import { useRef } from 'react';
import { useProject } from '../../basics/session/session.ts';
import { useDraft } from '../../basics/use-draft.ts';

export interface Stored {
  version: number;
  text: string;
}

interface Edits {
  text: string;
  /** The policy version that the edits were made to. */
  openedVersion: number;
}

export function usePolicyDraft(stored: Stored) {
  const draft = useDraft<{ edits?: Edits }>(`policy ${useProject().id}`, {});
  const { edits } = draft.typed;
  const latest = useRef(edits);
  function setEdits(next: Edits | undefined) {
    latest.current = next;
    draft.change({ edits: next });
  }
  const isEdited = edits !== undefined && edits.text !== stored.text;
  const openedVersion = isEdited ? edits.openedVersion : stored.version;
  const edit = (text: string) => setEdits(text === stored.text ? undefined : { text, openedVersion });
  return {
    text: edits?.text ?? stored.text,
    isEdited,
    openedVersion,
    edit,
    /** Replaces the text, and returns a function that restores the current edits and their version. */
    replace(text: string): () => void {
      edit(text);
      return () => setEdits(edits);
    },
    /** What was typed while `sent` was being saved stays, as edits to the new version. */
    markSaved(sent: string, version: number) {
      const text = latest.current?.text ?? sent;
      setEdits(text === sent ? undefined : { text, openedVersion: version });
    },
  };
}
