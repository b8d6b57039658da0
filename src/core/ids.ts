const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** 64-bit FNV-1a over code points. Stored ids are made with it, so it must never change. */
export function hashId(text: string): string {
  let hash = FNV_OFFSET;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV_PRIME);
  }
  return hash.toString(36);
}

/** A match that went two ways on two devices keeps its other copy under `original~hash`. */
export function copyId(original: string, divergence: string): string {
  return `${original}~${hashId(divergence)}`;
}

export function originalId(id: string): string {
  return id.split('~')[0] ?? id;
}
