import { memoize } from 'es-toolkit';
import { vocabulary, wordKey } from '../fields.ts';
import type { SheetLayout } from '../layouts.ts';

/** For each column of the file, the id of the field that it holds; null for one that is not read. */
export type ColumnMapping = readonly (string | null)[];

const finderFor = memoize(({ fields }: SheetLayout): ((header: string) => string | undefined) =>
  vocabulary([
    ...fields.map(({ id, header = id }) => [id, header] as const),
    ...fields.map(({ id, aliases = '' }) => [id, aliases] as const),
  ]),
);

/**
 * Of two columns that could hold one field, the one with the field's own header does. If that does
 * not settle it, neither does until the user says.
 */
export function mapColumns(layout: SheetLayout, header: readonly string[]): ColumnMapping {
  const ids = header.map(finderFor(layout));
  const isOwn = (column: number): boolean =>
    layout.fields.some(
      (field) =>
        field.id === ids[column] &&
        wordKey(field.header ?? field.id) === wordKey(header[column] ?? ''),
    );
  return ids.map((id, column) => {
    if (!id || ids.indexOf(id) === ids.lastIndexOf(id)) return id ?? null;
    const own = ids.flatMap((other, at) => (other === id && isOwn(at) ? at : []));
    return own.length === 1 && own[0] === column ? id : null;
  });
}

/** The headers of the columns that a layout cannot do without, and lacks. */
export function missingColumns({ needs, fields }: SheetLayout, columns: ColumnMapping): string[] {
  return needs
    .filter((ids) => !ids.some((id) => columns.includes(id)))
    .map(([first]) => fields.find(({ id }) => id === first)?.header ?? first ?? '');
}

function ratingOf(layout: SheetLayout, header: readonly string[]): number {
  const ids = header.map((cell) => finderFor(layout)(cell) ?? null);
  const known = new Set(ids.filter(Boolean)).size;
  return missingColumns(layout, ids).length > 0 ? known : known + 1;
}

/** The layout that knows most of these headers; none, with a rating of 0, if no layout knows any. */
export function recognise(
  layouts: readonly SheetLayout[],
  cells: readonly string[],
): { layout: SheetLayout | undefined; rating: number } {
  // With the wrong separator a whole line is one cell, and with no line ends a whole file.
  const header = cells.slice(0, 300).map((cell) => (/[,;\t|]|.{60}/.test(cell) ? '' : cell));
  const ratings = layouts.map((layout) => ratingOf(layout, header));
  const rating = Math.max(0, ...ratings);
  return { layout: rating > 0 ? layouts[ratings.indexOf(rating)] : undefined, rating };
}

/** The columns for a side or a player past the last that a match can have, such as "Side 25". */
export function surplusColumns(
  layout: SheetLayout,
  header: readonly string[],
  used: ColumnMapping,
): number[] {
  const find = finderFor(layout);
  const isPlayers = (text: string): boolean => /^(Side|Player) /.test(find(text) ?? '');
  return header.flatMap((text, column) =>
    !used[column] && !find(text) && isPlayers(text.replace(/\d+/g, '1')) ? column : [],
  );
}
