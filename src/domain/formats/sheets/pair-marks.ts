// The marks that join two names, and what a file says about those that also stand inside one.
import { groupBy, memoize } from 'es-toolkit';
import { nameKey } from '../../core/names.ts';

export interface Mark {
  id: string;
  pattern: RegExp;
  /** It is as usual inside one name, so it takes more than the mark to make a pair. */
  inNames?: true;
}

/** In the order in which they part a cell. "Ja" and "Et" with a capital can be names. */
export const MARKS: readonly Mark[] = [
  { id: '&', pattern: /[&＆]/ },
  { id: '/', pattern: /(?<!<)[/／](?!>)/ },
  // "Ann +1" brings somebody, whose name is not 1.
  { id: '+', pattern: /[+＋](?<!\p{L} ?.(?= ?\d+$))/u },
  { id: 'and', pattern: /\s(?:[Aa]nd|ja|et|und|AND|JA|ET|UND|と)\s/ },
  { id: ',', pattern: /[,，]/, inNames: true },
  { id: '・', pattern: /[・･]/, inNames: true },
  // Between kanji or katakana. Next to hiragana it is as likely to be part of a name.
  { id: 'to', pattern: /(?<=[^ぁ-ゖ])と(?=[^ぁ-ゖ])/ },
  { id: 'と', pattern: /(?<=..)と(?=..)/, inNames: true },
];
/** These never stand in a name. */
export const LINES: Mark = { id: ';', pattern: /[;、\t\r\n]/ };
export const ANY_MARK = /[&＆/／+＋,，・･と:：;、"\t\r\n]|\s(?:and|ja|et|und)\s/i;

export function partsOf(text: string, { pattern }: Mark): string[] {
  return text
    .split(pattern)
    .map((part) => part.trim())
    .filter(Boolean);
}

const PLAIN_MARKS = MARKS.filter(({ inNames }) => !inNames);

/** A text with a doubtful mark, taken apart at it. */
type Piece = { mark: string; names: string[]; facesTeam: boolean };

function piecesIn(rows: readonly string[][]): { alone: Set<string>; pieces: Map<string, Piece> } {
  const [alone, pieces] = [new Set<string>(), new Map<string, Piece>()];
  const split = memoize((cell: string) =>
    PLAIN_MARKS.reduce((all, mark) => all.flatMap((one) => partsOf(one, mark)), [cell]).map(
      (text) => ({
        text,
        mark: MARKS.find((one) => one.inNames && partsOf(text, one).length > 1),
      }),
    ),
  );
  for (const sides of rows.map((cells) => cells.map(split))) {
    const hasTeam = sides.some((side) => side.length > 1 && side.every(({ mark }) => !mark));
    for (const side of sides) {
      for (const { text, mark } of side) {
        if (!mark) alone.add(nameKey(text));
        else if (!pieces.get(text)?.facesTeam) {
          const names = partsOf(text, mark).map(nameKey);
          pieces.set(text, { mark: mark.id, names, facesTeam: hasTeam && side.length === 1 });
        }
      }
    }
  }
  return { alone, pieces };
}

/** The texts with a doubtful mark that the whole file shows to be several people. */
export function pairsIn(rows: readonly string[][], knows: (name: string) => boolean): Set<string> {
  const { alone, pieces } = piecesIn(rows);
  const all = [...pieces.values()];
  const firsts = new Set(all.map(({ names }) => names[0]));
  const others = new Set(all.flatMap(({ names }) => names.slice(1)));
  const isPair = ({ names, facesTeam }: Piece): boolean =>
    facesTeam ||
    names.every((name) => alone.has(name) || knows(name)) ||
    // A surname always comes first. A partner turns up on either side of the mark.
    names.some((name) => firsts.has(name) && others.has(name));
  // Whoever writes most pairs with a mark means it that way in the others too.
  const byMark = Object.entries(groupBy(all, ({ mark }) => mark));
  const usual = byMark.flatMap(([mark, some]) =>
    some.filter(isPair).length * 2 >= some.length ? mark : [],
  );
  return new Set(
    [...pieces].flatMap(([text, one]) => (isPair(one) || usual.includes(one.mark) ? text : [])),
  );
}
