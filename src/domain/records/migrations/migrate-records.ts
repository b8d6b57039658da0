import { compareText, getField } from '../../core/content.ts';
import { foldWith } from '../../core/fold.ts';
import type { RulesLookup } from '../../core/game.ts';
import { playedTogether, resolveIdentities } from '../../core/identity.ts';
import { currentMatchId, hashId } from '../../core/ids.ts';
import { append, type Match, type MatchChange, setupOf, withLogs } from '../../core/match.ts';
import { mergeMatch } from '../../core/merge.ts';
import { nameKey } from '../../core/names.ts';
import { isDemo, mergedInto, type Player, playerName, playerStatus } from '../../core/player.ts';
import { appendEvents } from '../../core/record.ts';
import { openChoice } from '../../core/versions.ts';
import type { Tournament } from '../../tournaments/tournament.ts';
import { type ImportLog, importOf } from '../import-log.ts';
import { byId, type Records } from '../kinds.ts';
import { markVoids } from './voids.ts';

function marked(match: Match, type: 'chosen' | 'rejected'): Match {
  const change: MatchChange = { type };
  return append(match, [change], match.events.at(-1)?.at ?? 0);
}

function isDeleted({ events }: Match): boolean {
  return (
    events.findLast(({ type }) => type === 'deleted' || type === 'restored')?.type === 'deleted'
  );
}

/** A match and its `~` copies as one match, and those that the user kept beside it as their own. */
function joinCopies(id: string, all: readonly Match[], rulesFor: RulesLookup): Match[] {
  const isChosen = ({ events }: Match): boolean => events.some(({ type }) => type === 'chosen');
  const [counting, ...alsoKept] = all.filter(
    (match) => !isDeleted(match) && (match.id === id || isChosen(match)),
  );
  const isRejected = (match: Match): boolean =>
    counting !== undefined && (isDeleted(match) || alsoKept.includes(match));
  const merged = (versions: readonly Match[]): Match =>
    versions
      .map(({ events }) => withLogs(id, [events]))
      .reduce((known, next) => mergeMatch(known, next, rulesFor));

  const versions = all.map((match) => (isRejected(match) ? marked(match, 'rejected') : match));
  let joined = merged(versions);
  // Between two finished versions format 1 picked by the clock. Its pick goes on counting.
  const isDisplaced = counting && joined.events !== counting.events;
  if (isDisplaced && foldWith(rulesFor, counting).status === 'finished') {
    if (openChoice(joined, rulesFor).length > 0)
      joined = merged([...versions, marked(counting, 'chosen')]);
  }
  return [joined, ...alsoKept.map(({ id: copy, events }) => ({ id: hashId(copy), events }))];
}

function joinVersions(matches: readonly Match[], rulesFor: RulesLookup): Match[] {
  const groups = new Map<string, Match[]>();
  for (const match of matches.toSorted((a, b) => compareText(a.id, b.id))) {
    const id = currentMatchId(match.id, () => false);
    groups.set(id, [...(groups.get(id) ?? []), match]);
  }
  return [...groups].flatMap(([id, all]) =>
    all.length === 1 && all[0]?.id === id ? all : joinCopies(id, all, rulesFor),
  );
}

/** Format 1 took equal names for one person, unless they had met. That is now logged. */
function logNameJoins(players: readonly Player[], matches: readonly Match[]): Player[] {
  const lineups = matches.flatMap((match) =>
    isDeleted(match) ? [] : [setupOf(match).sides.flat()],
  );
  const met = playedTogether(lineups);
  const groups = new Map<string, string[]>();
  for (const [id, person] of resolveIdentities(players, lineups)) {
    groups.set(person, [...(groups.get(person) ?? []), id]);
  }

  const known = byId(players);
  const log = (
    id: string,
    change: { type: 'separated' } | { type: 'merged'; into: string },
  ): void => {
    const player = known.get(id);
    if (player) known.set(id, appendEvents(player, [change], player.events.at(-1)?.at ?? 0));
  };
  const byName = new Map<string, Player[]>();
  for (const player of players.toSorted((a, b) => compareText(a.id, b.id))) {
    const ids = groups.get(player.id);
    if (!ids || playerStatus(player) === 'deleted') continue;
    const key = `${isDemo(player)} ${nameKey(playerName(player))}`;
    const namesakes = byName.get(key) ?? [];
    const same = namesakes.find((other) => !met(ids, groups.get(other.id) ?? []));
    if (!same) {
      byName.set(key, [...namesakes, player]);
      continue;
    }
    groups.get(same.id)?.push(...ids);
    log(player.id, { type: 'merged', into: same.id });
    // A merge that a shared match had overruled would now take the namesake along.
    if (mergedInto(known.get(same.id) ?? same)) log(same.id, { type: 'separated' });
  }
  return [...known.values()];
}

/** An import named the events that it added to a tournament by their times, now their positions. */
function nameEvents(log: ImportLog, old: unknown, tournaments: readonly Tournament[]): ImportLog {
  const imported = importOf(log);
  const amended = imported.amended.map(({ tournament, events }, span) => {
    const [from, to] = ['from', 'to'].map((end) =>
      Number(getField(old, 'events', 0, 'amended', span, end)),
    );
    const within = (tournaments.find(({ id }) => id === tournament)?.events ?? []).filter(
      ({ position }) => position >= (from ?? 0) && position <= (to ?? 0),
    );
    return { tournament, events: old ? within.map(({ id }) => id) : events };
  });
  return { id: log.id, events: [{ ...imported, amended }, ...log.events.slice(1)] };
}

/** Format 1 did not say that an undo had deleted a match, which another source may still hold. */
function markUndone(matches: readonly Match[], imports: readonly ImportLog[]): Match[] {
  const undos = new Map<string, { id: string; at: number }>();
  for (const log of imports) {
    const undone = log.events.find(({ type }) => type === 'undone');
    if (undone)
      for (const id of importOf(log).matches) undos.set(id, { id: log.id, at: undone.at });
  }
  return matches.map((match) => {
    const [undo, last] = [undos.get(match.id), match.events.at(-1)];
    // The deletions were timed as they were written, just after the undo itself.
    const isByUndo = undo && last?.type === 'deleted' && last.at >= undo.at - 1;
    return isByUndo
      ? { ...match, events: match.events.with(-1, { ...last, import: undo.id }) }
      : match;
  });
}

/** A whole database or backup. `oldImports` are its import records as format 1 wrote them. */
export function migrateRecords(
  records: Records,
  oldImports: readonly unknown[],
  rulesFor: RulesLookup,
): Records {
  const match = joinVersions(markUndone(records.match, records.import), rulesFor);
  const old = new Map(oldImports.map((raw) => [getField(raw, 'id'), raw]));
  const player = logNameJoins(records.player, match);
  return {
    ...records,
    match: markVoids({ ...records, match, player }, rulesFor),
    player,
    import: records.import.map((log) => nameEvents(log, old.get(log.id), records.tournament)),
  };
}
