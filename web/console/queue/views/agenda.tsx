import { DueGroups } from './due-groups.tsx';
import type { ViewProps } from './view.ts';

export function Agenda({ entries }: ViewProps) {
  return <DueGroups entries={entries} period={{ dateStyle: 'full' }} moment={{ timeStyle: 'short' }} />;
}
