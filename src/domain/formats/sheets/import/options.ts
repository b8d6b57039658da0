import { pickBy } from 'es-toolkit';
import { type ImportLog, inForce, type SheetReading } from '../../../records/import-log.ts';
import { DATE_ORDERS, type DateOrder } from '../dates.ts';
import type { SheetLayout } from '../sheet-layout.ts';
import { suggestColumns } from './fit-columns.ts';
import { guessLayout, type ReadingDoubt } from './guess-layout.ts';
import type { ColumnMapping } from './mapping.ts';
import { headerKey, type ParsedSheet } from './parsed-sheet.ts';
import type { ImportAnswers } from './questions.ts';
import type { PlayerResolverOptions } from './resolve-players.ts';

/** Of four players: 1 and 2 against 3 and 4, or 1 and 3 against 2 and 4. */
export const PAIRINGS = ['inOrder', 'alternating'] as const;

export type Pairing = (typeof PAIRINGS)[number];

/** All that the user can choose in the preview. */
export interface ImportChoices extends PlayerResolverOptions {
  layout: SheetLayout;
  columns: ColumnMapping;
  /** The game of the rows that name none. */
  game: string;
  /** The day, since 1970, of the rows that have no date. */
  day: number;
  /** Whether a blank date is that of the row above. Null to infer it. */
  fillsDates: boolean | null;
  /** Null to infer it. */
  order: DateOrder | null;
  pairing: Pairing;
  /** By a pair question's key: whether such a cell is several people. */
  pairs: ReadonlyMap<string, boolean>;
  /** The winner's score where only the loser's is given. Null for the game's target. */
  winningScore: number | null;
  /** The tournament that matches or entrants go into; '' for none. */
  tournament: string;
  /** Only the rows with this in their Event column; '' for all. */
  event: string;
  answers: ImportAnswers;
}

export interface ImportOptions extends ImportChoices {
  /** Nothing can be imported until the user has settled it. */
  doubt: ReadingDoubt | null;
  /** What the next file with this header is read by. Null while the user has chosen none of it. */
  reading: SheetReading | null;
  /** Whether an earlier import's choices are in use. */
  isRemembered: boolean;
}

const defined = <Fields extends object>(fields: Fields): Partial<Fields> =>
  pickBy(fields as Record<string, unknown>, (value) => value != null) as Partial<Fields>;

function choicesIn(reading: SheetReading, layouts: readonly SheetLayout[]): Partial<ImportChoices> {
  const { columns, game, fillsDates, winningScore } = reading;
  const layout = layouts.find(({ id }) => id === reading.layout);
  return defined({
    ...(layout && { layout, columns }),
    ...{ game, fillsDates, winningScore },
    order: DATE_ORDERS.find((order) => order === reading.order),
    pairing: PAIRINGS.find((pairing) => pairing === reading.pairing),
    pairs: reading.pairs && new Map(reading.pairs),
  });
}

function readingOf(header: string, chosen: Partial<ImportChoices>): SheetReading | null {
  const { layout, columns, game, fillsDates, order, pairing, pairs, winningScore } = chosen;
  const kept = defined({
    ...{ layout: layout?.id, columns: columns && [...columns], pairs: pairs && [...pairs] },
    ...{ game, fillsDates, order, pairing, winningScore },
  }) as Omit<SheetReading, 'header'>;
  return Object.keys(kept).length > 0 ? { header, ...kept } : null;
}

export interface OptionsContext extends Pick<ImportChoices, 'game' | 'day'> {
  layouts: readonly SheetLayout[];
  imports: readonly ImportLog[];
}

/**
 * What the user has chosen, over what they chose for the last file with this header, over what the
 * file suggests. Null while the kind of file is not known.
 */
export function optionsFor(
  table: ParsedSheet,
  picked: Partial<ImportChoices>,
  { layouts, imports, game, day }: OptionsContext,
): ImportOptions | null {
  const header = headerKey(table);
  const last = inForce(imports).findLast(({ reading }) => reading?.header === header)?.reading;
  const remembered = last ? choicesIn(last, layouts) : {};
  if (picked.layout && picked.layout !== remembered.layout) remembered.columns = undefined;
  const chosen = { ...defined(remembered), ...defined(picked) };

  // Somebody who came from a tournament with a list of names wants them entered.
  const likely = layouts.toSorted((a, b) =>
    chosen.tournament ? Number(b.kind === 'entrants') - Number(a.kind === 'entrants') : 0,
  );
  const guess = chosen.layout ? undefined : guessLayout(table, likely);
  const layout = chosen.layout ?? guess?.layout;
  if (!layout) return null;
  const isSure = guess && guess.doubt?.code !== 'shape';
  const columns = chosen.columns ?? (isSure ? guess.columns : suggestColumns(layout, table));
  const hasSeats = table.header?.cells.some((cell) => /^seat/i.test(cell.trim()));
  return {
    ...{ game, day, fillsDates: null, order: null, winningScore: null },
    ...{ tournament: '', event: '', createPlayers: true },
    ...{ choices: new Map(), answers: new Map(), pairs: new Map() },
    // Partners sit across a table from each other.
    pairing: hasSeats ? 'alternating' : 'inOrder',
    ...chosen,
    layout,
    columns,
    doubt: guess?.doubt ?? null,
    reading:
      layout.kind === 'matches'
        ? readingOf(header, { ...chosen, ...(chosen.layout && { columns }) })
        : null,
    isRemembered: last !== undefined,
  };
}
