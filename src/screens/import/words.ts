import { doubtWords } from '../../components/doubt-words.ts';
import type { ParsedSheet } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { RowProblem } from '../../domain/formats/sheets/import/problems.ts';
import type { SheetLayout } from '../../domain/formats/sheets/sheet-layout.ts';
import { titleOf } from '../../games/registry.ts';
import { problemText, importText as t } from '../../i18n/sheets.ts';
import { tournamentText } from '../../i18n/tournaments.ts';
import type { FileRefusal } from '../../store/sheets/sheet-files.ts';

/** As a spreadsheet names it: 0 is A, and 26 is AA. */
export function columnLetter(column: number): string {
  const before = column < 26 ? '' : columnLetter(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

export function headerOf({ header }: ParsedSheet, column: number): string {
  return header?.cells[column]?.trim() ?? '';
}

export function layoutName({ kind, own }: SheetLayout): string {
  return own ? t.ownKind(titleOf(own.game.id)) : t.kinds[kind];
}

function causeOf({ code, details, refusal = 'gone', doubt }: RowProblem): string {
  if (code === 'doubted') return doubt ? doubtWords(doubt) : '';
  const cause = code === 'refused' ? tournamentText.problems[refusal] : problemText.rows[code];
  return typeof cause === 'string' ? cause : cause(details);
}

export function describeProblem(table: ParsedSheet, problem: RowProblem, line: number): string {
  const { column } = problem;
  const where =
    column === null
      ? problemText.where(line, null)
      : problemText.where(line, columnLetter(column), headerOf(table, column));
  return `${where} ${causeOf(problem)}`;
}

export function describeRefusal(refusal: FileRefusal): string {
  return refusal.code === 'openQuote'
    ? `${problemText.where(refusal.line, null)} ${problemText.openQuote}`
    : problemText.files[refusal.code];
}
