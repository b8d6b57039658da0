import { matchText } from '../../i18n/play.ts';
import type { Side } from '../game-ui.ts';

/** "Ann wins", "Ann & Cat win", or "A draw" for nobody. */
export function winsText(winner: Side | undefined): string {
  if (!winner) return matchText.draw;
  return (winner.players.length > 1 ? matchText.teamWins : matchText.wins)(winner.name);
}
