/** Reads UTF-8, or UTF-16 with its byte order mark as Windows editors write it. Else null. */
export async function readText(file: Blob): Promise<string | null> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    // Fatal, so that a file in another encoding is refused and not read with its names mangled.
    // Streaming, so that a file cut off inside a character is still seen to be cut off.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}
