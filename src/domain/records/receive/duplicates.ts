// An imported match's id is a hash of its row. So two phones that import different copies of a
// sheet, or a sheet and the game itself, can hold one game under two ids.
import { isFinished, summarise } from '../../club/summary.ts';
import { foldWith, type MatchView } from '../../core/fold.ts';
import type { RulesLookup } from '../../core/game.ts';
import { isImported, type Match, setupOf } from '../../core/match.ts';
import { type Player, personOf } from '../../core/player.ts';
import type { Seconds } from '../../core/record.ts';
import { openChoice } from '../../core/versions.ts';
import { type Merge, mergeAll } from '../changes.ts';
import { joinsIn, type Occasion } from '../import-log.ts';
import { addTo, ImportSources } from '../import-sources.ts';
import { byId, type KindName, type RecordOf } from '../kinds.ts';
import type { Incoming, MergeReport } from './incoming.ts';
import { joinMatches } from './join-matches.ts';

/** A row without a time is put at noon, so the game itself was no further away than this. */
export const SAME_DAY: Seconds = 12 * 3600;

/** A match that arrives, and one that is here, which may be one game. */
export interface Duplicate {
  own: MatchView;
  theirs: MatchView;
  isSameResult: boolean;
  /** The answer to preselect. */
  isLikely: boolean;
}

function after<K extends KindName>(
  kind: K,
  { own }: Incoming,
  changes: readonly Merge[],
): Map<string, RecordOf<K>> {
  const changed = changes.flatMap((change) => (change.kind === kind ? change.record : []));
  return byId([...own[kind], ...changed] as RecordOf<K>[]);
}

export function playersAfter(received: Incoming, changes: readonly Merge[]): Map<string, Player> {
  return after('player', received, changes);
}

function clash(a: Occasion = {}, b: Occasion = {}): boolean {
  return (['day', 'time', 'round', 'table'] as const).some(
    (part) => a[part] !== undefined && b[part] !== undefined && a[part] !== b[part],
  );
}

/**
 * Pairs a match that only this device had with one that only the sender had, where the same people
 * met on the same day and a sheet gave the result. `changes` are the plan for what was received.
 */
export function findDuplicates(received: Incoming, changes: readonly Merge[]): Duplicate[] {
  const { own, incoming, rulesFor } = received;
  const counts = (match: Match | undefined): boolean =>
    match !== undefined && isFinished(summarise(foldWith(rulesFor, match)));
  const [here, sent] = [byId(own.match), byId(incoming.match)];
  const [matches, players] = [after('match', received, changes), playersAfter(received, changes)];
  const people = (ids: readonly string[]): string[] =>
    ids.map((id) => personOf(players, id)?.id ?? id).sort();
  const lineupOf = (match: Match): string => {
    const { game, sides, fixture } = setupOf(match);
    return fixture ? '' : `${game} ${sides.map(people).sort().join(' ')}`;
  };
  const resultOf = ({ setup, outcome: { places, scores } }: MatchView): string =>
    `${setup.sides.map((ids, side) => `${people(ids)} ${places[side]} ${scores[side]}`).sort()}`;

  const meetings = new Map<string, Match[]>();
  for (const match of matches.values()) addTo(meetings, lineupOf(match), match);
  meetings.delete('');
  const imports = [...after('import', received, changes).values()];
  const sources = new ImportSources(imports);
  const formerIds = new Map<string, string[]>();
  for (const { match, into } of joinsIn(imports)) addTo(formerIds, into, match);
  const countsIn = (side: typeof here, { id }: Match): boolean =>
    [id, ...(formerIds.get(id) ?? [])].some((one) => counts(side.get(one)));
  const isUntimed = ({ id }: MatchView): boolean => {
    const occasion = sources.occasionOf(id);
    return occasion !== undefined && occasion.time === undefined;
  };
  const isChanged = new Set(changes.map(({ id }) => id));

  const found: Duplicate[] = [];
  for (const all of meetings.values()) {
    if (all.length < 2 || !all.some(({ events }) => isImported(events))) continue;
    const onlyIn = (has: typeof here, lacks: typeof here): MatchView[] =>
      all
        .filter((one) => has.has(one.id) && (!lacks.has(one.id) || isChanged.has(one.id)))
        .filter((one) => !countsIn(lacks, one) && countsIn(has, one) && counts(one))
        .map((one) => foldWith(rulesFor, one))
        .sort((a, b) => a.setup.sequence - b.setup.sequence);
    const free = new Set(onlyIn(here, sent));
    const waiting = new Set(free.size > 0 ? onlyIn(sent, here) : []);
    for (const isSameResult of [true, false]) {
      for (const theirs of waiting) {
        const own = [...free].find((one) => {
          const rows = [one, theirs].filter(({ match }) => isImported(match.events));
          return (
            Math.abs(one.setup.playedAt - theirs.setup.playedAt) <= SAME_DAY &&
            !clash(sources.occasionOf(one.id), sources.occasionOf(theirs.id)) &&
            // Another result than that of a game which was scored or typed in is another game.
            (isSameResult ? rows.length > 0 && resultOf(one) === resultOf(theirs) : rows.length > 1)
          );
        });
        if (!own) continue;
        free.delete(own);
        waiting.delete(theirs);
        const isLikely = isSameResult
          ? own.setup.playedAt === theirs.setup.playedAt || isUntimed(own) || isUntimed(theirs)
          : sources.overlap(own.id, theirs.id);
        found.push({ own, theirs, isSameResult, isLikely });
      }
    }
  }
  return found;
}

/** The changes that make one game of each pair. They go after those of the plan. */
export function joinDuplicates(
  received: Incoming,
  changes: readonly Merge[],
  duplicates: readonly Duplicate[],
  now: Seconds,
): Merge[] {
  if (duplicates.length === 0) return [];
  const pairs = duplicates.map(({ own, theirs }): [Match, Match] => [own.match, theirs.match]);
  const imports = [...after('import', received, changes).values()];
  const players = playersAfter(received, changes);
  return mergeAll(joinMatches(pairs, imports, players, received.rulesFor, now));
}

/** The plan's report, once `count` of its games have been joined to ones that were here. */
export function withJoined(
  report: MergeReport,
  count: number,
  joins: readonly Merge[],
  rulesFor: RulesLookup,
): MergeReport {
  const contested = joins.flatMap((change) =>
    change.kind === 'match' && openChoice(change.record, rulesFor).length > 0 ? change.id : [],
  );
  return {
    ...report,
    added: Math.max(0, report.added - count),
    unchanged: report.unchanged + count - contested.length,
    contested: [...new Set([...report.contested, ...contested])],
  };
}
