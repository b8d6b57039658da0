import type { MatchDecision } from '../../domain/core/commands.ts';
import { COMPUTER } from '../../domain/core/computer.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { startMatch } from '../../domain/core/match.ts';
import { type Result, refuse } from '../../domain/core/result.ts';
import { appendToMatch, createMatch, mergeAll } from '../../domain/records/changes.ts';
import { requestPersistenceOnce } from '../../platform/persistence.ts';
import type { Change } from '../../storage/device/changes.ts';
import { inTurnOrder, type RosterSeat } from '../../storage/device/roster.ts';
import { newId, now } from '../clock-and-ids.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { commit } from '../saving/commit.ts';
import { appStore } from '../state.ts';
import { addsOnlyGuests } from '../sync/role.ts';

/** Asks the rules about a match as it is now and, if they agree, logs their answer with `also`. */
export async function act(
  id: string,
  decide: (view: MatchView) => MatchDecision,
  also: readonly Change[] = [],
  onSaved?: (view: MatchView) => void,
): Promise<Result<null>> {
  const view = appStore.getState().matches.get(id);
  if (!view) return refuse('over');
  const decision = decide(view);
  if (!decision.ok) return decision;
  const at = now();
  const changes: Change[] = [
    appendToMatch(view.match, decision.value, at),
    ...also,
    { type: 'played', match: id, at },
  ];
  return commit(changes, () => {
    const next = appStore.getState().matches.get(id) ?? view;
    if (next.status === 'finished') requestPersistenceOnce();
    onSaved?.(next);
  });
}

export interface MatchPlan {
  game: string;
  /** The game's defaults when absent. */
  options?: unknown;
  /** The computer plays a side that has nobody. An id that no player has is somebody new. */
  sides: readonly (readonly RosterSeat[])[];
  /** The teams' own names. */
  names?: (string | null)[];
  rated?: boolean;
}

/** Starts a match, and gives its id. */
export async function startMatchFor(plan: MatchPlan): Promise<string> {
  const { game, names, rated = true } = plan;
  await loadRules([game]);
  const rules = rulesFor(game);
  if (!rules) throw new Error(`No game is registered as ${game}`);

  const at = now();
  const { index, players: before } = appStore.getState();
  const seats = inTurnOrder(plan.sides).map(({ typed: _, ...seat }) => seat);
  // Without the database a known player may be made again. Merging keeps one of the two openings.
  const players = seats.map(
    ({ id, name, look }) => before.get(id) ?? newPlayer(id, name, at, look, addsOnlyGuests()),
  );

  const setup = {
    game,
    options: plan.options ?? rules.defaultOptions,
    sides: plan.sides.map((side) => (side.length > 0 ? side.map(({ id }) => id) : [COMPUTER])),
    ...(names?.some((name) => name !== null) && { names }),
    playedAt: at,
    sequence: index.nextSequence,
    rated,
  };
  const match = startMatch(newId(), setup, at);
  await commit([
    ...mergeAll({ player: players }),
    createMatch(match),
    { type: 'played', match: match.id, at },
    { type: 'gameStarted', seats },
  ]);
  return match.id;
}
