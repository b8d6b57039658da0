// What read-excel-file reads wrongly is put right in a workbook's XML, before the library sees it.

/** It would give a failed formula as an empty cell. This makes it text, such as "#REF!". */
function errorsAsText(xml: string): string {
  return xml.replace(/(\st=["'])e(?=["'][^<>]*>)/g, '$1str');
}

/** It knows only one of the two ways to say that the days are counted from 1904. */
function epochAsDigit(xml: string): string {
  return xml.replace(/(<[\w:]*workbookPr\s[^<>]*date1904\s*=\s*["'])\s*true\s*/, '$11');
}

/** As a spreadsheet shows it, which is without any zone. */
export function shownMoment(iso: string): string {
  const [, date = '', time = ''] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d(?::\d\d)?)?/.exec(iso) ?? [];
  // A time of day on its own falls on the day from which the workbook counts.
  if (date < '1904-01-02') return time || iso;
  return /[1-9]/.test(time) ? `${date} ${time}` : date;
}

const ISO_CELL =
  /(\st=["'])d(["'][^<>]*(?<!\/)>\s*(?:<[\w:]*f\b[^<>]*>(?:[^<]*<\/[\w:]*f>)?\s*)?<[\w:]*v>)([^<]*)/g;

/** It would take an ISO date for the device's time, and then give it in UTC. */
function isoDatesAsText(xml: string): string {
  return xml.replace(
    ISO_CELL,
    (_, before: string, between: string, iso: string) =>
      `${before}str${between}${shownMoment(iso.trim())}`,
  );
}

export function mendXml(xml: string): string {
  return isoDatesAsText(epochAsDigit(errorsAsText(xml)));
}

/** Excel's own limit. */
const LAST_ROW = 1_048_576;
/** An empty row takes about as much memory as this many cells. */
const ROW_COST = 16;

const ADDRESS = /<(?:\w+:)?(c|row)(?=\s)[^<>]*?\sr\s*=\s*["']([^"'\d]*)([^"']*)["'][^<>]*>(<\/)?/g;

/**
 * How many cells the library makes for a sheet: it fills the whole rectangle up to the last row
 * and the last column that hold anything.
 */
export function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, ROW_COST];
  for (const [tag, name, letters = '', digits, closed] of xml.matchAll(ADDRESS)) {
    const row = Number(digits);
    if (!(row <= LAST_ROW)) return Infinity;
    if (name === 'row' || closed || tag.endsWith('/>')) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
  }
  return rows * columns;
}
