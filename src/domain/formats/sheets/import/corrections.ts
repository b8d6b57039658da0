import { dequal } from 'dequal';
import type { Club } from '../../../club/club.ts';
import { canonicalJson } from '../../../core/content.ts';
import { foldMatch, type MatchView } from '../../../core/fold.ts';
import type { ForcedEnd, MatchChange, Outcome } from '../../../core/match.ts';
import type { Seconds } from '../../../core/record.ts';
import type { RowEnding, RowFacts } from '../../../records/import-log.ts';

export const FACTS = ['sides', 'ending', 'playedAt', 'rated', 'isVoid'] as const;

export type Fact = (typeof FACTS)[number];

/** A forfeit part-way keeps its scores, which place the other sides and count in their points. */
export function endEventsOf({ outcome, forfeiting }: RowEnding): ForcedEnd[] {
  const recorded: ForcedEnd = { type: 'recorded', outcome };
  return forfeiting.length > 0 ? [recorded, { type: 'forfeited', sides: forfeiting }] : [recorded];
}

/** Without an ending while it is unfinished. */
export function factsOf(view: MatchView): RowFacts {
  const { setup, status, outcome, forcedEnd, forfeited, rated, isVoid } = view;
  const forfeiting = forcedEnd?.type === 'forfeited' ? forcedEnd.sides : [];
  return {
    sides: setup.sides,
    playedAt: setup.playedAt,
    // A forfeit keeps the setting for when it is corrected into a result.
    rated: forfeited ? setup.rated : rated,
    isVoid,
    ...(status === 'finished' && { ending: { outcome, forfeiting } }),
  };
}

function teamOf({ memberOf }: Club, ids: readonly string[]): string {
  return `${ids.map((id) => memberOf.get(id)?.id ?? id).sort()}`;
}

/** Equal for what makes no difference: merged players, the order of partners, a single set. */
export function factKey(club: Club, facts: RowFacts, fact: Fact): string {
  const { sides, ending } = facts;
  if (fact === 'sides') return canonicalJson(sides?.map((ids) => teamOf(club, ids)) ?? null);
  if (fact !== 'ending') return `${facts[fact]}`;
  if (!ending) return '';
  const { places, scores, sets = [] } = ending.outcome;
  if (ending.forfeiting.length > 0) return canonicalJson([ending.forfeiting.toSorted(), scores]);
  return canonicalJson([places, scores, sets.length > 1 ? sets : []]);
}

/** As the match stood before each of its edits. */
export function pastFacts({ rules, match: { id, events } }: MatchView): RowFacts[] {
  return events.flatMap(({ type }, position) =>
    position === 0 || type === 'entered' || type === 'paused' || type === 'resumed'
      ? []
      : factsOf(foldMatch(rules, { id, events: events.slice(0, position) })),
  );
}

/** A row may list the sides in any order. Each that the match has keeps its place there. */
export function inOrderOf(club: Club, stored: readonly string[][], row: RowFacts): RowFacts {
  const { sides = [], ending } = row;
  const teams = sides.map((ids) => teamOf(club, ids));
  const kept = stored.map((ids) => teams.indexOf(teamOf(club, ids)));
  const others = [...sides.keys()].filter((side) => !kept.includes(side));
  const order = kept.map((side) => (side >= 0 ? side : (others.shift() ?? 0)));
  const sorted = (values: readonly number[]): number[] => order.map((side) => values[side] ?? 0);
  const moved = ({ places, scores, sets }: Outcome): Outcome => ({
    places: sorted(places),
    scores: scores.length > 0 ? sorted(scores) : [],
    ...(sets && { sets: sets.map(sorted) }),
  });
  return {
    ...row,
    sides: order.map((side, at) => (side === kept[at] ? stored[at] : sides[side]) ?? []),
    ending: ending && {
      outcome: moved(ending.outcome),
      forfeiting: ending.forfeiting.map((side) => order.indexOf(side)),
    },
  };
}

const QUARTER_HOUR = 15 * 60;

/** An export has the local time of its own phone, and a spreadsheet may drop the seconds. */
export function isSameMoment(a: Seconds, b: Seconds): boolean {
  const gap = Math.abs(a - b) + 60;
  return gap < 23 * 3600 && gap % QUARTER_HOUR < 120;
}

export function pickFacts(facts: RowFacts, wanted: readonly Fact[]): RowFacts {
  return Object.fromEntries(
    wanted.flatMap((fact) => (facts[fact] === undefined ? [] : [[fact, facts[fact]]])),
  );
}

/** The events that give a match these facts. */
export function editsTo({ ending, isVoid, ...setup }: RowFacts): MatchChange[] {
  const edits: MatchChange[] = dequal(setup, {}) ? [] : [{ type: 'amended', setup }];
  if (ending) edits.push(...endEventsOf(ending));
  if (isVoid !== undefined) edits.push({ type: isVoid ? 'voided' : 'reinstated' });
  return edits;
}
