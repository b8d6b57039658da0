import { dequal } from 'dequal';
import { sumBy } from 'es-toolkit';
import type { Outcome } from '../core/match.ts';
import type { MatchFormat } from '../core/match-format.ts';
import { ok } from '../core/result.ts';
import { type BothSides, type FixtureResult, SIDES, type SideNumber } from './fixture.ts';

export type ScoreProblem =
  | { code: 'missing' | 'badScore' | 'extraSet'; set: number; side: SideNumber }
  /** Level, where there has to be a winner. */
  | { code: 'level' };

export type ReadScore = { ok: true; value: Outcome } | ({ ok: false } & ScoreProblem);

export interface TypedScore {
  /** For each set, both sides' scores as typed. */
  sets: readonly BothSides<string>[];
  /** Who won the tie-break, which counts only when the score is level. */
  tieWinner?: SideNumber | null;
  /** Whether the side with fewer points won, which counts only where it can have. */
  lowerWon?: boolean;
  /** The result that is being corrected. */
  before?: FixtureResult | null;
}

function won(sets: readonly BothSides<number>[], side: SideNumber): number {
  return sets.filter((set) => set[side] > Math.min(...set)).length;
}

function isDecided(sets: readonly BothSides<number>[], format: MatchFormat): boolean {
  if (sets.length === format.sets) return true;
  const lead = Math.abs(won(sets, 0) - won(sets, 1));
  return format.decidedBy === 'sets' && lead > format.sets - sets.length;
}

/** Only in a match of one set: in a longer one, nothing but its score says who took a set. */
export function canLowerWin(
  { sets, safeScore = 0 }: MatchFormat,
  scores: readonly number[],
): boolean {
  return sets === 1 && scores[0] !== scores[1] && Math.max(...scores) < safeScore;
}

/** Reads a result typed in set by set. The sets that a decided match does not need stay empty. */
export function readScore(typed: TypedScore, format: MatchFormat, knockout: boolean): ReadScore {
  const sets: BothSides<number>[] = [];
  for (let set = 0; set < format.sets; set += 1) {
    const decided = isDecided(sets, format);
    const scores: BothSides<number> = [0, 0];
    for (const side of SIDES) {
      // NFKC, since a Japanese keyboard types full-width digits.
      const text = (typed.sets[set]?.[side] ?? '').normalize('NFKC').trim();
      if (decided && text !== '') return { ok: false, code: 'extraSet', set, side };
      if (decided) continue;
      if (text === '') return { ok: false, code: 'missing', set, side };
      scores[side] = Number(text);
      if (!/^\d+$/.test(text) || scores[side] > format.maxScore) {
        return { ok: false, code: 'badScore', set, side };
      }
    }
    if (!decided) sets.push(scores);
  }

  const total = (side: SideNumber): number => sumBy(sets, (set) => set[side]);
  let lead = format.decidedBy === 'sets' ? won(sets, 0) - won(sets, 1) : total(0) - total(1);
  if (lead === 0 && (knockout || format.breaksTies)) {
    if ((typed.tieWinner ?? null) === null) return { ok: false, code: 'level' };
    lead = typed.tieWinner === 0 ? 1 : -1;
  } else if (typed.lowerWon !== undefined && canLowerWin(format, SIDES.map(total))) {
    if (typed.lowerWon) lead = -lead;
  } else if (typed.before && dequal(typed.before.sets, sets)) {
    // A side that goes out, resigns or runs out of time loses whatever the score.
    const { winner } = typed.before;
    lead = Number(winner === 0) - Number(winner === 1);
  }
  return ok({
    places: [lead < 0 ? 2 : 1, lead > 0 ? 2 : 1],
    scores: SIDES.map(total),
    ...(format.sets > 1 && { sets }),
  });
}
