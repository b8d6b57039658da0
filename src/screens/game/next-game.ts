import { isComputer } from '../../core/computer.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { changeDraft } from '../../store/draft.ts';
import { prepareNextGame } from '../../store/roster.ts';
import type { Shown } from '../match/shown.ts';

/** The lobby gets this match's players, teams and rules, even if it was set up on another phone. */
export function seatSamePlayers({ view, ui, sides }: Shown): void {
  const { game, names } = view.setup;
  const inTeams = sides.some(({ players }) => players.length > 1);
  const teams = sides.map(({ players }, side) => ({ name: names?.[side] ?? '', players }));
  changeDraft({
    game: game === DEFAULT_GAME ? null : game,
    choices: ui.choicesOf(view, sides),
    teams: inTeams ? teams : null,
  });

  // As they take their turns: each side's first player, then each side's second.
  const seats = sides.flatMap(({ players }, side) =>
    (isComputer(view.setup, side) ? [] : players).map((name, seat) => ({
      name,
      seat,
      score: view.outcome.scores[side] ?? 0,
    })),
  );
  prepareNextGame(seats.sort((a, b) => a.seat - b.seat).map(({ name, score }) => [name, score]));
}
