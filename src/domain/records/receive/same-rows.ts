// A match's id is a hash of the row that made it. Where one phone took a corrected row for a match
// that it had, and another made a match of that row, the two are known to be one game.
import { compareText } from '../../core/content.ts';
import { foldWith } from '../../core/fold.ts';
import type { RulesLookup } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import type { Player } from '../../core/player.ts';
import type { Seconds } from '../../core/record.ts';
import { heldIds, type ImportLog, inForce } from '../import-log.ts';
import { byId, mergeRecords, type Records, someRecords } from '../kinds.ts';
import { joinMatches } from './join-matches.ts';

/** The rows that `logs` took for another match, and that only `other` has made a match of. */
function corrected(logs: readonly ImportLog[], other: readonly ImportLog[]): [string, string][] {
  const [here, there] = [heldIds(logs, 'matches'), heldIds(other, 'matches')];
  return inForce(logs).flatMap(({ rows }) =>
    rows.flatMap(({ row, match }) =>
      row && there.has(row) && !here.has(row) ? [[row, match]] : [],
    ),
  );
}

/** The ids of the matches that are one game, in pairs. They need not be among those that arrive. */
export function sameRows(
  own: readonly ImportLog[],
  incoming: readonly ImportLog[],
): [string, string][] {
  const pairs = [...corrected(own, incoming), ...corrected(incoming, own)];
  return pairs.sort((a, b) => compareText(`${a}`, `${b}`));
}

export function joinSameRows(
  own: Records,
  incoming: Records,
  players: ReadonlyMap<string, Player>,
  rulesFor: RulesLookup,
  now: Seconds,
): Records {
  const same = sameRows(own.import, incoming.import);
  const wanted = new Set(same.flat());
  const both = mergeRecords(
    [own, incoming].map((all) =>
      someRecords({ import: all.import, match: all.match.filter(({ id }) => wanted.has(id)) }),
    ),
    rulesFor,
  );
  const free = byId(
    both.match.filter((match) => {
      const { deleted, setup } = foldWith(rulesFor, match);
      // A tournament resolves two matches for one fixture itself.
      return !deleted && !setup.fixture;
    }),
  );
  const pairs = same.flatMap((ids): [Match, Match][] => {
    const [first, second] = ids.map((id) => free.get(id));
    if (!first || !second) return [];
    for (const id of ids) free.delete(id);
    return [[first, second]];
  });
  return joinMatches(pairs, both.import, players, rulesFor, now);
}
