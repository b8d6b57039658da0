import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical } from '../../src/core/content.ts';
import { foldWith } from '../../src/core/fold.ts';
import { mergeMatches } from '../../src/core/merge.ts';
import { playAccepted, withShuffle } from './support/arbitraries.ts';
import { decide, logged, newGame, play, rulesFor, START } from './support/molkky.ts';
import { byId } from './support/players.ts';

const shared = play('5 7');
const thrownAt = (word, at) => logged(shared, decide(shared, word).value, START + at).match;

test('the longer of two logs stands', () => {
  const longer = play('5 7 3').match;
  expect(mergeMatches([shared.match, longer])).toEqual([longer]);
  expect(mergeMatches([longer, shared.match])).toEqual([longer]);
});

test('logs are compared by content, whatever the order of their keys', () => {
  expect(mergeMatches([shared.match, JSON.parse(canonical(shared.match))])).toHaveLength(1);
});

test('an old backup does not bring a deleted match back', () => {
  const [merged] = mergeMatches([logged(shared, [{ type: 'deleted' }]).match, shared.match]);
  expect(foldWith(rulesFor, merged).deleted).toBe(true);
});

test('of two diverged logs the later keeps the id, even when it is shorter', () => {
  const [earlier, later] = [play('5 7 9 1 1').match, thrownAt('2', 500)];
  expect(mergeMatches([earlier, later])).toEqual([
    later,
    { id: expect.stringMatching(/^m1~\w+$/), events: earlier.events },
  ]);
});

test('a copy keeps its id as it grows', () => {
  const copyOf = (line) => mergeMatches([play(line).match, thrownAt('2', 500)])[1].id;
  expect(copyOf('5 7 9 1 1')).toBe(copyOf('5 7 9'));
});

test('a copy is contested until it is chosen', () => {
  const [kept, copy] = mergeMatches([thrownAt('1', 100), thrownAt('2', 200)]).map((match) =>
    foldWith(rulesFor, match),
  );
  expect([kept.contested, copy.contested]).toEqual([false, true]);
  expect(logged(copy, [{ type: 'chosen', copy: copy.id }]).contested).toBe(false);
});

// Few ids and few words, so that versions often extend each other and often diverge.
const version = fc
  .tuple(fc.constantFrom('m1', 'm2'), fc.array(fc.constantFrom('1', '2', 'U'), { maxLength: 5 }))
  .map(([id, words]) => playAccepted(newGame({ id }), words).match);
const versions = fc.array(version, { minLength: 2, maxLength: 8 });

test('merging one at a time in any order equals merging all at once', () => {
  fc.assert(
    fc.property(withShuffle(versions), ([all, shuffled]) => {
      let stepwise = [];
      for (const match of shuffled) stepwise = mergeMatches([...stepwise, match]);
      expect(byId(...stepwise)).toEqual(byId(...mergeMatches(all)));
    }),
  );
});

test('merging again changes nothing', () => {
  fc.assert(
    fc.property(versions, (all) => {
      const merged = mergeMatches(all);
      expect(mergeMatches([...merged, ...all, ...merged])).toEqual(merged);
    }),
  );
});

test('merging loses no event and gives no id twice', () => {
  fc.assert(
    fc.property(versions, (all) => {
      const merged = mergeMatches(all);
      expect(byId(...merged).size).toBe(merged.length);
      for (const { events } of all) {
        expect(merged.map((match) => match.events.slice(0, events.length))).toContainEqual(events);
      }
    }),
  );
});
