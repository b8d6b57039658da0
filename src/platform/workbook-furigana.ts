import { strToU8, unzipSync, zipSync } from 'fflate';

const FURIGANA = /<(?:\w+:)?rPh\b[^<>]*>\s*<[^<>]+>[^<]*<\/[^<>]+>\s*<\/(?:\w+:)?rPh>/g;

/** hucre leaves out the furigana of a shared string, but appends those of an inline one to its text. */
export function withoutFurigana(bytes: Uint8Array, sheets: Record<string, string>): Uint8Array {
  const changed = Object.entries(sheets).flatMap(([name, xml]) => {
    const plain = xml.replace(FURIGANA, '');
    return plain === xml ? [] : [[name, strToU8(plain)] as const];
  });
  if (changed.length === 0) return bytes;
  return zipSync({ ...unzipSync(bytes), ...Object.fromEntries(changed) }, { level: 0 });
}
