import { countBy, uniq, uniqBy } from 'es-toolkit';

/** What spreadsheets save, and last UTF-8, for a file in which only a few bytes are wrong. */
export const ENCODINGS = [
  'windows-1252',
  'shift_jis',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1254',
  'windows-1257',
  'utf-8',
] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** One answer to the question of how a file is encoded. */
export interface EncodingChoice {
  encoding: Encoding;
  /** A few of the file's names as it reads them. */
  samples: string[];
}

const SAMPLES = 3;

/** From the end, where there are names and no title or header. */
function nonAsciiCells(text: string): string[] {
  const cells = text.split(/[,;|\t\r\n"]+/).filter((cell) => /\P{ASCII}/u.test(cell));
  return uniq(cells.map((cell) => cell.trim())).reverse();
}

/** Of the encodings that give the same text, only the first is a choice. */
export function encodingChoices(
  readings: readonly { encoding: Encoding; text: string }[],
): EncodingChoice[] {
  const distinct = uniqBy(readings, ({ text }) => text).map(({ encoding, text }) => ({
    encoding,
    cells: nonAsciiCells(text),
  }));
  const shared = countBy(
    distinct.flatMap(({ cells }) => cells),
    (cell) => cell,
  );
  // The cells that tell the choices apart come first.
  return distinct.map(({ encoding, cells }) => ({
    encoding,
    samples: cells.sort((a, b) => (shared[a] ?? 0) - (shared[b] ?? 0)).slice(0, SAMPLES),
  }));
}

/** A letter was lost or scrambled before the file got here. */
export function isGarbled(text: string): boolean {
  return /\ufffd|ï¿½|[ÂÃ][\x80-\xbf–‰„…]/.test(text);
}
