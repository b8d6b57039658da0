export type ForeignFile =
  'oldExcel' | 'openDocument' | 'archive' | 'pdf' | 'backup' | 'markup' | 'utf32' | 'binary';

function ascii(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 100));
}

/** By its first bytes, since a file's extension is often wrong. */
export function fileType(bytes: Uint8Array): 'workbook' | 'text' | ForeignFile {
  const start = ascii(bytes);
  if (start.startsWith('PK\x03\x04')) {
    return start.includes('opendocument') ? 'openDocument' : 'workbook';
  }
  // An .xlsx with a password is wrapped in the old format too.
  if (start.startsWith('\xd0\xcf\x11\xe0')) return 'oldExcel';
  if (start.startsWith('\x1f\x8b')) return 'archive';
  if (start.startsWith('\xff\xfe\0\0') || start.startsWith('\0\0\xfe\xff')) return 'utf32';
  return start.startsWith('%PDF') ? 'pdf' : 'text';
}

/** What decoded text is instead, when it is no table. */
export function foreignText(text: string): ForeignFile | null {
  const start = text.slice(0, 2_000).trimStart();
  if (/^\{\s*"app":\s*"fifty"/.test(start)) return 'backup';
  if (/^(<[?!a-z]|\{\s*["\\]|\[\s*[{[])/i.test(start)) return 'markup';
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they identify a binary file
  return /[\0-\x08\x0e-\x19]/.test(start) ? 'binary' : null;
}
