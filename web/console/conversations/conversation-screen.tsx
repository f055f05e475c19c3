import { ArrowLeft, MessagesSquare, Plus, Trash2 } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import { Button, buttonClass, IconButton } from '../../shared/ui/button.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Card, Page } from '../../shared/ui/surfaces.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { useRead } from '../basics/api.ts';
import { useProject, useSession } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { useDepartmentName } from '../basics/values/departments.ts';
import { Composer } from './composer.tsx';
import styles from './conversation.module.css';
import { type ConversationAddress, hasUnsentMessage, keyOf, pathOfConversation } from './drafts.ts';
import { History } from './history.tsx';
import { Messages } from './messages.tsx';
import { useConversationWords } from './words.ts';

export function NewConversation() {
  const projectId = useProject().id;
  const wanted = useSearchParams()[0].get('department');
  return (
    <Loaded query={useRead('getConfig', { projectId })}>
      {({ departments }) => (
        <ConversationPage place={{ projectId, department: departments.find((one) => one === wanted) }} />
      )}
    </Loaded>
  );
}

export function ConversationScreen() {
  const { projectId = '', conversationId = '' } = useParams();
  return (
    <Loaded query={useRead('getConversation', { projectId, conversationId })}>
      {(conversation) => (
        <ConversationPage
          place={{ projectId, conversationId, department: conversation.department }}
          conversation={conversation}
        />
      )}
    </Loaded>
  );
}

function ConversationPage({
  place,
  conversation,
}: {
  place: ConversationAddress;
  conversation?: Schemas['Conversation'];
}) {
  const t = useConversationWords();
  const nameOf = useShellWords();
  const departmentName = useDepartmentName();
  const navigate = useNavigate();
  const corrections = useCorrectionWords();
  const { dialog, open, close } = useDialog();
  const { projectId, department } = place;

  const personId = useSession().me.actor.id;
  const isWaiting = conversation?.reply.state === 'pending';
  const about = [
    useProject().name,
    department ? departmentName(department) : t('general'),
    conversation?.agent.name,
  ];
  const startAnother = () =>
    isWaiting || hasUnsentMessage(personId, place)
      ? toast(t('finishFirst'))
      : navigate(pathOfConversation({ projectId, department }));
  const remove = ({ id: conversationId, title }: Schemas['Conversation']) =>
    open(
      <Confirm
        label={corrections('delete')}
        subject={title ?? t('newConversation')}
        consequence={corrections('deleteConversation')}
        work={async (api) => {
          await api.deleteConversation({ projectId, conversationId });
          await navigate(pathOfConversation({ projectId, department }), { replace: true });
        }}
        onClose={close}
      />,
    );
  const actions = (
    <>
      <Link
        to={`/projects/${projectId}/queue${department ? `?department=${department}` : ''}`}
        className={buttonClass()}
      >
        <ArrowLeft size={16} aria-hidden />
        {department ? t('departmentWork') : nameOf('queue')}
      </Link>
      {conversation && (
        <Button icon={Plus} onPress={startAnother}>
          {t('newConversation')}
        </Button>
      )}
      {conversation && !isWaiting && (
        <IconButton icon={Trash2} label={corrections('delete')} onPress={() => remove(conversation)} />
      )}
    </>
  );

  return (
    <Page title={t('talk')} lead={about.filter(Boolean).join(' · ')} actions={actions}>
      <div className={styles.screen}>
        <Card key={keyOf(place)}>
          {conversation?.messageCount ? (
            <Messages conversation={conversation} />
          ) : (
            <Empty icon={MessagesSquare} title={t('start')} />
          )}
          <Composer place={place} isWaiting={isWaiting} />
          <p className="muted">{t('privacy')}</p>
        </Card>
        <History />
      </div>
      {dialog}
    </Page>
  );
}
