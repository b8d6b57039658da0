import { nameKey } from '../../../core/names.ts';
import { vocabulary } from '../fields.ts';
import type { SheetLayout } from '../layouts.ts';
import { mapColumns, recognise } from './mapping.ts';
import type { ParsedSheet } from './parsed-sheet.ts';

/** What a header says of the rows under it. */
const signOf = vocabulary([
  [
    'meeting',
    'partner|partners|opponent|opponents|versus|vs|winner|loser|round|rnd|table|court|match|match id|game id|game no|game number|week|pari|vastustaja|voittaja|kierros|pöytä|kenttä|ottelu|partenaire|adversaire|vainqueur|tour|ronde|gegner|sieger|runde|tisch|対戦相手|勝者|回戦|試合',
  ],
  [
    'result',
    'score|scores|points|pts|points for|points against|result|outcome|won|win|pisteet|tulos|résultat|punkte|ergebnis|得点|点数|結果|勝敗',
  ],
  ['career', 'games|wins|win rate|elo|elo rating|rating|starting rating|seed|seeding|member since'],
] as const);

/** Whether a third of the rows name somebody again, with something else beside the name. */
function repeatsNames({ header, rows }: ParsedSheet, layout: SheetLayout): boolean {
  const columns = mapColumns(layout, header?.cells ?? []);
  // The rankings have a row for each of a player's games, and entrants one for each event.
  const naming = columns.flatMap((id, column) =>
    /^(Name|First name|Team|Player \d|Event|Fifty ID)$/.test(id ?? '') ||
    (id === 'Game' && columns.includes('Games'))
      ? column
      : [],
  );
  const sample = rows.slice(0, 2_000).map(({ cells }) => cells.map(nameKey));
  const names = sample.map((cells) => naming.map((column) => cells[column] ?? '').join(''));
  const lines = new Set(sample.filter((_, row) => names[row]).map((cells) => cells.join()));
  return (lines.size - new Set(names.filter(Boolean)).size) * 3 >= Math.max(lines.size, 4);
}

export interface LayoutGuess {
  layout: SheetLayout | undefined;
  /** It holds results, but not as a row for each match with its sides and their scores. */
  oddResults: boolean;
}

/** Results that have a row for each player have a Name column too, and are no list of players. */
export function guessLayout(table: ParsedSheet, layouts: readonly SheetLayout[]): LayoutGuess {
  const header = table.header?.cells ?? [];
  const { layout } = recognise(layouts, header);
  if (!layout || layout.kind === 'matches' || mapColumns(layout, header).includes('Format')) {
    return { layout, oddResults: false };
  }
  const signs = new Set(header.map(signOf));
  const oddResults =
    signs.has('meeting') ||
    (signs.has('result') && !signs.has('career')) ||
    repeatsNames(table, layout);
  return { layout: oddResults ? layouts.find(({ id }) => id === 'matches') : layout, oddResults };
}
