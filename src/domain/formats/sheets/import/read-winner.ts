import { nameKey } from '../../../core/names.ts';
import { sideKey } from '../../../core/teams.ts';
import { sampleOf, valuesIn } from '../cell-kinds.ts';
import { RESULT_CELL, SCORES, sideField, wordKey } from '../fields.ts';
import { readLetter } from '../result-letters.ts';
import { parseScoreCell } from '../score-cell.ts';
import { TIE, WON_LOST, YES_NO } from '../words.ts';
import type { ImportJob } from './job.ts';
import { isFilled } from './read-scores.ts';
import type { PlannedRow } from './row.ts';
import type { WrittenSide } from './written-side.ts';

/** What one cell says about who won. */
export interface WinnerClaim {
  row: PlannedRow;
  field: string;
  /** The side that it is about, or `DRAW`. */
  side: number;
  /** False where it says only that this side lost. */
  won: boolean;
}

export const DRAW = -1;

/** How a message or the preview names a side. */
export function sideLabel({ options }: ImportJob, side: WrittenSide | undefined): string {
  if (!side) return TIE.write('tie');
  const { own, shape } = options.layout;
  const named = own?.sideNames[side.number - 1];
  return named ?? (shape === 'matches' ? sideField(side.number) : side.players.join(' & '));
}

/** "Home", "H" or "B" for the side under "Home team" or "Player B", unless that fits both. */
function byHeader({ table }: ImportJob, word: string, sides: readonly WrittenSide[]): number {
  const fits = sides.map(({ row, field }) => {
    const header = table.header?.cells[row.column(field) ?? -1] ?? '';
    const words = header.split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u).map(wordKey);
    const whole = wordKey(header);
    return words.includes(word) || (word !== '' && whole.startsWith(word));
  });
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) : -1;
}

/** The side that a cell names, or `DRAW`. */
function findWinner(job: ImportJob, text: string, sides: readonly WrittenSide[]): number | null {
  const [word, name] = [wordKey(text), nameKey(text)];
  const { own, shape } = job.options.layout;
  const numbered = sides.findIndex(({ number }) =>
    own
      ? [word, `${word}s`].includes(wordKey(own.sideNames[number - 1] ?? '?'))
      : shape !== 'rows' && word.replace(/^(side|team|player|p|t)/, '') === `${number}`,
  );
  if (numbered >= 0) return numbered;
  const byName = sides.findIndex((side) =>
    [side.name ?? '', ...side.players].map(nameKey).includes(name),
  );
  if (byName >= 0) return byName;
  if (TIE.read(text)) return DRAW;
  const lineup = sideKey(
    text.split(/[&＆/／+＋,;、]|\s(?:and|ja|et|und)\s/).map((one) => one.trim()),
  );
  const byPlayers = sides.findIndex(
    ({ players, row, field }) => sideKey(players) === lineup || nameKey(row.text(field)) === name,
  );
  const found = byPlayers >= 0 || own || shape === 'rows' ? byPlayers : byHeader(job, word, sides);
  return found >= 0 ? found : null;
}

/** "W" or "L" is about the side whose row it is, or else about the first. */
function claimIn(
  job: ImportJob,
  { row, field, side }: Omit<WinnerClaim, 'won'>,
  sides: readonly WrittenSide[],
): WinnerClaim[] {
  const parse = (text: string): WinnerClaim | null => {
    const named = findWinner(job, text, sides);
    if (named !== null) return { row, field, side: named, won: true };
    const column =
      text.length === 1 ? valuesIn(sampleOf(job.table.rows), row.column(field) ?? -1) : [];
    const letter = readLetter(text, column);
    if (letter === 'tie') return { row, field, side: DRAW, won: true };
    const flag = job.options.layout.shape === 'rows' ? YES_NO.read(text) : undefined;
    const result = field === RESULT_CELL ? (WON_LOST.read(text) ?? letter ?? flag) : undefined;
    return result ? { row, field, side, won: result === 'won' || result === 'yes' } : null;
  };
  const write = (claim: WinnerClaim): string =>
    claim.won ? sideLabel(job, sides[claim.side]) : row.text(field);
  const known = [...sides, undefined].map((one) => sideLabel(job, one));
  const claim = row.read(field, parse, write, 'badWinner', ...known);
  return claim ? [claim] : [];
}

/** All that a match's cells say about who won, apart from its scores and places. */
export function readClaims(
  job: ImportJob,
  row: PlannedRow,
  sides: readonly WrittenSide[],
): WinnerClaim[] {
  const isGrouped = job.options.layout.shape === 'rows';
  const holders = sides.flatMap(({ row: own, number, setRows }, side) =>
    (isGrouped ? number === 1 && !setRows : side === 0) ? { row: own, side } : [],
  );
  const claims = holders.flatMap(({ row: own, side }) =>
    ['Winner', RESULT_CELL, SCORES].flatMap((field) => {
      const text = own.text(field);
      const isDraw = isFilled(own, field) && TIE.read(text);
      const isWords = field === 'Winner' || (field === RESULT_CELL && !parseScoreCell(text));
      return isDraw || (isWords && isFilled(own, field))
        ? claimIn(job, { row: own, field, side }, sides)
        : [];
    }),
  );
  const isDrawn =
    isFilled(row, 'Draw') && (TIE.read(row.text('Draw')) ?? row.word('Draw', YES_NO)) !== 'no';
  return isDrawn ? [...claims, { row, field: 'Draw', side: DRAW, won: true }] : claims;
}
