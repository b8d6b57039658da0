import { sum } from 'es-toolkit';
import { placesFrom, totalsOf } from '../../../club/result-draft.ts';
import type { ResultShape } from '../../../club/result-shape.ts';
import type { Outcome } from '../../../core/match.ts';
import { nameKey } from '../../../core/names.ts';
import { placesBy, soleWinner } from '../../../core/places.ts';
import { sideKey } from '../../../core/teams.ts';
import { placeField, scoreField, setsField, sideField, wordKey } from '../fields.ts';
import { parseLineup } from '../lineup.ts';
import { parseCount } from '../numbers.ts';
import { TIE } from '../words.ts';
import type { PlannedRow } from './row.ts';
import type { WrittenTeam } from './teams.ts';

/** With its number in the file, where a side before it may have been left blank. */
export interface WrittenSide extends WrittenTeam {
  number: number;
}

/** "50 | 32 | 50", or with spaces, slashes or dashes between. */
function parseSets(text: string, { maxSets, maxScore }: ResultShape): number[] | null {
  const sets = text
    .split(/\s*[|/;+–-]\s*|,?\s+/)
    .map((set) => parseCount(set, { min: 0, max: maxScore }));
  return sets.length <= maxSets && sets.every((set) => set !== null) ? sets : null;
}

/** For each set, every side's score. A match without sets has one. */
function readSets(row: PlannedRow, sides: readonly WrittenSide[], shape: ResultShape): number[][] {
  const bounds = { min: 0, max: shape.maxScore * shape.maxSets };
  const bySide = sides.map(({ number }) => {
    const [score, field] = [row.count(scoreField(number), bounds), setsField(number)];
    const parse = (text: string): number[] | null => parseSets(text, shape);
    const sets = row.read(field, parse, (read) => read.join(' | '), 'badSets');
    const total = sets ? sum(sets) : score;
    if (total === undefined) row.fail(row.fieldAmong(scoreField(number), field), 'missing');
    else if (total !== (score ?? total)) row.fail(scoreField(number), 'setTotal', total);
    return sets ?? [score ?? 0];
  });
  const [first = []] = bySide;
  const uneven = sides.find((_, side) => bySide[side]?.length !== first.length);
  if (uneven) row.fail(setsField(uneven.number), 'badSets');
  return first.map((_, set) => bySide.map((scores) => scores[set] ?? 0));
}

export function givesPlaces(row: PlannedRow): boolean {
  return row.text('Winner') !== '' || row.text(placeField(1)) !== '';
}

/** Null when the row gives none. */
function readPlaces(row: PlannedRow, sides: readonly WrittenSide[]): number[] | null {
  if (sides.every(({ number }) => row.text(placeField(number)) === '')) return null;
  const places = sides.map(({ number }) => {
    const field = placeField(number);
    return row.count(field, { min: 1, max: sides.length }) ?? row.fail(field, 'missing') ?? 0;
  });
  return placesBy(places, (a, b) => a - b);
}

/** The side that a Winner cell names; -1 for a tie. */
function findWinner(
  text: string,
  sides: readonly WrittenSide[],
  sideNames: readonly string[] | undefined,
): number | null {
  const [word, name] = [wordKey(text), nameKey(text)];
  const named = sides.findIndex(({ number }) =>
    sideNames
      ? [word, `${word}s`].includes(wordKey(sideNames[number - 1] ?? '?'))
      : word.replace(/^(side|team|player)/, '') === `${number}`,
  );
  if (named >= 0) return named;
  const lineup = sideKey(parseLineup(text).players);
  const byPlayers = sides.findIndex(
    (side) =>
      [side.name ?? '', ...side.players].map(nameKey).includes(name) ||
      sideKey(side.players) === lineup,
  );
  if (byPlayers >= 0) return byPlayers;
  return TIE.read(text) ? -1 : null;
}

/** Places follow from the scores unless the row gives them. Its Winner has to agree. */
export function readOutcome(
  row: PlannedRow,
  sides: readonly WrittenSide[],
  shape: ResultShape,
  sideNames: readonly string[] | undefined,
): Outcome {
  const call = (side: number): string => {
    const number = sides[side]?.number;
    return number ? (sideNames?.[number - 1] ?? sideField(number)) : TIE.write('tie');
  };
  const sets = readSets(row, sides, shape);
  const places = readPlaces(row, sides) ?? placesFrom(sets);
  const find = (text: string): number | null => findWinner(text, sides, sideNames);
  const claimed = row.read(
    'Winner',
    find,
    call,
    'badWinner',
    ...sides.map((_, side) => call(side)),
    call(-1),
  );
  if (row.isSound) {
    const winner = soleWinner(places) ?? -1;
    if (claimed !== undefined && claimed !== winner)
      row.fail('Winner', 'wrongWinner', call(winner));
  }
  return { places, scores: totalsOf(sets), ...(sets.length > 1 && { sets }) };
}
