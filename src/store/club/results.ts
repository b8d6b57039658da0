import type { DraftSeat } from '../../domain/club/result-draft.ts';
import { type EnteredResult, editsFor } from '../../domain/club/result-edit.ts';
import { withColours } from '../../domain/core/colours.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import {
  append,
  type Match,
  type MatchChange,
  setupOf,
  startMatch,
} from '../../domain/core/match.ts';
import type { Player } from '../../domain/core/player.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { isDistinct } from '../../domain/core/schemas.ts';
import { appendToMatch, createMatch, mergeAll } from '../../domain/records/changes.ts';
import { parseMatch } from '../../domain/records/schemas/match.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import { requestPersistenceOnce } from '../../platform/persistence.ts';
import type { Change } from '../../storage/device/changes.ts';
import { IDLE_LIMIT } from '../../storage/device/play-session.ts';
import { newId, now } from '../clock-and-ids.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { commit } from '../saving/commit.ts';
import { appStore } from '../state.ts';
import { addsOnlyGuests } from '../sync/role.ts';

export type TypedResult = Omit<EnteredResult, 'sides'> & { sides: DraftSeat[][] };

/** `samePerson`: two of the names are one player since a merge. */
export type ResultProblem = 'samePerson' | 'impossible' | 'changedElsewhere';

/** The form has given an id to everybody whom the club knows. */
function seatPlayers(sides: readonly DraftSeat[][]): { ids: string[][]; players: Player[] } {
  const players: Player[] = [];
  const idOf = ({ name, id, isNew, guest }: DraftSeat): string => {
    if (id && !isNew) return id;
    const player = newPlayer(id ?? newId(), name, now(), undefined, guest || addsOnlyGuests());
    players.push(player);
    return player.id;
  };
  const ids = sides.map((seats) => seats.map(idOf));
  return { ids, players: withColours(appStore.getState().players, players) };
}

/** Nothing is saved that could not be read back, whatever a game's rules ask of its line-up. */
function checked(match: Match, ids: readonly string[][]): Result<Match, ResultProblem> {
  if (!isDistinct(ids.flat())) return refuse('samePerson');
  return parseMatch(withFormatVersion(match), rulesFor).ok ? ok(match) : refuse('impossible');
}

/** A result of the last few hours joins today's History. An older one is filed by its date. */
function typedIn(match: Match): Change[] {
  const at = now();
  const isRecent = at - setupOf(match).playedAt < IDLE_LIMIT;
  return [
    createMatch(match),
    isRecent ? { type: 'played', match: match.id, at } : { type: 'filed', joinToday: 'none', at },
  ];
}

/** Gives the new match's id. */
export async function recordResult(
  game: string,
  { sides, playedAt, rated, outcome }: TypedResult,
): Promise<Result<string, ResultProblem>> {
  await loadRules([game]);
  const rules = rulesFor(game);
  if (!rules) return refuse('impossible');
  const { ids, players } = seatPlayers(sides);
  const sequence = appStore.getState().index.nextSequence;
  const setup = { game, options: rules.defaultOptions, sides: ids, playedAt, sequence, rated };
  const started = startMatch(newId(), setup, now());
  const match = checked(append(started, [{ type: 'recorded', outcome }], now()), ids);
  if (!match.ok) return match;
  await commit([...mergeAll({ player: players }), ...typedIn(match.value)]);
  requestPersistenceOnce();
  return ok(started.id);
}

/** `view` is the match as the form found it. `onSaved` is told whether anything had changed. */
export async function editResult(
  view: MatchView,
  typed: TypedResult,
  marks: readonly Change[],
  onSaved: (isChanged: boolean) => void,
): Promise<Result<null, ResultProblem | 'cancelled'>> {
  const current = appStore.getState().matches.get(view.id);
  if (current?.match.events.length !== view.match.events.length) return refuse('changedElsewhere');
  const { ids, players } = seatPlayers(typed.sides);
  const edits: MatchChange[] = editsFor(view, { ...typed, sides: ids });
  if (edits.length === 0) {
    onSaved(false);
    return ok(null);
  }

  const at = now();
  const match = checked(append(view.match, edits, at), ids);
  if (!match.ok) return match;
  const isRedated = typed.playedAt !== view.setup.playedAt;
  const changes: Change[] = [
    ...mergeAll({ player: players }),
    appendToMatch(view.match, edits, at),
    ...marks,
    { type: isRedated ? 'redated' : 'played', match: view.id, at },
  ];
  const saved = await commit(changes, () => onSaved(true));
  return saved.ok ? saved : refuse(saved.code === 'changed' ? 'changedElsewhere' : saved.code);
}
