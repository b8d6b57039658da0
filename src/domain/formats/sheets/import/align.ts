import type { SlicedWork } from './parsed-sheet.ts';

/** The positions of one item in an earlier list and in a later one. */
export type Counterparts = [earlier: number, later: number];

export interface Alignment {
  /** Those that are equal, and those where one has taken the other's place. */
  pairs: Counterparts[];
  /** How many items were changed, put in or taken out. Growth at one end is free. */
  edits: number;
}

/** A way through both lists: one edit after `before`, then a run of equal items from `start` to `end`. */
interface Path {
  before?: Path;
  /** How much further on the run is in the later list. */
  shift: number;
  start: number;
  end: number;
}

function pairsOf(last: Path): Counterparts[] {
  const pairs: Counterparts[] = [];
  for (let path: Path | undefined = last; path; path = path.before) {
    const { before, shift, start, end } = path;
    const first = before?.shift === shift ? start - 1 : start;
    for (let at = end - 1; at >= first; at -= 1) pairs.push([at, at + shift]);
  }
  return pairs;
}

/** Ukkonen's algorithm: for each number of edits, how far each shift gets. */
function* fromTop(
  earlier: readonly unknown[],
  later: readonly unknown[],
  most: number,
): SlicedWork<Alignment | undefined> {
  const reached = new Map<number, Path>();
  const run = (shift: number, start: number, before?: Path): void => {
    if (start + shift > later.length || start <= (reached.get(shift)?.end ?? -1)) return;
    let end = start;
    while (end < earlier.length && earlier[end] === later[end + shift]) end += 1;
    reached.set(shift, { before, shift, start, end });
  };
  run(0, 0);
  for (let edits = 0; edits <= most; edits += 1) {
    const paths = [...reached.values()];
    // Where several fit, the one that leaves the most items as they were.
    const [done] = paths
      .filter(({ end }) => end === earlier.length)
      .sort((a, b) => b.shift - a.shift);
    if (done) return { pairs: pairsOf(done), edits };
    for (const path of paths) run(path.shift, path.end + 1, path);
    for (const path of paths) run(path.shift + 1, path.end, path);
    for (const path of paths) run(path.shift - 1, path.end + 1, path);
    yield;
  }
  return undefined;
}

/** Lines a list up with a copy that has grown at its end or its top. Undefined past `most` edits. */
export function* align(
  earlier: readonly unknown[],
  later: readonly unknown[],
  most: number,
): SlicedWork<Alignment | undefined> {
  const down = yield* fromTop(earlier, later, most);
  if (down?.edits === 0) return down;
  const up = yield* fromTop(earlier.toReversed(), later.toReversed(), down ? down.edits - 1 : most);
  if (!up) return down;
  const turned = ([a, b]: Counterparts): Counterparts => [
    earlier.length - 1 - a,
    later.length - 1 - b,
  ];
  return { ...up, pairs: up.pairs.map(turned) };
}
