/** 64-bit FNV-1a over code points. Stored ids are made with it, so it must never change. */
export function hashId(text: string): string {
  // In two halves, since a BigInt for each character is slow. The prime is 2 ** 40 + 0x1b3.
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (const character of text) {
    const mixed = (low ^ (character.codePointAt(0) ?? 0)) >>> 0;
    const product = mixed * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return ((BigInt(high) << 32n) | BigInt(low)).toString(36);
}

/**
 * Format 1 kept another version of a match as `ID~HASH`, and its links and exports still say so.
 * That is the match `ID`, unless the user kept both and it became a match of its own.
 */
export function currentMatchId(id: string, isKnown: (id: string) => boolean): string {
  const [original = id, copy] = id.split('~');
  return copy !== undefined && isKnown(hashId(id)) ? hashId(id) : original;
}
