import { MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { Button, buttonClass } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { useProject } from '../basics/session/session.ts';
import { useDepartmentName } from '../basics/values/departments.ts';
import { Composer } from './composer.tsx';
import { type ConversationAddress, pathOfConversation } from './drafts.ts';
import { useConversationWords } from './words.ts';

/** Starts a conversation from a department's work. Without a department, it is with the project's own agent. */
export function ConversationStarter({ department }: Pick<ConversationAddress, 'department'>) {
  const [t, departmentName] = [useConversationWords(), useDepartmentName()];
  const [isOpen, setIsOpen] = useState(false);
  const place = { projectId: useProject().id, department };
  const opener = (
    <Link to={pathOfConversation(place)} className={buttonClass('quiet')}>
      {t('open')}
    </Link>
  );
  return (
    <>
      <Button icon={MessagesSquare} onPress={() => setIsOpen(true)}>
        {t('talk')}
      </Button>
      {isOpen && (
        <Dialog
          title={`${t('talk')} · ${department ? departmentName(department) : t('general')}`}
          size="wide"
          onClose={() => setIsOpen(false)}
        >
          <p className="muted">{t('privacy')}</p>
          <Composer place={place} buttons={opener} />
        </Dialog>
      )}
    </>
  );
}
