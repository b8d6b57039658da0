import type { Decision } from '../core/commands.ts';
import { COMPUTER } from '../core/computer.ts';
import type { MatchView } from '../core/fold.ts';
import { type MatchChange, startMatch } from '../core/match.ts';
import { findOrCreatePlayers, playerName } from '../core/player.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { requestPersistenceOnce } from '../platform/persistence.ts';
import { appendToMatch, createMatch, mergeAll } from '../records/changes.ts';
import { commit } from './commit.ts';
import { readAllPlayers } from './reading.ts';
import { rememberRoster } from './roster.ts';
import { loadRules, rulesFor } from './rules.ts';
import { newId, now } from './sources.ts';
import { appStore } from './state.ts';

/** Asks the rules about a match as it is now and, if they agree, logs their answer. */
export function act(id: string, decide: (view: MatchView) => Decision): Result<MatchView> {
  const view = appStore.getState().matches.get(id);
  if (!view) return refuse('over');
  const decision = decide(view);
  if (!decision.ok) return decision;
  const at = now();
  commit([appendToMatch(view.match, decision.value, at), { type: 'played', match: id, at }]);
  const next = appStore.getState().matches.get(id) ?? view;
  if (next.status === 'finished') requestPersistenceOnce();
  return ok(next);
}

export function logChange(id: string, change: MatchChange): void {
  act(id, () => ok([change]));
}

export interface MatchPlan {
  game: string;
  /** The game's defaults when absent. */
  options?: unknown;
  /** Players' names, a list for each side. The computer plays a side that has none. */
  sides: readonly (readonly string[])[];
  /** The teams' own names. */
  names?: (string | null)[];
  rated?: boolean;
}

/** Starts a match, and gives its id. */
export async function startMatchFor(plan: MatchPlan): Promise<string> {
  const { game, names, rated = true } = plan;
  // Without the database the known players are unknown, but a game can still be played.
  const known = appStore.getState().saving === 'ok' ? readAllPlayers() : undefined;
  await Promise.all([loadRules([game]), known?.catch(() => undefined)]);
  const rules = rulesFor(game);
  if (!rules) throw new Error(`No game is registered as ${game}`);

  const at = now();
  const { index, players: before } = appStore.getState();
  const players = findOrCreatePlayers(before, plan.sides.flat(), at);
  const ids = players.map(({ id }) => id);

  const setup = {
    game,
    options: plan.options ?? rules.defaultOptions,
    sides: plan.sides.map(({ length }) => (length > 0 ? ids.splice(0, length) : [COMPUTER])),
    ...(names?.some((name) => name !== null) && { names }),
    playedAt: at,
    sequence: index.nextSequence,
    rated,
  };
  const match = startMatch(newId(), setup, at);
  commit([
    ...mergeAll({ player: players }),
    createMatch(match),
    { type: 'played', match: match.id, at },
  ]);
  rememberRoster(players.map(playerName));
  return match.id;
}
