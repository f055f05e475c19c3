import type { LucideIcon } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import type { ComponentType } from 'react';
import type { Phrase } from '../../shared/language/words.ts';

export type Item = Schemas['Item'];

export interface PanelProps {
  item: Item;
}

export interface ActionProps {
  /** As it was shown when the dialog was opened, so its revision is the one to send. */
  item: Item;
  onClose(): void;
}

/** The path parameters that the client's methods take for an item. */
export function addressOf({ projectId, id }: { projectId: string; id: string }) {
  return { projectId, itemId: id };
}

export interface ItemAction {
  label: Phrase;
  icon?: LucideIcon;
  /** `primary` is the everyday next step, `plain` a button beside it, and `menu` a line under "More". */
  prominence: 'primary' | 'plain' | 'menu';
  /** Return false to hide an action that is allowed but of no use on this item. By default it is offered. */
  isOffered?(item: Item): boolean;
  /** It may be `lazy`. It stays open until it calls `onClose`, even once the action is no longer allowed. */
  Dialog: ComponentType<ActionProps>;
}

/** By the name that an item's `allowedActions` gives each. */
export type ItemActions = Partial<Record<Schemas['Action'], ItemAction | ItemAction[]>>;

export interface ItemPanel {
  id: string;
  /** A tab's name. A panel in any other place draws its own card or notice. */
  label?: Phrase;
  /** `top` is above the tabs, `main` under the fields, and `side` under the checks and the route. */
  place: 'top' | 'main' | 'side' | 'tab';
  /** By default always. */
  isShown?(item: Item): boolean;
  /** It may be `lazy`. */
  Panel: ComponentType<PanelProps>;
}
