import { memoize, uniq } from 'es-toolkit';
import { searchKey } from '../../../club/search.ts';
import { scoreField, wordKey } from '../fields.ts';
import { LOSERS, SCORE, WINNERS } from '../header-words.ts';
import type { SheetLayout } from '../sheet-layout.ts';

/** For each column of the file, the id of the field that it holds; null for one that is not read. */
export type ColumnMapping = readonly (string | null)[];

/** Header words as a pattern for the `wordKey` of a header. */
const patternOf = (words: string): string => searchKey(words).replace(/[^\p{L}\p{N}|()]/gu, '');

/** Finds a field by the `wordKey` of a header. A field's own header comes before any alias. */
const finderFor = memoize(({ fields }: SheetLayout): ((key: string) => string | undefined) => {
  const own = new Map(fields.map(({ id, header = id }) => [wordKey(header), id]));
  const patterns = fields.flatMap(({ id, aliases }) =>
    aliases ? { id, pattern: new RegExp(`^(${patternOf(aliases)})$`) } : [],
  );
  return memoize(
    (key: string) => own.get(key) ?? patterns.find(({ pattern }) => pattern.test(key))?.id,
  );
});

const SCORE_OF = new RegExp(`^(${patternOf(SCORE)})(.+)$|^(.+?)(${patternOf(SCORE)})$`);
const PLACED = new RegExp(
  `^(of|du|des)?(${patternOf(`${WINNERS}|${LOSERS}|1st|2nd|first|second`)})(s|の|player|team|place)?$`,
);

/** "Green score" and "Yellow score" say what the sides are called, in "Green 1" too. */
function withEndsNamed(titles: readonly Title[]): Title[] {
  const ends = titles.flatMap(([key]) => {
    const [, , after, before = after] = SCORE_OF.exec(key) ?? [];
    return before ?? [];
  });
  // A winner and a loser are not just two sides.
  if (ends.length !== 2 || ends.some((end) => PLACED.test(end))) return [...titles];
  return titles.map(([key, turn]) => {
    const [end] = ends.filter((one) => key.startsWith(one) || key.endsWith(one));
    return [end ? key.replace(end, end === ends[0] ? 'home' : 'away') : key, turn];
  });
}

/** A header's key, and which of several equal ones it is, from 1; 0 where it is the only one. */
type Title = [key: string, turn: number];

function titlesOf(header: readonly string[]): Title[] {
  const keys = header.map(wordKey);
  return keys.map((key, column) => {
    const isRepeated = key !== '' && keys.indexOf(key) !== keys.lastIndexOf(key);
    return [key, isRepeated ? keys.slice(0, column + 1).filter((one) => one === key).length : 0];
  });
}

/** "Player, Score, Player, Score" is read as if it were numbered. */
function idsOf(layout: SheetLayout, titles: readonly Title[]): (string | null)[] {
  const find = finderFor(layout);
  const idOf = ([key, turn]: Title): string | null =>
    (turn && find(key + turn)) || find(key) || null;
  const plain = titles.map(idOf);
  const lacksScores =
    layout.shape === 'matches' && ![1, 2].every((side) => plain.includes(scoreField(side)));
  const read = lacksScores ? withEndsNamed(titles) : titles;
  const named = lacksScores ? read.map(idOf) : plain;
  // Programs log a player's id, which is a name where the file has no other.
  const ids = named.map((id, column) => {
    const [key = ''] = read[column] ?? [];
    const byId = !id && key.endsWith('id') ? find(key.slice(0, -2)) : undefined;
    return byId?.startsWith('Side') && layout.shape !== 'rows' && !named.includes(byId) ? byId : id;
  });
  // Each such score belongs to the side whose column comes in the same turn.
  const sides = uniq(ids.flatMap((id) => /^Side (\d+)/.exec(id ?? '')?.[1] ?? []));
  return ids.map((id, column) => {
    const side =
      id?.startsWith('Score ') && sides.length > 1 && sides[(titles[column]?.[1] ?? 0) - 1];
    return side ? scoreField(Number(side)) : id;
  });
}

/**
 * Of two columns that could hold one field, the one with the field's own header does. If that does
 * not settle it, neither does until the user says.
 */
export function mapColumns(layout: SheetLayout, header: readonly string[]): ColumnMapping {
  const ids = idsOf(layout, titlesOf(header));
  const isOwn = (column: number): boolean =>
    wordKey(headerFor(layout, ids[column] ?? '')) === wordKey(header[column] ?? '');
  return ids.map((id, column) => {
    if (!id || ids.indexOf(id) === ids.lastIndexOf(id)) return id;
    const own = ids.flatMap((other, at) => (other === id && isOwn(at) ? at : []));
    return own.length === 1 && own[0] === column ? id : null;
  });
}

/** A field has one column, so it leaves the one that had it. */
export function assignColumn(
  columns: ColumnMapping,
  column: number,
  field: string | null,
): ColumnMapping {
  return columns.map((id, at) => (at === column ? field : id === field ? null : id));
}

export function columnsWhere(columns: ColumnMapping, test: (id: string) => boolean): number[] {
  return columns.flatMap((id, column) => (id && test(id) ? column : []));
}

export function columnsById(columns: ColumnMapping): Map<string, number> {
  return new Map(columns.flatMap((id, column) => (id ? [[id, column]] : [])));
}

export function headerFor({ fields }: SheetLayout, id: string): string {
  return fields.find((field) => field.id === id)?.header ?? id;
}

/** The fields that a layout cannot do without, and lacks. */
export function missingFields({ needs }: SheetLayout, columns: ColumnMapping): string[] {
  return needs.flatMap((ids) => (ids.some((id) => columns.includes(id)) ? [] : ids.slice(0, 1)));
}

/** How well a layout knows a file's columns. Several sets count as one, as they make one score. */
export function ratingOf(layout: SheetLayout, columns: ColumnMapping): number {
  const known = new Set(columns.flatMap((id) => id?.replace(/^Set \d$/, 'Set') ?? [])).size;
  return missingFields(layout, columns).length > 0 ? known : known + 1;
}

/** How much a row looks like a header of any of these layouts; 0 for not at all. */
export function rateHeader(layouts: readonly SheetLayout[], cells: readonly string[]): number {
  // With the wrong separator a whole line is one cell, and with no line ends a whole file.
  const header = cells.slice(0, 300).map((cell) => (/[,;\t|]|.{60}/.test(cell) ? '' : cell));
  const hasValues = header.some((cell) => /^\s*[\d'"][^\p{L}]*$/u.test(cell));
  const titles = titlesOf(header.filter((cell) => /\p{L}/u.test(cell)));
  const ratings = layouts.map((layout) => {
    const ids = idsOf(layout, titles);
    if (!ids.some(Boolean)) return 0;
    const rating = ratingOf(layout, ids);
    // Somebody may be called Black, and "Red, 50, Blue, 37" has two words that could be headers.
    const isChance = rating < (hasValues ? 3 : 2) && missingFields(layout, ids).length > 0;
    return isChance ? 0 : rating;
  });
  return Math.max(0, ...ratings);
}

/** The columns for a side or a player past the last that a match can have, such as "Side 25". */
export function surplusColumns(
  layout: SheetLayout,
  header: readonly string[],
  used: ColumnMapping,
): number[] {
  const find = (text: string): string | undefined => finderFor(layout)(wordKey(text));
  const isPlayers = (text: string): boolean => /^(Side|Player) /.test(find(text) ?? '');
  return header.flatMap((text, column) =>
    !used[column] && !find(text) && isPlayers(text.replace(/\d+/g, '1')) ? column : [],
  );
}
