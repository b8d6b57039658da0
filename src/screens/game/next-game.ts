import { dequal } from 'dequal';
import { useEffect, useRef } from 'preact/hooks';
import { isComputer } from '../../domain/core/computer.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { handOver, type LobbyDraft } from '../../storage/device/draft.ts';
import { inTurnOrder, type RosterSeat } from '../../storage/device/roster.ts';
import { seatFinder } from '../../storage/device/seating.ts';
import { newId } from '../../store/clock-and-ids.ts';
import { changeDraft, draftStore } from '../../store/play/draft.ts';
import { commitRoster } from '../../store/play/roster.ts';
import { appStore } from '../../store/state.ts';
import type { MatchDisplay } from '../match/match-display.ts';

/** The lobby gets this match's players, teams and rules, even if it was set up on another phone. */
export function seatSamePlayers({ view, ui, sides }: MatchDisplay): void {
  const { game, names, sides: lineups } = view.setup;
  const { players, index } = appStore.getState();
  const find = seatFinder(players);
  const recent = (id: string): RosterSeat | undefined =>
    index.recentPlayers.find((seat) => seat.id === id);
  /** Null for somebody who has been deleted since. */
  const seatOf = (id: string, shownName = ''): RosterSeat | null => {
    const seat = find(id);
    // Their record is lost. Saved under their id, "Player 2" would outlast a restored backup.
    if (seat === undefined) return recent(id) ?? { id: newId(), name: shownName, typed: shownName };
    // Only this match's players may have been read, which is too few to number namesakes.
    const namesake = seat && recent(seat.id)?.namesake;
    return seat && { ...seat, ...(namesake && { namesake }) };
  };
  const seated = new Map(
    lineups.flatMap((ids, side) =>
      isComputer(view.setup, side)
        ? []
        : ids.map((id, seat) => {
            const hasLeft = ui.hasLeft?.(view.state, side, seat);
            return [id, hasLeft ? null : seatOf(id, sides[side]?.players[seat])] as const;
          }),
    ),
  );
  const seats = lineups.map((ids) => ids.flatMap((id) => seated.get(id) ?? []));

  const inTeams = lineups.some(({ length }) => length > 1);
  const teams = lineups.map((ids, side) => ({ name: names?.[side] ?? '', players: [...ids] }));
  const played: LobbyDraft = {
    ...draftStore.getState(),
    game: game === DEFAULT_GAME ? null : game,
    choices: ui.choicesOf(view),
    teams: inTeams ? teams : null,
  };
  // Somebody who has been merged since sits under the id of the person they now are.
  changeDraft(
    [...seated].reduce((draft, [id, seat]) => handOver(draft, id, seat?.id ?? id), played),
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

/** Where people came or went, the lobby follows as the game ends, however its screen is left. */
export function useSeatsAtEnd(shown: MatchDisplay): void {
  const { view, ui } = shown;
  const wasPlaying = useRef(false);
  useEffect(() => {
    const [started] = view.match.events;
    const hasChanged =
      (started?.type === 'started' && !dequal(started.setup.sides, view.setup.sides)) ||
      view.setup.sides.some((ids, side) =>
        ids.some((_, seat) => ui.hasLeft?.(view.state, side, seat)),
      );
    const hasEnded = wasPlaying.current && view.status === 'finished';
    if (hasEnded && hasChanged && !view.setup.fixture) seatSamePlayers(shown);
    wasPlaying.current = view.status === 'playing';
  }, [view.status]);
}
