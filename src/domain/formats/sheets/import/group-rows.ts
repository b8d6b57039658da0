// Finds which rows are one match, in a file with a row for each player or side.
import { groupBy } from 'es-toolkit';
import { nameKey } from '../../../core/names.ts';
import { addTo } from '../../../records/import-sources.ts';
import { RESULT_CELL, SCORES, scoreField, sideField } from '../fields.ts';
import { ANY_COUNT, parseCount } from '../numbers.ts';
import { parseScoreCell } from '../score-cell.ts';
import { WON_LOST } from '../words.ts';
import { GROUP_FIELDS } from './fill-down.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { PlannedRow } from './row.ts';

const [PLAYER, OPPONENT] = [sideField(1), sideField(2)];
const NAME_FIELDS = [PLAYER, 'Partner', 'Team', OPPONENT, 'Opponent 2'];

const namesOf = (row: PlannedRow, ...fields: string[]): string =>
  `${fields.flatMap((field) => nameKey(row.text(field)) || []).sort()}`;

const ownField = (row: PlannedRow): string => (row.text(PLAYER) ? PLAYER : 'Team');
const ownSide = (row: PlannedRow): string => namesOf(row, ownField(row), 'Partner');
const otherSide = (row: PlannedRow): string => namesOf(row, OPPONENT, 'Opponent 2');

/** No two rows of one match have the same. */
const entryOf = (row: PlannedRow): string => `${namesOf(row, ownField(row))} ${row.text('Set')}`;

function keyOf(row: PlannedRow): string {
  const meeting = otherSide(row) && `${[ownSide(row), otherSide(row)].sort()}`;
  // Each row may have been stamped with the moment at which it was entered.
  const ignoresTime = Boolean(meeting || row.text('Match') || row.text('Table'));
  const parts = GROUP_FIELDS.map((field) => {
    const text = `${parseCount(row.text(field), ANY_COUNT) ?? row.text(field)}`;
    if (!ignoresTime) return text;
    return field === 'Time' ? '' : text.replace(/[T ]\d\d?:\d\d.*/, '');
  });
  // A partner's own row names the opponents too, but a team's name may stand for them.
  return nameKey(
    [...parts, row.text('Team') && row.text(PLAYER) && row.text('Match') ? '' : meeting].join('|'),
  );
}

/** Who won and both scores, as far as the row says. Equal for the two rows of one match. */
function claimOf(row: PlannedRow): string {
  const [together] = parseScoreCell(row.text(SCORES) || row.text(RESULT_CELL)) ?? [];
  const [own, other] =
    together ?? [1, 2].map((side) => parseCount(row.text(scoreField(side)), ANY_COUNT));
  const hasScores = own != null && other != null;
  const result = WON_LOST.read(row.text(RESULT_CELL));
  const won = result ? result === 'won' : hasScores && own !== other ? own > other : undefined;
  const winner = won === undefined ? '' : won ? ownSide(row) : otherSide(row);
  return hasScores ? `${winner} ${Math.min(own, other)}-${Math.max(own, other)}` : winner;
}

/** Whether most rows that name an opponent have that opponent's own row, saying the same. */
function isMirrored(groups: Iterable<PlannedRow[]>): boolean {
  let lead = 0;
  for (const rows of groups) {
    const said = new Set(rows.map((row) => `${ownSide(row)} ${claimOf(row)}`));
    for (const row of rows) lead += said.has(`${otherSide(row)} ${claimOf(row)}`) ? 1 : -1;
  }
  return lead > 0;
}

/** Two who meet twice in a day have two rows each: the first of each go together. */
function byTurns(rows: readonly PlannedRow[]): PlannedRow[][] {
  const [matches, counts]: [PlannedRow[][], Map<string, number>] = [[], new Map()];
  for (const row of rows) {
    const count = counts.get(entryOf(row)) ?? 0;
    counts.set(entryOf(row), count + 1);
    matches[count] ??= [];
    matches[count].push(row);
  }
  return matches;
}

/** Where most matches have one row, two that say the same from both sides are still one match. */
function byTwins(rows: readonly PlannedRow[]): PlannedRow[][] {
  return Object.values(groupBy(rows, (row) => ` ${claimOf(row)}`))
    .flatMap(byTurns)
    .flatMap((twins) => {
      const [first, second] = twins;
      const isSure = !first || !second || /\d-\d+$/.test(claimOf(first));
      const isOne = isSure || first.ask('oneMatch', true, { name: `${second.source.line}` });
      return isOne ? [twins] : twins.map((row) => [row]);
    });
}

/**
 * Rows with one number that stand apart are one match in a file that is sorted by name, and several
 * where the numbering starts again each evening.
 */
function byRuns(rows: PlannedRow[], positionOf: ReadonlyMap<PlannedRow, number>): PlannedRow[][] {
  const runs: PlannedRow[][] = [];
  let next = -1;
  for (const row of rows) {
    if (positionOf.get(row) === next) runs.at(-1)?.push(row);
    else runs.push([row]);
    next = (positionOf.get(row) ?? 0) + 1;
  }
  const sideOf = (row: PlannedRow): string => row.text('Team') || ownSide(row);
  const areWhole = runs.every((run) => new Set(run.map(sideOf)).size > 1);
  if (runs.length === 1 || !areWhole) return [rows];
  if (new Set(rows.map(entryOf)).size < rows.length) return runs;
  const [, [second] = []] = runs;
  return rows[0]?.ask('oneMatch', false, { name: `${second?.source.line}` }) ? [rows] : runs;
}

/** Makes the first row of each match stand for the others. Rows that have failed fail their match. */
export function* groupRows(all: readonly PlannedRow[]): SlicedWork<void> {
  const groups = new Map<string, PlannedRow[]>();
  const positionOf = new Map<PlannedRow, number>();
  for (const row of all) {
    yield;
    if (row.skipped) continue;
    positionOf.set(row, positionOf.size);
    addTo(groups, keyOf(row), row);
  }
  const namesOpponents = ([first]: PlannedRow[]): boolean =>
    first !== undefined && otherSide(first) !== '' && !first.text('Team');
  const mirrored = isMirrored([...groups.values()].filter(namesOpponents));
  for (const rows of groups.values()) {
    yield;
    const meetings = (): PlannedRow[][] => (mirrored ? byTurns(rows) : byTwins(rows));
    for (const [first, ...others] of namesOpponents(rows) ? meetings() : byRuns(rows, positionOf)) {
      first?.adopt(others);
    }
  }
}

/** Somebody who sits out is listed at a table, or in a game, that is called Bye. */
export function sitsOut(row: PlannedRow): boolean {
  const names = NAME_FIELDS.map((field) => row.column(field));
  return row.source.cells.some((cell, column) => !names.includes(column) && row.isBye(cell.trim()));
}
