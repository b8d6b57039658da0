import type { ComponentChildren } from 'preact';
import type { Player } from '../../domain/core/player.ts';
import type { MatchDisplay } from '../match/match-display.ts';

export interface ReplayProps {
  shown: MatchDisplay;
  players: ReadonlyMap<string, Player>;
  /** More buttons for the summary card. */
  children: ComponentChildren;
}
