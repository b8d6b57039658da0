import fc from 'fast-check';
import { foldMatch, foldWith } from '../../../src/domain/core/fold.ts';
import { append } from '../../../src/domain/core/match.ts';
import { decide, letterOf, newGame, rulesFor } from './molkky.ts';

const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

// Heavy on misses and high throws, so that games are won and lost within a short line.
const points = weighted([3, fc.constant(0)], [3, fc.integer({ min: 9, max: 12 })], [3, fc.nat(12)]);
const pins = fc.uniqueArray(fc.integer({ min: 1, max: 12 })).map((list) => JSON.stringify(list));
const fault = fc
  .tuple(fc.constantFrom('T', 'P', 'K'), fc.nat(3))
  .map(([kind, side]) => `${kind}:${letterOf(side)}`);

export const entryWord = weighted(
  [14, points.map(String)],
  [1, pins],
  [1, fc.constant('F')],
  [1, fault],
);

export const correctedTo = weighted([5, points.map(String)], [1, fc.constantFrom('F', 'x')]);

const correctionWord = fc
  .tuple(fc.integer({ min: 1, max: 20 }), correctedTo)
  .map(([position, result]) => `#${position}=${result}`);

export const anyWord = weighted(
  [12, entryWord],
  [2, correctionWord],
  [2, fc.constantFrom('U', 'U', 'R')],
);

/** Plays the words that the rules accept, and passes over the rest. */
export function playAccepted(view, words) {
  // Folding the whole log after every word would take most of a property test's time.
  const { rules, match } = words.reduce((current, word) => {
    const decision = decide(current, word);
    if (!decision.ok) return current;
    const at = current.match.events.at(-1).at + 10;
    return foldWith(rulesFor, append(current.match, decision.value, at), current);
  }, view);
  return foldMatch(rules, match);
}

function gamesOf(word) {
  return fc
    .tuple(fc.integer({ min: 2, max: 4 }), fc.array(word, { maxLength: 60, size: 'max' }))
    .map(([players, words]) => playAccepted(newGame({ players }), words));
}

export const uncorrectedGame = gamesOf(entryWord);
export const anyGame = gamesOf(anyWord);

/** A list, and the same list in another order. */
export function withShuffle(list) {
  return list.chain((items) =>
    fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })),
  );
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [
    [key],
    ...pathsIn(item).map((path) => [key, ...path]),
  ]);
}

/** A copy with the value at a path replaced or, given undefined, removed. */
export function withValueAt(data, path, value) {
  const copy = structuredClone(data);
  const parent = path.slice(0, -1).reduce((item, key) => item[key], copy);
  if (value === undefined) delete parent[path.at(-1)];
  else parent[path.at(-1)] = value;
  return copy;
}

/** Values that throw when they are turned into a number or a string. */
const UNCOERCIBLE = [{ toString: 1 }, { toString: 1, valueOf: 1 }, [{ toString: 1 }]];

/** The data with each of its values in turn replaced by each of those. */
export function withUncoercibles(data) {
  return pathsIn(data).flatMap((path) =>
    UNCOERCIBLE.map((value) => withValueAt(data, path, value)),
  );
}

/** The data with one value anywhere in it changed, often to something plausible. */
export function mutationOf(data) {
  const value = fc.oneof(fc.nat(6), fc.constantFrom(undefined, null, [], {}), fc.jsonValue());
  return fc
    .tuple(fc.constantFrom(...pathsIn(data)), value)
    .map(([path, replacement]) => withValueAt(data, path, replacement));
}

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Low targets, so that a short line reaches later sets and Mölkkout. */
const anyOptions = fc
  .record({
    target: fc.integer({ min: 12, max: 24 }),
    fallback: fc.nat(11),
    missLimit: fc.constantFrom(null, 1, 2, 3),
    competition: sometimes(fc.constant(true)),
    match: fc.constantFrom(
      undefined,
      { type: 'bestOf', sets: 3 },
      { type: 'points', sets: 2 },
      { type: 'points', sets: 3 },
      { type: 'molkkout' },
    ),
    tieBreak: sometimes(fc.constant(true)),
    roundLimit: sometimes(fc.integer({ min: 1, max: 3 })),
    minuteLimit: sometimes(fc.constant(2)),
    playOn: sometimes(fc.constant(true)),
  })
  .map(({ playOn, ...options }) =>
    JSON.parse(JSON.stringify({ ...options, playOn: options.match ? undefined : playOn })),
  );

const onASide = fc
  .tuple(fc.constantFrom('W', 'W', 'stay', 'stay', 'retire'), fc.nat(2))
  .map(([kind, side]) => `${kind}:${letterOf(side)}`);

export const matchWord = weighted(
  [30, anyWord],
  [10, fc.constant('next')],
  [4, onASide],
  [
    4,
    fc.constantFrom('C', 'M', 'skip', 'time', 'pause', 'retire:A1', 'order=[[1,0],[0,1]]', 'clock'),
  ],
  [1, fc.constantFrom('stop', 'U', 'U', 'U')],
);

/** A match under any rules, between singles or teams. */
export const anyMatch = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 4 }),
    anyOptions,
    fc.array(matchWord, { maxLength: 70, size: 'max' }),
  )
  .map(([teams, options, words]) => playAccepted(newGame({ teams, options }), words));
