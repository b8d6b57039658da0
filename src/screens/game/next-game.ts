import { prepareNextGame } from '../../store/roster.ts';
import type { Shown } from '../match/shown.ts';

export function seatSamePlayers({ view, sides }: Shown): void {
  prepareNextGame(
    sides.flatMap(({ players }, side) =>
      players.map((name): [string, number] => [name, view.outcome.scores[side] ?? 0]),
    ),
  );
}
