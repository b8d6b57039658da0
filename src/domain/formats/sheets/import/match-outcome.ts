import { placesFrom, totalsOf } from '../../../club/result-draft.ts';
import type { ResultShape } from '../../../club/result-shape.ts';
import type { Outcome } from '../../../core/match.ts';
import { placesBy, soleWinner } from '../../../core/places.ts';
import { placeField, RESULT_CELL, SCORES, SET_FIELDS, scoreField } from '../fields.ts';
import { ANY_COUNT, parseCount } from '../numbers.ts';
import type { ImportJob } from './job.ts';
import { isFilled, readScores, scoresInCell } from './read-scores.ts';
import { DRAW, readClaims, sideLabel, type WinnerClaim } from './read-winner.ts';
import type { PlannedRow } from './row.ts';
import type { WrittenSide } from './written-side.ts';

export interface WrittenOutcome {
  outcome: Outcome;
  /** Whether the file says who won, or leaves that to the scores. */
  givesPlaces: boolean;
}

const RESULT_FIELDS = ['Winner', 'Forfeit', SCORES, RESULT_CELL, ...SET_FIELDS];

/** Null when the file gives none. */
function readPlaces(sides: readonly WrittenSide[]): number[] | null {
  if (!sides.some(({ row, number }) => isFilled(row, placeField(number)))) return null;
  const parse: typeof parseCount = (text, bounds) =>
    parseCount(text.replace(/(?<=\d)(st|nd|rd|th|e|er|位|\.)$/i, ''), bounds);
  // Partners who have a row each may be placed 1, 1, 3, 3.
  const max = sides.reduce((count, { rows }) => count + (rows?.length ?? 1), 0);
  const places = sides.map(({ row, number }) => {
    const field = placeField(number);
    return row.count(field, { min: 1, max }, parse) ?? row.fail(field, 'missing') ?? 0;
  });
  return placesBy(places, (a, b) => a - b);
}

/** Null unless the cells leave one winner, or a draw. */
function claimedPlaces(claims: readonly WinnerClaim[], count: number): number[] | null {
  const sides = Array.from({ length: count }, (_, side) => side);
  const unbeaten = sides.filter((side) => !claims.some((one) => one.side === side && !one.won));
  const winner =
    claims.find(({ won }) => won)?.side ?? (unbeaten.length === 1 ? unbeaten[0] : undefined);
  if (winner === undefined || claims.length === 0) return null;
  return sides.map((side) => (side === winner || winner === DRAW ? 1 : 2));
}

/** People write "Aino beat Ben 37-50" too. Below the target, the loser can really have been ahead. */
function winnerFirst(sets: number[][], winner: number | null, { target }: ResultShape): number[][] {
  const [[first = 0, second = 0] = [], more] = sets;
  const isTurned =
    winner !== null && sets[0]?.length === 2 && soleWinner(placesFrom(sets)) === 1 - winner;
  const isSure = more !== undefined || Math.max(first, second) >= (target ?? 0);
  return isTurned && isSure ? sets.map((set) => set.toReversed()) : sets;
}

/** Where both sides of a match have a row, each may say what the other scored. */
function checkMirrors(job: ImportJob, sides: readonly WrittenSide[], { scores }: Outcome): void {
  for (const [side, { row, number, setRows }] of sides.length === 2 ? sides.entries() : []) {
    const other = sides[1 - side];
    if (number !== 1 || other?.number !== 1 || setRows) continue;
    const said = parseCount(row.text(scoreField(2)), ANY_COUNT);
    if (said !== null && said !== scores[1 - side]) {
      row.fail(scoreField(2), 'opponentDiffers', other.row.source.line);
    }
    const cell = scoresInCell(job, row);
    if (cell && `${totalsOf(cell.sets).sort()}` !== `${scores.toSorted()}`) {
      row.fail(cell.fields[0] ?? null, 'opponentDiffers', other.row.source.line);
    }
  }
}

/** Whether nothing has been filled in yet, as in a list of matches to come. */
function isBlank(row: PlannedRow, sides: readonly WrittenSide[]): boolean {
  const ownFields = ({ number }: WrittenSide): string[] =>
    ['Score', 'Sets', 'Place'].map((field) => `${field} ${number}`);
  return (
    !RESULT_FIELDS.some((field) => [row, ...row.parts].some((one) => isFilled(one, field))) &&
    !sides.some((side) => ownFields(side).some((field) => isFilled(side.row, field)))
  );
}

/**
 * Places follow from the scores unless the file gives them, and whatever else it says about the
 * winner has to agree. Undefined for a match that has no result.
 */
export function readOutcome(
  job: ImportJob,
  row: PlannedRow,
  sides: readonly WrittenSide[],
  shape: ResultShape,
): WrittenOutcome | undefined {
  const { layout } = job.options;
  const isRanked = layout.shape === 'winners';
  if (isRanked ? sides.every(({ players }) => players.length === 0) : isBlank(row, sides)) {
    return undefined;
  }
  const written = readScores(job, row, sides, shape);
  const claims = readClaims(job, row, sides);
  const claimed = claimedPlaces(claims, sides.length);
  const isDrawn = claims.some(({ side }) => side === DRAW);
  const ranked = isRanked && !isDrawn ? placesBy(sides, (a, b) => a.number - b.number) : null;
  const given = readPlaces(sides) ?? ranked;

  // Under two sides' own headers the order of the scores is plain. Beside a winner it is not.
  const isLoose = (isRanked || layout.shape === 'rows') && scoresInCell(job, sides[0]?.row ?? row);
  const sets = isLoose ? winnerFirst(written, soleWinner(given ?? claimed ?? []), shape) : written;
  const places = given ?? (sets.length > 0 ? placesFrom(sets) : claimed);
  if (!places && row.isSound) row.fail(null, 'noWinner');
  const outcome = {
    places: places ?? [],
    scores: totalsOf(sets),
    ...(sets.length > 1 && { sets }),
  };

  const winner = soleWinner(outcome.places) ?? DRAW;
  for (const { row: own, field, side, won } of row.isSound ? claims : []) {
    if ((side === winner) === won) continue;
    const code = given || sets.length > 0 ? 'wrongWinner' : 'twoWinners';
    own.fail(field, code, sideLabel(job, sides[winner]));
  }
  if (row.isSound && layout.shape === 'rows') {
    checkMirrors(job, sides, outcome);
    const firsts = given?.filter((place) => place === 1).length ?? 0;
    if (sets.length === 0 && firsts > 1 && firsts < sides.length) {
      row.failUnlessConfirmed('score', { code: 'severalFirst', column: null, details: [] });
    }
  }
  return { outcome, givesPlaces: given !== null || claimed !== null };
}
