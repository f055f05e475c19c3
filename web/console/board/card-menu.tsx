import { Ellipsis, ExternalLink } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { IconButton } from '../../shared/ui/button.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { useRead } from '../basics/api.ts';
import { pathOfItem } from '../basics/session/session.ts';
import { actions } from '../item-page/actions.ts';
import type { OpenAction } from '../items/dialogs/action-dialog.tsx';
import { addressOf } from '../items/item.ts';
import { useBoardWords } from './words.ts';

/** The board offers no decisions. Those are made on the item's page, where the whole item can be read. */
const boardActions: Schemas['Action'][] = [
  'claim',
  'give_result',
  'release',
  'promote',
  'plan',
  'assign_workflow',
  'assign_agent',
  'set_dependencies',
  'drop_claim',
  'move',
];

/** A list does not say what the caller may do, so the item is read when its menu opens. */
export function CardMenu({
  item: card,
  onOpen,
}: {
  item: Schemas['ItemSummary'];
  onOpen(action: OpenAction): void;
}) {
  const [t, format, navigate] = [useBoardWords(), useFormat(), useNavigate()];
  const [isOpen, setIsOpen] = useState(false);
  const { data, isFetching } = useRead('getItem', addressOf(card), { enabled: isOpen });
  const item = data && (data.revision >= card.revision || !isFetching) ? data : undefined;
  const moves = item
    ? boardActions
        .filter((name) => item.allowedActions.includes(name))
        .flatMap((name) => actions[name] ?? [])
        .map((action) => ({
          label: format.label(action.label),
          icon: action.icon,
          onAction: () => onOpen({ action, item }),
        }))
    : [];
  return (
    <Menu
      entries={[
        { label: t('open'), icon: ExternalLink, onAction: () => navigate(pathOfItem(card)) },
        ...moves,
      ]}
      isLoading={isFetching && !item}
      onOpenChange={setIsOpen}
    >
      <IconButton icon={Ellipsis} label={t('actions', { title: card.title })} />
    </Menu>
  );
}
