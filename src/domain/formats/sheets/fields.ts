import { range } from 'es-toolkit';
import { searchKey } from '../../club/search.ts';
import { hashId } from '../../core/ids.ts';
import type { Outcome } from '../../core/match.ts';

/** Something that a column can hold. Headers belong to the file format, and are not translated. */
export interface SheetField {
  /** Its header in an export. */
  id: string;
  /** Its header in a game's own layout. */
  header?: string;
  /** Other headers that mean the same, parted by `|` and grouped in brackets: `(team|side) (1|a)`. */
  aliases?: string;
}

/** Equal for "Odds Points", "odds_points" and "ODDS POINTS (total)". */
export function wordKey(text: string): string {
  return searchKey(text)
    .replace(/(?<=.)\(.*\)/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Finds what a word stands for. The spellings of one meaning are parted by `|`. */
export function vocabulary<Meaning>(
  words: Iterable<readonly [Meaning, string]>,
): (text: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const [meaning, spellings] of words) {
    for (const key of spellings.split('|').map(wordKey)) {
      if (key && !meanings.has(key)) meanings.set(key, meaning);
    }
  }
  // A file says the same few things a hundred thousand times.
  let last: [string, Meaning | undefined] = ['', undefined];
  return (text) => {
    if (text !== last[0]) last = [text, meanings.get(wordKey(text))];
    return last[1];
  };
}

/** The columns that only an export has. Another system's "ID" could be anybody's, and is not read. */
export const ID = 'Fifty ID';
export const PLAYER_IDS = 'Fifty player IDs';
export const FIXTURE = 'Fifty fixture';
export const LONERS = 'Fifty loners';
export const CHECK = 'Fifty check';
export const CLUB_K = 'Club K';
export const CLUB_START = 'Club starting rating';

/** A tournament's log takes several cells when it is longer than Excel lets one be. */
export const logField = (part: number): string => `Fifty log ${part}`;
export const LOG_CELLS = 40;

export const seedField = (game: string): string => `${game} starting rating`;
export const sideField = (side: number): string => `Side ${side}`;
export const seatField = (side: number, seat: number): string => `Side ${side} player ${seat}`;
export const scoreField = (side: number): string => `Score ${side}`;
export const setsField = (side: number): string => `Sets ${side}`;
export const placeField = (side: number): string => `Place ${side}`;
export const memberField = (seat: number): string => `Player ${seat}`;

/** The cells that can hold every side's score, as in 50-37. A Result can also say who won. */
export const SCORES = 'Scores';
export const RESULT_CELL = 'Result';
export const SET_FIELDS = upTo(7).map((set) => `Set ${set}`);

/** With a `#` before each, or a spreadsheet would take "12345e6" for a number. */
export function makeIds(ids: readonly string[]): string {
  return ids.map((id) => `#${id}`).join(' ');
}

const checkOf = (text: string): string => `#${hashId(text).slice(-6)}`;

/** These two tell a row as it was exported from one that has been typed over. */
export const resultCheck = ({ scores, places }: Outcome): string => checkOf(`${scores} ${places}`);
export const namesCheck = (names: readonly string[]): string => checkOf(names.join('\n'));

export function parseIds(text: string): string[] | null {
  const words = text.split(/\s+/);
  const sound = words.every((word) => /^#[a-z0-9]{1,32}(~[a-z0-9]{1,16})?$/.test(word));
  return sound ? words.map((word) => word.slice(1)) : null;
}

export function upTo(count: number): number[] {
  return range(1, count + 1);
}
