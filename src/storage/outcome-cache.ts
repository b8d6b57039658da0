import { REVISED_FIELDS, REVISION_TYPES, type Revision } from '../domain/club/revisions.ts';
import { inPlayOrder, type MatchSummary, STANDINGS } from '../domain/club/summary.ts';
import { getField } from '../domain/core/content.ts';
import type { MatchStatus } from '../domain/core/fold.ts';

/** Raise it when a summary's fields change, or when any game's rules give another outcome. */
const VERSION = 7;

/**
 * The summaries as a list of words and one run of numbers, which the database hands over many
 * times faster than ten thousand objects. A word is written as its position in the list.
 */
export interface OutcomeCache {
  version: number;
  /** Covers the words and the numbers. It also tells whether the cache has been written since. */
  checksum: number;
  /** Separated by spaces, which no id holds. */
  words: string;
  /** The narrower kind whenever they fit it, since that is quicker to read. */
  numbers: Int32Array | Float64Array;
}

const STATUSES: readonly MatchStatus[] = ['playing', 'finished', 'abandoned'];
const NO_REVISIONS: readonly Revision[] = [];

function checksumOf(words: string, numbers: OutcomeCache['numbers']): number {
  let sum = 0;
  for (let at = 0; at < words.length; at += 1)
    sum = (Math.imul(sum, 31) + words.charCodeAt(at)) | 0;
  for (let at = 0; at < numbers.length; at += 1)
    sum = (Math.imul(sum, 31) + (numbers[at] ?? 0)) | 0;
  return sum;
}

export function makeOutcomeCache(summaries: Iterable<MatchSummary>): OutcomeCache {
  const positions = new Map<string, number>();
  const run: number[] = [];
  const word = (text: string): void => {
    if (!positions.has(text)) positions.set(text, positions.size);
    run.push(positions.get(text) ?? 0);
  };
  const list = <Item>(items: readonly Item[], write: (item: Item) => void): void => {
    run.push(items.length);
    for (const item of items) write(item);
  };

  // In order, so that sorting them again on every visit has next to nothing to do.
  list([...summaries].sort(inPlayOrder), (match) => {
    word(match.id);
    word(match.game);
    run.push(STANDINGS.indexOf(match.standing), match.playedAt, match.sequence, match.endedAt);
    list(match.sides, (ids) => list(ids, word));
    run.push(...match.places, match.scores.length, ...match.scores);
    list(match.revisions, ({ type, at, aspects, scoresBefore, scoresAfter }) => {
      run.push(REVISION_TYPES.indexOf(type), at);
      list(aspects, (aspect) => run.push(REVISED_FIELDS.indexOf(aspect)));
      run.push(scoresBefore.length, ...scoresBefore, scoresAfter.length, ...scoresAfter);
    });
    run.push(Number(match.imported === true));
    list(match.fixture ? [match.fixture] : [], ({ tournament, id, sets, forfeiting, ...rest }) => {
      word(tournament);
      // A match may name anything as its fixture, but no real one has a space in its id.
      word(id.replaceAll(' ', '_'));
      list(sets, (scores) => run.push(...scores));
      list(forfeiting, (side) => run.push(side));
      run.push(
        STATUSES.indexOf(rest.status),
        Number(rest.isVoid),
        Number(rest.rated),
        rest.meeting ?? 0,
      );
      list(rest.loners ?? [], (counts) => list(counts, (count) => run.push(count)));
    });
  });
  const words = [...positions.keys()].join(' ');
  const numbers = new (run.every((value) => value === (value | 0)) ? Int32Array : Float64Array)(
    run,
  );
  return { version: VERSION, checksum: checksumOf(words, numbers), words, numbers };
}

function isSound(raw: unknown): raw is OutcomeCache {
  const [words, numbers] = [getField(raw, 'words'), getField(raw, 'numbers')];
  return (
    getField(raw, 'version') === VERSION &&
    typeof words === 'string' &&
    (numbers instanceof Int32Array || numbers instanceof Float64Array) &&
    getField(raw, 'checksum') === checksumOf(words, numbers)
  );
}

/** Nothing, for a cache that is missing, damaged or of another version: it is simply made again. */
export function parseOutcomeCache(raw: unknown): MatchSummary[] {
  if (!isSound(raw)) return [];
  const { numbers } = raw;
  const words = raw.words.split(' ');
  let position = 0;
  const number = (): number => numbers[position++] ?? 0;
  const word = (): string => words[number()] ?? '';
  const list = <Item>(read: () => Item, length = number()): Item[] => {
    const items = new Array<Item>(length);
    for (let at = 0; at < length; at += 1) items[at] = read();
    return items;
  };
  // Most sides are one player and most matches have no revision, and those lists can be shared.
  const singles = new Array<string[] | undefined>(words.length);
  const side = (): string[] => {
    const size = number();
    if (size !== 1) return list(word, size);
    const player = number();
    singles[player] ??= [words[player] ?? ''];
    return singles[player];
  };
  const revision = (): Revision => ({
    type: REVISION_TYPES[number()] ?? 'edited',
    at: number(),
    aspects: list(() => REVISED_FIELDS[number()] ?? 'scores'),
    scoresBefore: list(number),
    scoresAfter: list(number),
  });

  return list(() => {
    const id = word();
    const game = word();
    const standing = STANDINGS[number()] ?? 'unrated';
    const playedAt = number();
    const sequence = number();
    const endedAt = number();
    const sides = list(side);
    const places = list(number, sides.length);
    const scores = list(number);
    const revised = number();
    const summary: MatchSummary = {
      id,
      game,
      standing,
      playedAt,
      sequence,
      endedAt,
      sides,
      places,
      scores,
      revisions: revised === 0 ? NO_REVISIONS : list(revision, revised),
    };
    if (number() > 0) summary.imported = true;
    if (number() > 0) {
      summary.fixture = {
        tournament: word(),
        id: word(),
        sets: list(() => list(number, sides.length)),
        forfeiting: list(number),
        status: STATUSES[number()] ?? 'finished',
        isVoid: number() === 1,
        rated: number() === 1,
      };
      const meeting = number();
      if (meeting !== 0) summary.fixture.meeting = meeting;
      const counted = number();
      if (counted > 0) summary.fixture.loners = list(() => list(number), counted);
    }
    return summary;
  });
}
