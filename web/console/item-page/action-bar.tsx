import { Ellipsis } from 'lucide-react';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import type { Item, ItemAction } from '../items/item.ts';
import { useItemWords } from '../items/words.ts';
import { actions } from './actions.ts';

export function ActionBar({ item, onOpen }: { item: Item; onOpen(action: ItemAction): void }) {
  const t = useItemWords();
  const format = useFormat();
  const offered = Object.entries(actions)
    .filter(([name]) => item.allowedActions.some((allowed) => allowed === name))
    .flatMap(([, action]) => action)
    .filter((action) => action.isOffered?.(item) ?? true);
  const ranked = (prominence: ItemAction['prominence']) =>
    offered.filter((action) => action.prominence === prominence);
  const buttons = [...ranked('primary'), ...ranked('plain')];
  const isOverriding = item.outOfTurn && item.overrideRequired;
  const entries = ranked('menu').map((action) => ({
    label: format.label(action.label),
    icon: action.icon,
    onAction: () => onOpen(action),
  }));

  return (
    <div className="row">
      {buttons.map((action, index) => (
        <Button
          key={action.label.en}
          look={index === 0 && action.prominence === 'primary' && !isOverriding ? 'primary' : 'plain'}
          icon={action.icon}
          onPress={() => onOpen(action)}
        >
          {format.label(action.label)}
        </Button>
      ))}
      {entries.length > 0 && (
        <Menu entries={entries}>
          <Button icon={Ellipsis}>{t('more')}</Button>
        </Menu>
      )}
    </div>
  );
}
