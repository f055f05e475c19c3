import { Paperclip } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useEffect, useRef } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useCommand } from '../../shared/commands/use-command.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Spinner } from '../../shared/ui/spinner.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { Badge, Notice } from '../../shared/ui/tones.tsx';
import { command, useAll, useRead } from '../basics/api.ts';
import { Failure } from '../work/failure.tsx';
import styles from './conversation.module.css';
import { sendMessage } from './drafts.ts';
import { useConversationWords } from './words.ts';

type Conversation = Schemas['Conversation'];

export function Messages({ conversation }: { conversation: Conversation }) {
  const t = useConversationWords();
  const { projectId, id: conversationId, messageCount, reply } = conversation;
  const messages = useAll('listMessages', { projectId, conversationId });
  const again = useCommand((api, message: Schemas['Message']) =>
    command(sendMessage(api, projectId, conversationId, message)),
  );
  const { data: loaded, refetch } = messages;
  const last = loaded?.at(-1);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (loaded && loaded.length < messageCount) refetch();
  }, [loaded, messageCount, refetch]);
  useEffect(() => {
    if (last?.number) end.current?.scrollIntoView({ block: 'nearest' });
  }, [last?.number]);

  return (
    <Loaded query={messages}>
      {(entries) => (
        <div className="stack" role="log" aria-label={t('messages')}>
          {entries.map((message) => (
            <Message key={message.number} message={message} />
          ))}
          {reply.state === 'pending' && <Pending conversation={conversation} />}
          {reply.error && last && (
            <Notice tone="warn" title={t('failed')}>
              <Failure {...reply.error} />
              <Button isPending={again.isPending} onPress={() => again.press(last)}>
                {t('sendAgain')}
              </Button>
              <Problem error={again.error} />
            </Notice>
          )}
          <div ref={end} className={styles.end} />
        </div>
      )}
    </Loaded>
  );
}

/** It polls for as long as it is shown. */
function Pending({ conversation: { projectId, id: conversationId, agent } }: { conversation: Conversation }) {
  const t = useConversationWords();
  useRead('getConversation', { projectId, conversationId }, { refetchInterval: 1500 });
  return (
    <p className="row muted">
      <Spinner />
      {t('pending', { name: agent.name })}
    </p>
  );
}

/** A document can inject text into the agent's reply, so a reply is rendered with no links, images or HTML. */
const replyElements =
  'p br strong em del code pre blockquote ul ol li hr h1 h2 h3 h4 h5 h6 table thead tbody tr th td'.split(
    ' ',
  );

function Message({ message: { by, at, text, attachments } }: { message: Schemas['Message'] }) {
  const isReply = by.kind === 'agent';
  return (
    <article className={styles.message} data-reply={isReply}>
      <p className="muted">
        {by.name} · <Ago instant={at} />
      </p>
      {isReply ? (
        <div className={styles.reply}>
          <Markdown
            remarkPlugins={[remarkGfm]}
            allowedElements={replyElements}
            unwrapDisallowed
            components={{ h1: 'h3', h2: 'h3' }}
          >
            {text}
          </Markdown>
        </div>
      ) : (
        <p className="prose">{text}</p>
      )}
      {attachments.length > 0 && (
        <div className="row tight">
          {attachments.map(({ documentId, name }) => (
            <Badge key={documentId} icon={Paperclip}>
              {name}
            </Badge>
          ))}
        </div>
      )}
    </article>
  );
}
