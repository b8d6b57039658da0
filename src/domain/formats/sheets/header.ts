import { type CsvRow, DELIMITERS, type Delimiter, parseCsv } from './csv.ts';

/** How much a row looks like a header that is known; 0 for not at all. */
export type RateHeader = (cells: readonly string[]) => number;

/** The header is looked for among this many rows, and this many characters. */
const TOP_ROWS = 40;
const TOP_LENGTH = 500_000;

const SEP_LINE = /^"?sep=([,;\t|])"?[,;\t ]*(?=[\r\n]|$)/i;

export function filledWidth({ cells }: CsvRow): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

/** The position of the header among the rows. Whatever is above it is a title. */
export function findHeader(rows: readonly CsvRow[], rate: RateHeader): number {
  const top = rows.slice(0, TOP_ROWS);
  const ratings = top.map(({ cells }) => rate(cells));
  const best = Math.max(0, ...ratings);
  if (best === 0) {
    const widths = top.map(filledWidth);
    const widest = Math.max(0, ...widths);
    return widths.findIndex((width) => width * 2 > widest);
  }
  // A title such as "Players" is as good a header as the "Name" under it.
  const first = ratings.indexOf(best);
  return ratings[first + 1] === best ? first + 1 : first;
}

/** A known header counts most; then, how many rows are as wide as the header. */
function fitOf(rows: readonly CsvRow[], rate: RateHeader): number {
  const [header, ...body] = rows.slice(findHeader(rows, rate));
  if (!header) return 0;
  const [rating, width] = [rate(header.cells), header.cells.length];
  if (rating === 0 && width === 1) return 0;
  return rating * 2 * TOP_ROWS + 1 + body.filter(({ cells }) => cells.length === width).length;
}

/** The separator, and the text with any `sep=` line left blank, so that line numbers hold. */
export function findDelimiter(
  whole: string,
  rate: RateHeader,
): { delimiter: Delimiter; text: string } {
  const [line = '', named] = SEP_LINE.exec(whole) ?? [];
  // DOS programs end a file with Ctrl-Z.
  const text = whole.slice(line.length, whole.endsWith('\x1a') ? -1 : undefined);
  const top = text.slice(0, TOP_LENGTH);
  const fits = DELIMITERS.map((delimiter) =>
    delimiter === named ? Infinity : fitOf(parseCsv(top, delimiter, TOP_ROWS).rows, rate),
  );
  return { delimiter: DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',', text };
}
