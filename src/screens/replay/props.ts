import type { ComponentChildren } from 'preact';
import type { Player } from '../../domain/core/player.ts';
import type { Shown } from '../match/shown.ts';

export interface ReplayProps {
  shown: Shown;
  players: ReadonlyMap<string, Player>;
  /** More buttons for the summary card. */
  children: ComponentChildren;
}
