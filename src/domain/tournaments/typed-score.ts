import { dequal } from 'dequal';
import { sumBy } from 'es-toolkit';
import type { Outcome } from '../core/match.ts';
import type { MatchFormat } from '../core/match-format.ts';
import { placesBy, soleWinner } from '../core/places.ts';
import { ok } from '../core/result.ts';
import { type FixtureResult, placeOf, setWinner } from './fixture.ts';

export type ScoreProblem =
  | { code: 'missing' | 'badScore' | 'extraSet'; set: number; side: number }
  /** Level, where there has to be a winner. */
  | { code: 'level'; sides: number[] };

export type ReadScore = { ok: true; value: Outcome } | ({ ok: false } & ScoreProblem);

export interface TypedScore {
  /** For each set, every side's score as typed. */
  sets: readonly (readonly string[])[];
  /** Who won the tie-break, which counts only when the lead is shared. */
  tieWinner?: number | null;
  /** Who won although behind, which counts only where they can have. Null if nobody did. */
  lowerWinner?: number | null;
  /** The result that is being corrected. */
  before?: FixtureResult | null;
}

type Sets = readonly (readonly number[])[];

function setsWon(sets: Sets, sides: readonly number[]): number[] {
  return sides.map((side) => sets.filter((set) => setWinner(set) === side).length);
}

function isDecided(sets: Sets, sides: readonly number[], format: MatchFormat): boolean {
  if (sets.length === format.sets) return true;
  const [most = 0, next = 0] = setsWon(sets, sides).sort((a, b) => b - a);
  return format.decidedBy === 'sets' && most - next > format.sets - sets.length;
}

/** Only in a match of one set: in a longer one, nothing but its score says who took a set. */
export function canLowerWin(
  { sets, safeScore = 0 }: MatchFormat,
  scores: readonly number[],
): boolean {
  return sets === 1 && new Set(scores).size > 1 && Math.max(...scores) < safeScore;
}

/** Points never separate those who lead on sets: that is a tie. */
function placesOf(sets: Sets, scores: readonly number[], { decidedBy }: MatchFormat): number[] {
  if (decidedBy === 'points') return placesBy(scores, (a, b) => b - a);
  const won = setsWon(sets, [...scores.keys()]);
  const rows = won.map((count, side) => ({ count, points: scores[side] ?? 0 }));
  const most = Math.max(1, ...won);
  return placesBy(
    rows,
    (a, b) => b.count - a.count || (a.count === most ? 0 : b.points - a.points),
  );
}

function withWinner(places: readonly number[], winner: number): number[] {
  return placesBy(places.with(winner, 0), (a, b) => a - b);
}

/** Reads a result typed in set by set. The sets that a decided match does not need stay empty. */
export function readScore(typed: TypedScore, format: MatchFormat, knockout: boolean): ReadScore {
  const sides = [...(typed.sets[0] ?? []).keys()];
  const sets: number[][] = [];
  for (let set = 0; set < format.sets; set += 1) {
    const decided = isDecided(sets, sides, format);
    const scores: number[] = [];
    for (const side of sides) {
      // NFKC, since a Japanese keyboard types full-width digits.
      const text = (typed.sets[set]?.[side] ?? '').normalize('NFKC').trim();
      if (decided && text !== '') return { ok: false, code: 'extraSet', set, side };
      if (decided) continue;
      if (text === '') return { ok: false, code: 'missing', set, side };
      if (!/^\d+$/.test(text) || Number(text) > format.maxScore) {
        return { ok: false, code: 'badScore', set, side };
      }
      scores.push(Number(text));
    }
    if (!decided) sets.push(scores);
  }

  const scores = sides.map((side) => sumBy(sets, (set) => set[side] ?? 0));
  let places = placesOf(sets, scores, format);
  const { tieWinner = null, lowerWinner, before } = typed;
  const mayBeBehind = canLowerWin(format, scores);
  if (mayBeBehind && typeof lowerWinner === 'number') {
    places = withWinner(places, lowerWinner);
  } else if (soleWinner(places) === null && (knockout || format.breaksTies)) {
    const level = sides.filter((side) => places[side] === 1);
    if (tieWinner === null) return { ok: false, code: 'level', sides: level };
    places = withWinner(places, tieWinner);
  } else if (before && dequal(before.sets, sets) && !(mayBeBehind && lowerWinner === null)) {
    // A side that goes out, resigns or runs out of time loses whatever the score.
    places = sides.map((side) => placeOf(before, side));
  }
  return ok({ places, scores, ...(format.sets > 1 && { sets }) });
}
