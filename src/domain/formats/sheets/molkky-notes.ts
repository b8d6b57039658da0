// The app MolkkyNotes exports a match as some lines such as `date:`, a header, and then a row for
// each team in each set. Nothing numbers the sets or says who won.
import { groupBy, sumBy } from 'es-toolkit';
import { placesBy } from '../../core/places.ts';
import type { CsvRow } from './csv.ts';

const OWN_HEADER = ['Team', 'Players', 'Points', 'Zeros', 'Penalties'];
const ADDED_HEADER = ['Date', 'Match number', 'Set', 'Place'];
const TEAM = /^team\d+$/;

interface NotedMatch {
  date: string;
  goal: number;
  rows: CsvRow[];
}

const cellAt = ({ cells }: CsvRow, column: number): string => cells[column]?.trim() ?? '';

function isHeader(row: CsvRow): boolean {
  return OWN_HEADER.every((title, column) => cellAt(row, column) === title);
}

/** Several files can be pasted one after another. */
function matchesIn(all: readonly CsvRow[]): NotedMatch[] {
  const matches: NotedMatch[] = [];
  let notes = new Map<string, string>();
  for (const row of all) {
    if (cellAt(row, 0).endsWith(':')) {
      notes.set(cellAt(row, 0), cellAt(row, 1));
    } else if (isHeader(row)) {
      const date = notes.get('date:') ?? '';
      matches.push({ date, goal: Number(notes.get('goal:') ?? 50), rows: [] });
      notes = new Map();
    } else {
      matches.at(-1)?.rows.push(row);
    }
  }
  return matches;
}

function rowsOf({ date, goal, rows }: NotedMatch, number: number): CsvRow[] {
  const teams = Object.values(groupBy(rows, (row) => ` ${cellAt(row, 0)}`));
  // As MolkkyNotes ranks them: by points, sets won, fewest misses and fewest falls.
  const figures = teams.map((sets) => {
    const total = (column: number): number => sumBy(sets, (set) => Number(cellAt(set, column)));
    const won = sets.filter((set) => Number(cellAt(set, 2)) === goal).length;
    return [-total(2), -won, total(3), total(4)];
  });
  const places = placesBy(
    figures,
    (a, b) => a.map((one, at) => one - (b[at] ?? 0)).find(Boolean) ?? 0,
  );
  return teams
    .flatMap((sets, team) => {
      // A team may change its players between sets.
      const names = sets.flatMap((set) => cellAt(set, 1).split(/\s*;\s*/));
      const players = [...new Set(names)].join('; ');
      return sets.map((row, set) => ({
        line: row.line,
        cells: [
          ...OWN_HEADER.map((_, column) => (column === 1 ? players : cellAt(row, column))),
          ...[date, number, set + 1, places[team]].map(String),
        ],
      }));
    })
    .sort((a, b) => a.line - b.line);
}

/** A header and a row for each side and set, with the date and places in place of the throws. */
export function fromMolkkyNotes(all: readonly CsvRow[]): CsvRow[] | null {
  const at = all.slice(0, 40).findIndex(isHeader);
  const [header, first] = at < 0 ? [] : all.slice(at, at + 2);
  if (!header || !first || !TEAM.test(cellAt(first, 0))) return null;
  return [
    { line: header.line, cells: [...OWN_HEADER, ...ADDED_HEADER] },
    ...matchesIn(all).flatMap((match, index) => rowsOf(match, index + 1)),
  ];
}
