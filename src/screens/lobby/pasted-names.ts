import { LIMITS } from '../../domain/core/limits.ts';
import { readEntrantText } from '../../domain/formats/sheets/import/entrant-text.ts';
import { textColumns } from '../../domain/formats/sheets/import/fit-columns.ts';

const ANY_SIZE = { min: 1, max: LIMITS.playersPerSide };

/** The people in a pasted list. Of several columns that could be names, the first is offered. */
export function pastedNames(text: string): string[] {
  const { listed, list, table } = readEntrantText({ text, picked: [] }, { size: ANY_SIZE });
  if (list) return listed.flatMap(({ players }) => players);
  const [column = 0] = textColumns(table);
  return table.rows.flatMap(({ cells }) => cells[column]?.trim() || []);
}
