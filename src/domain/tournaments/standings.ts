import { sumBy } from 'es-toolkit';
import type { TieBreak } from '../club/tournament-defaults.ts';
import { isPerGame, perGame } from './player-tables.ts';
import type { EntrantTotals, TotalsByEntrant } from './totals.ts';
import type { Entrant } from './tournament.ts';

export interface Standing extends EntrantTotals {
  entrant: Entrant;
  /** From 1. No two are equal. */
  place: number;
  /** The sum of the opponents' match points. */
  buchholz: number;
  /** The tie-break that settled this place; null when the first criterion did. */
  decidedBy: TieBreak | 'seed' | 'lot' | 'playOff' | 'openPlayOff' | null;
  /** No criterion separates it from the row above. */
  isLevel?: boolean;
}

function figureOf(row: Standing, criterion: TieBreak, tied: ReadonlySet<Entrant>): number {
  if (criterion === 'difference') return row.points - row.conceded;
  if (isPerGame(criterion)) return perGame(row, criterion) ?? -Number.MAX_VALUE;
  if (criterion !== 'miniTable') return row[criterion];
  return sumBy(row.meetings, ([opponent, taken]) => (tied.has(opponent) ? taken : 0));
}

/** Best first, with those who are still level together. */
function split(rows: readonly Standing[], criterion: TieBreak): Standing[][] {
  const tied = new Set(rows.map(({ entrant }) => entrant));
  const byValue = new Map<number, Standing[]>();
  for (const row of rows) {
    const value = figureOf(row, criterion, tied);
    byValue.get(value)?.push(row) ?? byValue.set(value, [row]);
  }
  return [...byValue].sort(([a], [b]) => b - a).map(([, level]) => level);
}

/**
 * Splits the whole tie by one criterion at a time. Comparing entrants two by two gives no
 * order when A beat B, B beat C and C beat A.
 */
function rank(rows: readonly Standing[], criteria: readonly TieBreak[], step: number): Standing[] {
  const criterion = criteria[step];
  if (!criterion) {
    const bySeed = rows.toSorted((a, b) => a.entrant.seed - b.entrant.seed);
    return bySeed.map((row, index) => ({
      ...row,
      isLevel: index > 0,
      decidedBy: row.played > 0 ? 'seed' : null,
    }));
  }
  return split(rows, criterion).flatMap((level) => {
    const decidedBy = step > 0 ? criterion : null;
    if (level.length === 1) return level.map((row) => ({ ...row, decidedBy }));
    // Those that a mini-table leaves level get a smaller one of their own.
    const again = criterion === 'miniTable' && level.length < rows.length;
    return rank(level, criteria, again ? step : step + 1);
  });
}

export function standingsOf(tallies: TotalsByEntrant, criteria: readonly TieBreak[]): Standing[] {
  const rows = [...tallies].map(([entrant, tally]): Standing => {
    const buchholz = tally.meetings.reduce(
      (sum, [opponent]) => sum + (tallies.get(opponent)?.matchPoints ?? 0),
      0,
    );
    return { entrant, buchholz, place: 0, decidedBy: null, ...tally };
  });
  return rank(rows, criteria, 0).map((row, index) => ({ ...row, place: index + 1 }));
}
