// An import's players and tournaments may be another phone's too, such as the phone that exported
// them. Undoing the import must not take them from there when the two phones meet.
import { mergeAttempt, playersWithPractice } from '../../core/attempt.ts';
import { type Match, setupOf } from '../../core/match.ts';
import { mergePlayer, type Player, playerStatus } from '../../core/player.ts';
import { appendEvents, type Seconds } from '../../core/record.ts';
import { tournamentState } from '../../tournaments/state.ts';
import { mergeTournament, type Tournament } from '../../tournaments/tournament.ts';
import { type Merge, mergeAll } from '../changes.ts';
import { heldIds, type ImportLog, importOf, mergeImport, sharedIds } from '../import-log.ts';
import { byId, type Records } from '../kinds.ts';

/** Notes, in each import that `other` has never seen, which of its records `other` has anyway. */
function noteShared(imports: readonly ImportLog[], other: Records, now: Seconds): ImportLog[] {
  const seen = byId(other.import);
  const unseen = imports.filter(({ id }) => !seen.has(id));
  if (unseen.length === 0) return [];
  const notImported = (logs: { id: string }[], kind: 'players' | 'tournaments'): Set<string> => {
    const imported = new Set(other.import.flatMap((log) => importOf(log)[kind]));
    const noted = new Set(sharedIds(imports, kind));
    return new Set(logs.flatMap(({ id }) => (imported.has(id) || noted.has(id) ? [] : id)));
  };
  const present = other.player.filter((player) => playerStatus(player) !== 'deleted');
  const running = other.tournament.filter((tournament) => !tournamentState(tournament).deleted);
  const [people, events] = [notImported(present, 'players'), notImported(running, 'tournaments')];
  return unseen.flatMap((log) => {
    const players = importOf(log).players.filter((id) => people.has(id));
    const tournaments = importOf(log).tournaments.filter((id) => events.has(id));
    if (players.length + tournaments.length === 0) return [];
    return appendEvents(log, [{ type: 'shared', players, tournaments }], now);
  });
}

function union<Log extends { id: string }>(
  merge: (known: Log | undefined, incoming: Log) => Log,
  logs: readonly Log[],
): Log[] {
  const all = new Map<string, Log>();
  for (const log of logs) all.set(log.id, all.has(log.id) ? merge(all.get(log.id), log) : log);
  return [...all.values()];
}

/** This device's matches around a merge. */
export interface MatchesBeforeAndAfter {
  /** The players of each that is not deleted, before it. */
  lineups: readonly (readonly string[])[];
  /** Of the matches that arrive, those that are not deleted before it, and after it. */
  before: readonly Match[];
  after: readonly Match[];
}

/** The ids of the players and tournaments that some match names afterwards. */
function neededBy({ lineups, before, after }: MatchesBeforeAndAfter): Set<string> {
  const counts = new Map<string, number>();
  const count = (ids: readonly string[], by: number): void => {
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + by);
  };
  for (const ids of lineups) count(ids, 1);
  for (const match of before) count(setupOf(match).sides.flat(), -1);
  for (const { sides, fixture } of after.map(setupOf)) {
    count(sides.flat().concat(fixture?.tournament ?? []), 1);
  }
  return new Set([...counts].flatMap(([id, total]) => (total > 0 ? id : [])));
}

export function isDeletedByUndo({ events }: Match): boolean {
  const removal = events.findLast(({ type }) => type === 'deleted' || type === 'restored');
  return removal?.type === 'deleted' && removal.import !== undefined;
}

/**
 * Takes back an undo's deletions where another source holds the record, or a match needs it.
 * `needed` gives the ids of the players and tournaments that some match or attempt names.
 */
export function takenBackFromUndo(
  all: Pick<Records, 'import' | 'player' | 'tournament'>,
  neededIds: () => ReadonlySet<string>,
  now: Seconds,
): Merge[] {
  const imports = all.import;
  const events = imports.flatMap((log) => log.events);
  const deletions = new Set(events.flatMap((one) => (one.type === 'undone' ? one.deletions : [])));
  if (deletions.size === 0) return [];

  const needed = neededIds();
  const comesBack = (log: Player | Tournament, held: ReadonlySet<string>): boolean => {
    const marks = log.events.filter(({ type }) => type === 'deleted' || type === 'restored');
    const standing = marks.slice(marks.findLastIndex(({ type }) => type === 'restored') + 1);
    const isByUndo = standing.length > 0 && standing.every(({ id }) => deletions.has(id));
    return isByUndo && (held.has(log.id) || needed.has(log.id));
  };
  const [heldTournaments, people] = [heldIds(imports, 'tournaments'), heldIds(imports, 'players')];
  const tournament: Tournament[] = [];
  for (const log of all.tournament) {
    const { deleted, entrants } = tournamentState(log);
    if (comesBack(log, heldTournaments))
      tournament.push(appendEvents(log, [{ type: 'restored' }], now));
    else if (deleted) continue;
    for (const { players } of entrants) for (const id of players) people.add(id);
  }
  const player = all.player
    .filter((log) => comesBack(log, people))
    .map((log) => appendEvents(log, [{ type: 'restored' }], now));
  return mergeAll({ player, tournament });
}

/** The same where two devices meet, each of which may never have seen the other's imports. */
export function keptFromUndo(
  own: Records,
  incoming: Records,
  matches: () => MatchesBeforeAndAfter,
  now: Seconds,
): Merge[] {
  const noted = [
    ...noteShared(own.import, incoming, now),
    ...noteShared(incoming.import, own, now),
  ];
  const all = {
    import: union(mergeImport, [...own.import, ...incoming.import, ...noted]),
    player: union(mergePlayer, [...own.player, ...incoming.player]),
    tournament: union(mergeTournament, [...own.tournament, ...incoming.tournament]),
  };
  const needed = (): Set<string> => {
    const attempts = union(mergeAttempt, [...own.practice, ...incoming.practice]);
    return new Set([...neededBy(matches()), ...playersWithPractice(attempts)]);
  };
  return [...takenBackFromUndo(all, needed, now), ...mergeAll({ import: noted })];
}
