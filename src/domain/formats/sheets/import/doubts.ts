import { placesFrom } from '../../../club/result-draft.ts';
import type { Outcome } from '../../../core/match.ts';
import { placesFollow, type ScoreDoubt, scoreDoubt } from '../../../core/score-check.ts';
import { CHECK, namesCheck, placeField, resultCheck } from '../fields.ts';
import type { WrittenMatch } from './read-match.ts';
import type { PlannedRow } from './row.ts';
import type { ResultRow } from './row-matcher.ts';

/**
 * Fifty's own rows may be of any house rules. The first exports had no check, so one of those shows
 * an edit only where it `differs` from its stored match.
 */
export function isAsExported({ row, written }: ResultRow, differs: boolean): boolean {
  const [check] = row.text(CHECK).split(' ');
  return row.isExported && (check ? check === resultCheck(written.outcome) : !differs);
}

export function hasExportedNames({ row, written }: ResultRow): boolean {
  const names = written.sides.flatMap(({ players }) => players);
  return row.text(CHECK).split(' ')[1] === namesCheck(names);
}

/** A side that went out can lose while ahead, but in a file a slip of the hand is likelier. */
function placesDoubt({ places, scores, sets = [scores] }: Outcome): ScoreDoubt | null {
  const follow = (due: number[]): boolean =>
    placesFollow(places, (side, other) => (due[side] ?? 0) < (due[other] ?? 0));
  return follow(placesFrom(sets)) || follow(placesFrom([scores])) ? null : { code: 'wrongPlaces' };
}

/**
 * Leaves out a result that was hardly played, unless the user confirms it. A file does not say its
 * rules, so the usual ones will do, and so will any of `houseRules`.
 */
export function questionResult(
  row: PlannedRow,
  { game, outcome, forfeiting }: WrittenMatch,
  houseRules: readonly unknown[],
): void {
  if (forfeiting.length > 0 || outcome.scores.length === 0) return;
  if (outcome.scores.every((score) => score === 0)) {
    if (!row.ask('unplayed', false)) row.skipped = 'unplayed';
    return;
  }
  const doubts = [null, ...houseRules].map((options) => scoreDoubt(game.rules, outcome, options));
  const doubt = doubts.includes(null) ? placesDoubt(outcome) : doubts.at(-1);
  if (!doubt) return;
  const column = row.column(doubt.code === 'wrongPlaces' ? placeField(1) : null);
  row.failUnlessConfirmed('score', { code: 'doubted', column, details: [], doubt });
}
