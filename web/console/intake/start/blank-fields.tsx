import { ParafRefusal } from 'paraf/client';
import { useState } from 'react';
import { Checkbox } from '../../../shared/ui/fields.tsx';
import { useStartWords } from './words.ts';

/** Scrolls to the offer. The refusal is just below it, and in a long form both would be out of sight. */
function reveal(offer: HTMLElement | null): void {
  // After the refusal has been drawn, so that there is room to scroll.
  setTimeout(() => offer?.scrollIntoView({ block: 'center' }), 100);
}

/**
 * Offers to go on, once a start has been refused for a form's empty fields or where an earlier start allowed them.
 * A tick holds only for the document that it was given for.
 */
export function useBlankFields(documentId: string | undefined, wasAllowed = false) {
  const t = useStartWords();
  const [answer, setAnswer] = useState<{ documentId?: string; isAllowed: boolean }>();
  const own = answer?.documentId === documentId ? answer : undefined;
  const isOffered = documentId !== undefined && (own !== undefined || wasAllowed);
  const isAllowed = own?.isAllowed ?? wasAllowed;
  return {
    allowBlankFields: isOffered ? isAllowed : undefined,
    /** For a start's `catch`. The form still shows the refusal, which names the fields. */
    offerIfRefused(error: unknown): never {
      if (error instanceof ParafRefusal && error.code === 'pdf_fields_blank')
        setAnswer({ documentId, isAllowed: false });
      throw error;
    },
    offer: isOffered && (
      <div ref={wasAllowed ? undefined : reveal}>
        <Checkbox
          label={t('allowBlankFields')}
          checked={isAllowed}
          onChange={(checked) => setAnswer({ documentId, isAllowed: checked })}
        />
      </div>
    ),
  };
}
