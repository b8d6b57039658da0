import { canonicalJson } from '../../core/content.ts';
import type { RulesLookup } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Result, refuse } from '../../core/result.ts';
import { parseTournament } from '../../records/schemas/tournament.ts';
import { type Unreadable, withFormatVersion } from '../../records/version.ts';
import type { Tournament } from '../../tournaments/tournament.ts';
import { upTo } from './fields.ts';

/**
 * Pairings and withdrawals fit no columns, so an export carries the whole log as JSON. Each cell
 * is in brackets, which keeps a spreadsheet from trimming it or working it out.
 */
export function makeLogCells(log: Tournament): string[] {
  const text = [...canonicalJson(withFormatVersion(log))];
  // By code point, each of which may count as two.
  const length = Math.floor(LIMITS.cellLength / 2) - 1;
  return upTo(Math.ceil(text.length / length)).map(
    (part) => `(${text.slice((part - 1) * length, part * length).join('')})`,
  );
}

export function parseLogCells(
  cells: readonly string[],
  rulesFor: RulesLookup,
): Result<Tournament, Unreadable> {
  try {
    return parseTournament(JSON.parse(cells.map((cell) => cell.slice(1, -1)).join('')), rulesFor);
  } catch {
    return refuse('damaged');
  }
}
