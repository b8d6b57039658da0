import { searchKey } from '../../../club/search.ts';

/** In a shorter name, one letter is the difference between two people. */
const SHORTEST_WITH_TYPO = 4;

/**
 * Two names are near when they share a key. The keys of a name are its letters without accents,
 * its words in sorted order, and its letters less each one in turn, which finds a letter added,
 * dropped, changed or swapped. Digits are never typos: Player 1 is not Player 2.
 */
function keysOf(name: string): string[] {
  const words = searchKey(name).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  if (words.length === 0) return [];
  const [first = '', ...rest] = name.includes(',')
    ? [...words.slice(-1), ...words.slice(0, -1)]
    : words;
  const letters = first + rest.join('');
  // "Mueller" is how "Müller" is typed without the key for it.
  const keys = [
    letters,
    words
      .toSorted()
      .join(' ')
      .replace(/([aou])e/g, '$1'),
  ];
  if (letters.length < SHORTEST_WITH_TYPO) return keys;
  for (const { index } of letters.matchAll(/\p{L}/gu)) {
    keys.push(letters.slice(0, index) + letters.slice(index + 1));
  }
  return keys;
}

const MOST_SUGGESTED = 3;

/** An index, so that ten thousand new names need not each be held against all the others. */
export class NearNames<Item> {
  private readonly byKey = new Map<string, Item[]>();

  add(name: string, item: Item): void {
    for (const key of keysOf(name)) {
      const items = this.byKey.get(key);
      if (!items) this.byKey.set(key, [item]);
      else if (items.length < MOST_SUGGESTED) items.push(item);
    }
  }

  /** The nearest first. */
  find(name: string): Item[] {
    const found = keysOf(name).flatMap((key) => this.byKey.get(key) ?? []);
    return [...new Set(found)].slice(0, MOST_SUGGESTED);
  }
}
