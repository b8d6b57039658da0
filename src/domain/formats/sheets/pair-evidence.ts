// What a whole file says about the marks that join two names and also stand inside one.
import { groupBy, memoize } from 'es-toolkit';
import { nameKey } from '../../core/names.ts';
import { MARKS, partsOf } from './pair-marks.ts';

const PLAIN_MARKS = MARKS.filter(({ inNames }) => !inNames);

/** A text with a doubtful mark, taken apart at it. */
interface Piece {
  mark: string;
  names: string[];
  facesTeam: boolean;
  /** It met another with one of its words, and nobody plays on both sides. */
  meetsNamesake: boolean;
}

/** Whether it is written as several names are, whatever the rest of the file says. */
export function looksLikeList(mark: string, parts: readonly string[]): boolean {
  return parts.every((part) => part.includes(' ')) || (mark === ',' && parts.length > 2);
}

function piecesIn(rows: readonly string[][]): { alone: Set<string>; pieces: Map<string, Piece> } {
  const [alone, pieces] = [new Set<string>(), new Map<string, Piece>()];
  const pieceOf = memoize((text: string): Piece | null => {
    const mark = MARKS.find((one) => one.inNames && partsOf(text, one).length > 1);
    if (!mark) {
      alone.add(nameKey(text));
      return null;
    }
    const names = partsOf(text, mark).map(nameKey);
    const piece = { mark: mark.id, names, facesTeam: false, meetsNamesake: false };
    pieces.set(text, piece);
    return piece;
  });
  const split = memoize((cell: string) =>
    PLAIN_MARKS.reduce((all, mark) => all.flatMap((one) => partsOf(one, mark)), [cell]).map(
      (text) => pieceOf(text),
    ),
  );
  for (const sides of rows.map((cells) => cells.map(split))) {
    const hasTeam = sides.some((side) => side.length > 1 && side.every((piece) => !piece));
    const present = new Set(sides.flat());
    const words = [...present].flatMap((piece) => piece?.names ?? []);
    for (const side of sides) {
      for (const piece of side) {
        if (!piece) continue;
        piece.facesTeam ||= hasTeam && side.length === 1;
        piece.meetsNamesake ||= piece.names.some(
          (name) => words.indexOf(name) !== words.lastIndexOf(name),
        );
      }
    }
  }
  return { alone, pieces };
}

/** For each text with a doubtful mark, whether it is likelier to be several people than one. */
export function pairsIn(
  rows: readonly string[][],
  knows: (name: string) => boolean,
): Map<string, boolean> {
  const { alone, pieces } = piecesIn(rows);
  const all = [...pieces.values()];
  const firsts = new Set(all.map(({ names }) => names[0]));
  const others = new Set(all.flatMap(({ names }) => names.slice(1)));
  const uses = new Map<string, number>();
  for (const name of all.flatMap(({ names }) => names)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const isPerson = (name: string): boolean => alone.has(name) || knows(name);
  const isShown = ({ names, facesTeam }: Piece): boolean => facesTeam || names.every(isPerson);
  // One name can look like this too, so these count only towards what is usual in the file.
  const isHinted = ({ mark, names, meetsNamesake }: Piece): boolean =>
    !meetsNamesake &&
    (looksLikeList(mark, names) ||
      // A surname always comes first. A partner turns up on either side of the mark.
      names.some((name) => firsts.has(name) && others.has(name)) ||
      // A person's two names stay together. Partners change.
      names.every((name) => (uses.get(name) ?? 0) > 1 || isPerson(name)));
  // Whoever writes most pairs with a mark means it that way in the others too.
  const byMark = Object.entries(groupBy(all, ({ mark }) => mark));
  const usual = byMark.flatMap(([mark, some]) =>
    some.filter((one) => isShown(one) || isHinted(one)).length * 2 >= some.length ? mark : [],
  );
  return new Map(
    [...pieces].map(([text, one]) => [text, isShown(one) || usual.includes(one.mark)]),
  );
}
