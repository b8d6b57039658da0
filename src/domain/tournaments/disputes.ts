import type { FixtureMatch } from './fixture.ts';
import { NO_PICKS, type Picks } from './picks.ts';
import type { TournamentState } from './state.ts';

/** Results from two phones that cannot all count. The organiser keeps one list or the other. */
export interface Dispute {
  /** What the phones differ on. */
  over: 'draw' | 'pairing' | 'result';
  /** Those that count meanwhile. */
  counting: FixtureMatch[];
  /** Those that would count in their place. */
  waiting: FixtureMatch[];
}

/** One way of reading a tournament. */
export interface Interpretation {
  plan: TournamentState;
  counted: ReadonlySet<FixtureMatch>;
  /** Matches that have the sides of their fixture, but lost it to another match or a walkover. */
  passedOver: ReadonlySet<FixtureMatch>;
}

export interface ResolvedDisputes<Read> {
  reading: Read;
  disputes: Dispute[];
  /** The ids of matches that do not count now, but may once a dispute or a game has ended. */
  pending: Set<string>;
}

type Alternative = [Dispute['over'], Picks];

/** The picks, each differing in one thing, under which a match that is left out might count. */
function alternatives(
  { plan, passedOver }: Interpretation,
  picks: Picks,
  left: readonly FixtureMatch[],
): Alternative[] {
  const rounds = new Set(left.map(({ fixture }) => Number.parseInt(fixture, 10)));
  const mayShareSeat = ({ fixture }: FixtureMatch): boolean =>
    plan.entrants.length > plan.field + 1 && fixture.startsWith('w1-');
  return [
    ...left
      .filter((match) => passedOver.has(match) || mayShareSeat(match))
      .map(({ id }): Alternative => ['result', { ...picks, matches: [...picks.matches, id] }]),
    ...plan.otherPairings
      .filter(({ round }) => rounds.has(round))
      .map(({ key }): Alternative => ['pairing', { ...picks, pairings: [...picks.pairings, key] }]),
    ...plan.otherStarts.map((start): Alternative => ['draw', { ...picks, start }]),
  ];
}

function lead(reading: Interpretation, other: Interpretation): number {
  const results = ({ counted }: Interpretation): number =>
    [...counted].filter(({ finished }) => finished).length;
  return results(reading) - results(other) || reading.counted.size - other.counted.size;
}

/**
 * Of the ways to read a log that two phones have written, the one under which
 * most matches count stands. No clock is read, so every phone picks the same.
 */
export function resolveDisputes<Read extends Interpretation>(
  matches: readonly FixtureMatch[],
  read: (picks: Picks) => Read,
  picks = NO_PICKS,
  reading = read(picks),
): ResolvedDisputes<Read> {
  const left = matches.filter((match) => !reading.counted.has(match));
  const pending = new Set(
    left.filter((match) => reading.passedOver.has(match)).map(({ id }) => id),
  );
  const found: Dispute[] = [];
  for (const [over, tried] of left.length > 0 ? alternatives(reading, picks, left) : []) {
    const other = read(tried);
    if (lead(other, reading) > 0) return resolveDisputes(matches, read, tried, other);
    const waiting = left.filter((match) => other.counted.has(match));
    const counting = [...reading.counted].filter((match) => !other.counted.has(match));
    for (const { id } of waiting) pending.add(id);
    if (waiting.some(({ finished }) => finished)) found.push({ over, counting, waiting });
  }
  // A round that was published again for a late entry gives the same dispute twice.
  const disputes = found
    .sort((a, b) => b.waiting.length - a.waiting.length)
    .filter(
      ({ waiting }, index) =>
        !found
          .slice(0, index)
          .some((wider) => waiting.every((match) => wider.waiting.includes(match))),
    );
  return { reading, disputes, pending };
}
