/** The first five are detected. The rest can only be chosen. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'shift_jis',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1254',
  'windows-1257',
] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** Drops a byte order mark, and gives U+FFFD for bytes that the encoding does not have. */
export type Decode = (bytes: Uint8Array, encoding: Encoding) => string;

export interface Decoded {
  text: string;
  encoding: Encoding;
  /** The guess gives letters that no name is likely to have, so the user has to be asked. */
  doubtful: boolean;
}

const SAMPLE_BYTES = 4_096;

function markedEncoding([first, second, third]: Uint8Array): Encoding | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** Without its mark, UTF-16 shows in the zero that goes with each digit and separator. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, position) => byte === 0 && position % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) * 20 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * "Hämäläinen" in Windows-1252 is valid Shift-JIS too, but its kanji then stand inside a Latin
 * word. Real Japanese stands apart from Latin letters, or has kana.
 */
function readsAsJapanese(text: string): boolean {
  let lead = 0;
  for (const { 0: run, index } of text.matchAll(/\P{ASCII}+/gu)) {
    const neighbours = `${text[index - 1] ?? ''}${text[index + run.length] ?? ''}`;
    const apart = !/[a-z]/i.test(neighbours) && /[一-鿿]|../.test(run);
    lead += apart || /[ぁ-ヶ]/.test(run) ? run.length : -1;
  }
  return lead > 0;
}

/** What other code pages, and UTF-8 with a stray byte, look like when read as Windows-1252. */
const UNLIKELY = /[\x80-\x9fƒ†‡ˆ‰˜‚Ÿ]|[a-z][ŠŽŒ]|[a-z][„”¡-³¹-¿][a-z]|[ÂÃ][¡-¿]|[À-ÿ]{5}/;

export function decodeText(bytes: Uint8Array, decode: Decode, chosen?: Encoding): Decoded {
  const read = (encoding: Encoding): Decoded => ({
    text: decode(bytes, encoding),
    encoding,
    doubtful: false,
  });
  const certain = chosen ?? markedEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (certain) return read(certain);

  const unicode = read('utf-8');
  if (!unicode.text.includes('\ufffd')) return unicode;
  const japanese = read('shift_jis');
  if (!japanese.text.includes('\ufffd') && readsAsJapanese(japanese.text)) return japanese;
  const western = read('windows-1252');
  // U+FFFD itself, saved as UTF-8 by a program that had already lost the letter.
  if (western.text.includes('ï¿½')) return unicode;
  return { ...western, doubtful: UNLIKELY.test(western.text) };
}

/** A letter was lost or scrambled before the file got here. */
export function isGarbled(text: string): boolean {
  return /\ufffd|[ÂÃ][\x80-\xbf–‰„…]/.test(text);
}
