import type { ComponentChildren } from 'preact';
import type { Player } from '../../domain/core/player.ts';
import type { MatchDisplay } from '../match/match-display.ts';

export interface ReplayProps {
  shown: MatchDisplay;
  players: ReadonlyMap<string, Player>;
  /** It came in a link, and is not among this device's records. */
  isForeign?: boolean;
  /** More buttons for the summary card. */
  children: ComponentChildren;
}
