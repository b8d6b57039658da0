import { isComputer } from '../../core/computer.ts';
import { type Draft, handOver } from '../../core/draft.ts';
import { inTurnOrder, type Seat } from '../../core/roster.ts';
import { seatFinder } from '../../core/seating.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { changeDraft, draftStore } from '../../store/draft.ts';
import { commitRoster } from '../../store/roster.ts';
import { appStore } from '../../store/state.ts';
import type { Shown } from '../match/shown.ts';

/** The lobby gets this match's players, teams and rules, even if it was set up on another phone. */
export function seatSamePlayers({ view, ui, sides }: Shown): void {
  const { game, names, sides: lineups } = view.setup;
  const { players, index } = appStore.getState();
  const find = seatFinder(players);
  /** Null for somebody who has been deleted since. */
  const seatOf = (id: string, shownName = ''): Seat | null => {
    const seat = find(id);
    if (seat === undefined) return { id, name: shownName };
    // Only this match's players may have been read, which is too few to number namesakes.
    const namesake = index.recentPlayers.find((recent) => recent.id === seat?.id)?.namesake;
    return seat && { ...seat, ...(namesake && { namesake }) };
  };
  const seats = lineups.map((ids, side) =>
    isComputer(view.setup, side)
      ? []
      : ids.flatMap((id, seat) => seatOf(id, sides[side]?.players[seat]) ?? []),
  );

  const inTeams = lineups.some(({ length }) => length > 1);
  const teams = lineups.map((ids, side) => ({ name: names?.[side] ?? '', players: [...ids] }));
  const played: Draft = {
    ...draftStore.getState(),
    game: game === DEFAULT_GAME ? null : game,
    choices: ui.choicesOf(view),
    teams: inTeams ? teams : null,
  };
  // Somebody who has been merged since sits under the id of the person they now are.
  changeDraft(
    lineups.flat().reduce((draft, id) => handOver(draft, id, find(id)?.id ?? id), played),
  );
  commitRoster({
    type: 'nextGameSeated',
    roster: inTurnOrder(seats),
    lastScores: seats.map((side, number) => [
      side.map(({ id }) => id),
      view.outcome.scores[number] ?? 0,
    ]),
  });
}
