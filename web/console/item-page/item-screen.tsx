import { useParams } from 'react-router';
import { pathOfItem } from '../basics/session/session.ts';
import { LoadedItem } from './item-view.tsx';
import { NextItem } from './next-item.tsx';

export function ItemScreen() {
  const { projectId = '', itemId: id = '' } = useParams();
  const item = { projectId, id };
  return <LoadedItem key={id} item={item} afterDecision={<NextItem item={item} pathOf={pathOfItem} />} />;
}
