import { NavLink } from 'react-router';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { usePages } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { More } from '../basics/ui/more.tsx';
import { useDepartmentName } from '../basics/values/departments.ts';
import styles from './conversation.module.css';
import { pathOfConversation } from './drafts.ts';
import { useConversationWords } from './words.ts';

export function History() {
  const [t, departmentName] = [useConversationWords(), useDepartmentName()];
  const projectId = useProject().id;
  const conversations = usePages('listConversations', { projectId, query: { limit: 15 } });
  return (
    <Card title={t('history')}>
      <Loaded query={conversations}>
        {({ entries }) =>
          entries.length === 0 ? (
            <p className="muted">{t('noHistory')}</p>
          ) : (
            <ul>
              {entries.map(({ id: conversationId, title, department, updatedAt }) => (
                <li key={conversationId}>
                  <NavLink to={pathOfConversation({ projectId, conversationId })} className={styles.past}>
                    <span>{title ?? t('newConversation')}</span>
                    <span className="muted">
                      {department ? departmentName(department) : t('general')} · <Ago instant={updatedAt} />
                    </span>
                  </NavLink>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <More pages={conversations} />
    </Card>
  );
}
