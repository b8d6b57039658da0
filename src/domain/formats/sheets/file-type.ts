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

/** What a zip file's directory says that it unpacks to, which is also all that is unpacked. */
export function unpackedSize(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== 0x06054b50) end -= 1;
  let size = 0;
  let entry = end < 0 ? bytes.length : view.getUint32(end + 16, true);
  while (entry + 46 <= bytes.length && view.getUint32(entry, true) === 0x02014b50) {
    const length = (at: number): number => view.getUint16(entry + at, true);
    const unpacked = view.getUint32(entry + 24, true);
    // Zip64 keeps the size elsewhere, and some programs use it for the smallest of files.
    if (unpacked !== 0xffffffff) size += unpacked;
    entry += 46 + length(28) + length(30) + length(32);
  }
  return size;
}
