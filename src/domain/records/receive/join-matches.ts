import { compareText } from '../../core/content.ts';
import type { RulesLookup } from '../../core/game.ts';
import { isImported, type Match } from '../../core/match.ts';
import { extendMatch, mergeMatch } from '../../core/merge.ts';
import type { Player } from '../../core/player.ts';
import { appendEvents, type Seconds } from '../../core/record.ts';
import {
  effectsOf,
  followJoins,
  type ImportLog,
  type JoinedEvent,
  joinsIn,
} from '../import-log.ts';
import { type Records, someRecords } from '../kinds.ts';
import { alignPlayers } from './align-players.ts';

/** The same on every phone: a game that was scored keeps its id, or else the lower id stays. */
function stayingFirst(a: Match, b: Match): number {
  return Number(isImported(a.events)) - Number(isImported(b.events)) || compareText(a.id, b.id);
}

/** Tells each import of the joins that concern it, also of those that other imports know of. */
function noteJoins(imports: readonly ImportLog[], fresh: JoinedEvent[], now: Seconds): ImportLog[] {
  const joins = [...joinsIn(imports), ...fresh];
  const idFor = followJoins(joins);
  return (joins.length > 0 ? imports : []).flatMap((log) => {
    const traces = effectsOf(log);
    const held = new Set(traces.matches.concat(traces.held));
    const matches = [
      ...[...held].flatMap((match) =>
        idFor(match) === match ? [] : { match, into: idFor(match) },
      ),
      // The other match's import may be on neither phone, and has to learn of it later.
      ...fresh.filter(({ match, into }) => held.has(into) && !held.has(match)),
    ];
    return matches.length > 0 ? appendEvents(log, [{ type: 'joined', matches }], now) : [];
  });
}

/**
 * The records that make one game of each pair. One match takes the other's log as a version. The
 * other is deleted, and the imports that held it hold the first from then on.
 */
export function joinMatches(
  pairs: readonly [Match, Match][],
  imports: readonly ImportLog[],
  players: ReadonlyMap<string, Player>,
  rulesFor: RulesLookup,
  now: Seconds,
): Records {
  const ordered = pairs.map((pair) => pair.toSorted(stayingFirst) as [Match, Match]);
  const match = ordered.flatMap(([staying, going]) => [
    mergeMatch(staying, alignPlayers({ ...going, id: staying.id }, staying, players), rulesFor),
    extendMatch(going, [{ type: 'deleted', at: now }], rulesFor),
  ]);
  const joins = ordered.map(([staying, going]) => ({ match: going.id, into: staying.id }));
  return someRecords({ match, import: noteJoins(imports, joins, now) });
}
