// A season's table, as members and visitors alike are shown it.
import type { Person } from '../club/club.ts';
import type { Period } from '../club/period.ts';
import type { PublicProfile } from '../club/public.ts';
import type { Season } from '../club/season.ts';
import { compareText } from '../core/content.ts';
import type { Seconds } from '../core/record.ts';

/** What one event gave one player. */
export interface EventResult {
  /** A tournament's id. */
  event: string;
  place: number;
  points: number;
  /** False for one that is not among their best. */
  counts: boolean;
}

export interface SeasonRow {
  member: Person;
  /** From 1. Those whom nothing separates share one. */
  rank: number;
  points: number;
  /** These count events or matches, whichever the table is made from. */
  played: number;
  won: number;
  drawn: number;
  /** In the order of the events. Empty in a table of matches. */
  results: EventResult[];
}

export interface SeasonEvent {
  id: string;
  name: string;
  date: string;
  /** It gives points once it has ended. */
  isAwaited: boolean;
  isLeftOut: boolean;
}

export interface SeasonHeading extends Pick<Season, 'id' | 'name' | 'game' | 'from' | 'to'> {
  period: Period;
  /** One of its events has begun and not ended, so its table may change after its last day. */
  hasOpenEvent: boolean;
}

export interface SeasonTable extends SeasonHeading {
  scoring: Pick<Season, 'source' | 'places' | 'takingPart' | 'best' | 'win' | 'draw' | 'loss'>;
  /** Best first. */
  rows: SeasonRow[];
  /** Oldest first. */
  events: SeasonEvent[];
}

/** A season in a list. */
export interface ListedSeason extends SeasonHeading {
  /** Those of the first rank. */
  leaders: Person[];
  points: number;
  /** How many are in its table. */
  field: number;
}

/** A season in one player's profile. */
export interface SeasonPlace extends SeasonHeading, Pick<SeasonRow, 'rank' | 'points'> {
  field: number;
}

export interface ProfileWithSeasons extends PublicProfile {
  places: SeasonPlace[];
}

export type SeasonPhase = 'upcoming' | 'running' | 'waiting' | 'over';

/** Whoever leads a season that is `over` is its champion. */
export function phaseOf({ period, hasOpenEvent }: SeasonHeading, now: Seconds): SeasonPhase {
  if (now < period.from) return 'upcoming';
  if (now < period.to) return 'running';
  return hasOpenEvent ? 'waiting' : 'over';
}

function headingOf({ id, name, game, from, to, period, hasOpenEvent }: SeasonTable): SeasonHeading {
  return { id, name, game, from, to, period, hasOpenEvent };
}

export function listedSeason(table: SeasonTable): ListedSeason {
  const { rows } = table;
  const leaders = rows.filter(({ rank }) => rank === 1).map(({ member }) => member);
  return { ...headingOf(table), leaders, points: rows[0]?.points ?? 0, field: rows.length };
}

export function placesOf(tables: readonly SeasonTable[], member: string): SeasonPlace[] {
  return tables.flatMap((table) => {
    const row = table.rows.find((one) => one.member.id === member);
    if (!row) return [];
    return { ...headingOf(table), rank: row.rank, points: row.points, field: table.rows.length };
  });
}

export type UnrankedRow = Omit<SeasonRow, 'rank'>;

/** Shares of points that are summed in another order can differ in their last bits. */
const TIE = 1e-9;

/** By points, then by `breakTie`, which is negative where the first row is the better. */
export function inRankOrder(
  rows: readonly UnrankedRow[],
  breakTie: (a: UnrankedRow, b: UnrankedRow) => number,
): SeasonRow[] {
  const compare = (a: UnrankedRow, b: UnrankedRow): number =>
    Math.abs(a.points - b.points) > TIE ? b.points - a.points : breakTie(a, b);
  const sorted = rows.toSorted(
    (a, b) =>
      compare(a, b) ||
      compareText(a.member.name, b.member.name) ||
      compareText(a.member.id, b.member.id),
  );
  let rank = 0;
  return sorted.map((row, position) => {
    const above = sorted[position - 1];
    if (!above || compare(above, row) !== 0) rank = position + 1;
    return { ...row, rank };
  });
}
