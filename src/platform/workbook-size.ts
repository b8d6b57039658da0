import { unzipSync } from 'fflate';
import { parseCellRef } from 'hucre/xlsx';
import { Parser } from 'saxen';

/** No deflated data unpacks to more times its size. */
const HIGHEST_RATIO = 1_032;

/** hucre unpacks no more than the zip's directory declares, unless that is 0. */
export function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }): boolean {
      total += originalSize || size * HIGHEST_RATIO;
      return false;
    },
  });
  return total;
}

/**
 * How many cells hucre makes: it fills each row up to its last cell, even one that has only a
 * style. They are counted first, since it makes rows faster than it hands them over.
 */
export function storedCells(sheets: Record<string, string>): number {
  let [total, column, width] = [0, 0, 0];
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => {
    const tag = name.slice(name.indexOf(':') + 1);
    if (tag === 'row') [column, width] = [0, 0];
    if (tag !== 'c') return;
    const address = attributes().r;
    column = (address ? parseCellRef(address).col : column) + 1;
    total += Math.max(0, column - width);
    width = Math.max(width, column);
  });
  for (const xml of Object.values(sheets)) parser.parse(xml);
  return total;
}
