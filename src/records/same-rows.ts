// A match's id is a hash of the row that made it. Two phones that imported a file, one before and
// one after a row was corrected, so hold that game under two ids.
import { canonical, compareText } from '../core/content.ts';
import { foldWith } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import { type Match, setupOf } from '../core/match.ts';
import { extendMatch, isRow, mergeMatch } from '../core/merge.ts';
import { type Player, personOf } from '../core/player.ts';
import { appendEvents, type Seconds } from '../core/record.ts';
import { addTo, Sources } from '../sheets/import/sources.ts';
import {
  heldIds,
  type Imported,
  type ImportLog,
  inForce,
  type Joined,
  tracesOf,
} from '../sheets/import-log.ts';
import { aligned } from './aligned.ts';
import { byId, mergeRecords, type Records, someRecords } from './kinds.ts';

const matchesOf = ({ matches, held }: Imported): string[] => matches.concat(held);

/** One phone's imports of matches that the other has never seen, and all that the other's hold. */
interface Unseen {
  imports: Imported[];
  elsewhere: ReadonlySet<string>;
}

function unseenBy(other: readonly ImportLog[], logs: readonly ImportLog[]): Unseen {
  const seen = byId(other);
  return {
    imports: inForce(logs.filter(({ id }) => !seen.has(id))),
    elsewhere: heldIds(other, 'matches'),
  };
}

/** The rows that one phone took for a match that it had, and the other made a match of. */
function answered({ imports }: Unseen, other: Unseen): Joined[] {
  const made = new Set(other.imports.flatMap(matchesOf));
  return imports.flatMap(({ rows }) =>
    rows.flatMap(({ row, match }) =>
      row && made.has(row) && !other.elsewhere.has(row) ? { match: row, into: match } : [],
    ),
  );
}

/** For each two imports that are mostly one file, the matches that only one of the phones has. */
function differing(own: Unseen, incoming: Unseen): string[][][] {
  return own.imports.flatMap((first) => {
    const ours = new Set(matchesOf(first));
    return incoming.imports.map(matchesOf).flatMap((theirs) => {
      const shared = theirs.filter((id) => ours.has(id)).length;
      if (shared < 2 || shared * 2 <= Math.min(ours.size, theirs.length)) return [];
      const here = [...ours].filter((id) => !own.elsewhere.has(id));
      const there = theirs.filter((id) => !incoming.elsewhere.has(id));
      return here.length > 0 && there.length > 0 ? [[here, there]] : [];
    });
  });
}

/** The matches that `joinSameRows` has to see, whether or not they arrive. */
export function sameRowCandidates(
  own: readonly ImportLog[],
  incoming: readonly ImportLog[],
): string[] {
  const [ours, theirs] = [unseenBy(incoming, own), unseenBy(own, incoming)];
  const pairs = [...answered(ours, theirs), ...answered(theirs, ours)];
  const ids = pairs.flatMap(({ match, into }) => [match, into]);
  return [...new Set(ids.concat(differing(ours, theirs).flat(2)))];
}

/** Those that are the only meeting of their sides on their occasion, on each phone. */
function sameMeetings(lists: readonly string[][], meetingOf: (id: string) => string): Joined[] {
  const [here, there] = lists.map((ids) => {
    const meetings = new Map<string, string[]>();
    for (const id of ids) addTo(meetings, meetingOf(id), id);
    return meetings;
  });
  return [...(here ?? [])].flatMap(([meeting, ids]) => {
    const [into, match, third] = ids.concat(there?.get(meeting) ?? []).sort(compareText);
    return meeting && ids.length === 1 && into && match && !third ? { match, into } : [];
  });
}

/**
 * The records that make one game of each such pair, the same on both phones. One match is deleted.
 * Its log becomes a version of the other, unless the user has already said that its row is that one.
 */
export function joinSameRows(
  own: Records,
  incoming: Records,
  players: ReadonlyMap<string, Player>,
  rulesFor: RulesLookup,
  now: Seconds,
): Records {
  const wanted = new Set(sameRowCandidates(own.import, incoming.import));
  if (wanted.size === 0) return someRecords();
  const both = mergeRecords(
    [own, incoming].map((all) =>
      someRecords({ import: all.import, match: all.match.filter(({ id }) => wanted.has(id)) }),
    ),
    rulesFor,
  );
  const [logs, sources] = [byId(both.match), new Sources(both.import)];
  const meetingOf = (id: string): string => {
    const [log, occasion] = [logs.get(id), sources.occasionOf(id)];
    if (!log || (occasion?.day ?? occasion?.round) === undefined) return '';
    const { game, sides } = setupOf(log);
    const teams = sides.map((ids) => `${ids.map((one) => personOf(players, one)?.id).sort()}`);
    return canonical([game, occasion, teams.sort()]);
  };
  const [ours, theirs] = [
    unseenBy(incoming.import, own.import),
    unseenBy(own.import, incoming.import),
  ];
  const sure = [...answered(ours, theirs), ...answered(theirs, ours)].sort((a, b) =>
    compareText(`${b.match} ${b.into}`, `${a.match} ${a.into}`),
  );
  const likely = differing(ours, theirs).flatMap((lists) => sameMeetings(lists, meetingOf));

  const joined: Joined[] = [];
  const match: Match[] = [];
  const taken = new Set<string>();
  for (const [at, pair] of [...sure, ...likely].entries()) {
    const [going, staying] = [logs.get(pair.match), logs.get(pair.into)];
    if (!going || !staying || taken.has(going.id) || taken.has(staying.id)) continue;
    // A tournament settles two matches for one fixture itself.
    if (setupOf(going).fixture) continue;
    taken.add(going.id).add(staying.id);
    joined.push(pair);
    if (foldWith(rulesFor, going).deleted) continue;
    match.push(extendMatch(going, [{ type: 'deleted', at: now }], rulesFor));
    if (at < sure.length && !going.versions && isRow(going.events)) continue;
    match.push(
      mergeMatch(staying, aligned({ ...going, id: staying.id }, staying, players), rulesFor),
    );
  }
  const noted = both.import.flatMap((log) => {
    const held = new Set(matchesOf(tracesOf(log)));
    const matches = joined.filter((pair) => held.has(pair.match));
    return matches.length > 0 ? appendEvents(log, [{ type: 'joined', matches }], now) : [];
  });
  return someRecords({ match, import: noted });
}
