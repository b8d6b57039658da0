import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { OPENING } from '../../../../src/games/kocurme/rules/board.ts';
import { rules } from '../../../../src/games/kocurme/rules/index.ts';
import { sow, sowingOf } from '../../../../src/games/kocurme/rules/sow.ts';
import { framesOf } from '../../../../src/games/kocurme/ui/frames.ts';
import { seeded } from '../../../support/days.ts';
import { playOut, randomPlayer } from '../../../support/kocurme-players.ts';
import { decide, play } from '../../support/kocurme.ts';

/** Pits, a store, pits, a store. */
const wellsOf = (text) => text.match(/\d+/g).map(Number);

test.each([
  ['one stone stays', '4 4 4 4 4 4|0|4 4 4 4 4 4|0', 0, '1 5 5 5 4 4|0|4 4 4 4 4 4|0', 1],
  ['a single stone moves on', '1 4 4 4 4 4|3|4 4 4 4 4 4|0', 0, '0 5 4 4 4 4|3|4 4 4 4 4 4|0', 1],
  [
    'the own store gives another move',
    '4 4 4 4 4 4|0|4 4 4 4 4 4|0',
    10,
    '4 4 4 4 4 4|0|4 4 4 1 5 5|1',
    1,
  ],
  ['an even pit is captured', '1 0 0 0 0 3|0|3 2 0 0 0 0|0', 5, '1 0 0 0 0 1|5|0 2 0 0 0 0|0', 1],
  ['an odd pit is not', '1 0 0 0 0 3|0|2 2 0 0 0 0|0', 5, '1 0 0 0 0 1|1|3 2 0 0 0 0|0', 1],
  ['an own even pit is not', '2 1 0 0 0 0|0|1 0 0 0 5 0|0', 0, '1 2 0 0 0 0|0|1 0 0 0 5 0|0', 1],
  [
    'an empty pit captures across',
    '2 0 0 0 0 0|0|1 0 0 0 5 0|0',
    0,
    '1 0 0 0 0 0|6|1 0 0 0 0 0|0',
    1,
  ],
  [
    'but not when it faces nothing',
    '2 0 0 0 0 0|0|1 0 0 0 0 0|0',
    0,
    '1 1 0 0 0 0|0|1 0 0 0 0 0|0',
    1,
  ],
  [
    'the other store is skipped',
    '1 0 0 0 0 9|0|0 0 0 0 0 0|7',
    5,
    '2 0 0 0 0 1|1|1 1 1 1 1 1|7',
    1,
  ],
  [
    'an emptied row takes the rest',
    '0 0 0 0 0 1|9|2 0 3 0 0 0|9',
    5,
    '0 0 0 0 0 0|15|0 0 0 0 0 0|9',
    null,
  ],
  [
    'also when the opponent emptied it',
    '4 0 0 0 0 3|9|1 0 0 0 0 0|9',
    5,
    '0 0 0 0 0 0|12|0 0 0 0 0 0|14',
    null,
  ],
])('%s', (_rule, before, pit, after, next) => {
  expect(sowingOf(wellsOf(before), pit, false)).toMatchObject({ after: wellsOf(after), next });
});

test('with "Sow both stores" the other store gets a stone, and gives no extra move', () => {
  expect(sowingOf(wellsOf('1 0 0 0 0 9|0|0 0 0 0 0 0|7'), 5, true)).toMatchObject({
    after: wellsOf('1 0 0 0 0 1|1|1 1 1 1 1 1|8'),
    next: 1,
  });
});

// Whole games as the mancala.js engine plays them.
test.each([
  ['1 12 2 0 10 7 1 9 12 5 11 1 7 3 11 3 12 5 5 4 10 4 11 5 5', [32, 16], [1, 2]],
  ['4 12 4 7 2 9 7 5 11 4 8 2 10 2 11 7 3 12 5 1 12 11 4 10 5 8', [14, 34], [2, 1]],
  [
    '3 4 7 2 7 4 10 4 9 9 5 8 0 7 0 10 5 2 9 1 8 0 12 0 9 3 9 3 10 11 5 12 2 12 9 3 10 4 9 5 11 10 5 2 11 1 12 5 1 8 2 10 0 12 8',
    [24, 24],
    [1, 1],
  ],
])('sowing both stores, %s ends %j', (line, scores, places) => {
  expect(play(line, { options: { bothStores: true } })).toMatchObject({
    status: 'finished',
    outcome: { scores, places },
  });
});

function countSequences(wells, turn, bothStores, counts, ply = 0) {
  for (let pit = turn * 7; pit < turn * 7 + 6; pit++) {
    if (wells[pit] === 0) continue;
    counts[ply]++;
    if (ply + 1 === counts.length) continue;
    const after = [...wells];
    const next = sow(after, pit, bothStores);
    if (next !== null) countSequences(after, next, bothStores, counts, ply + 1);
  }
  return counts;
}

test.each([
  [false, 5715603],
  [true, 5715605],
])('move sequences to depth 9 (both stores: %s)', { timeout: 60_000 }, (bothStores, ninth) => {
  expect(countSequences(OPENING, 0, bothStores, Array(9).fill(0))).toEqual([
    6,
    36,
    213,
    1233,
    6956,
    38116,
    204921,
    1087622,
    ninth,
  ]);
});

const sum = (wells) => wells.reduce((total, stones) => total + stones);

test('there are always 48 stones, and in the end they are all stored', () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, bothStores) => {
      const player = randomPlayer(seeded(seed));
      const positions = playOut([player, player], bothStores);
      expect(new Set(positions.map(({ wells }) => sum(wells)))).toEqual(new Set([48]));
      expect(positions.at(-1).wells[6] + positions.at(-1).wells[13]).toBe(48);
    }),
  );
});

test('an animation lifts the stones, drops them one by one, and ends on the new position', () => {
  const sowing = sowingOf(wellsOf('1 0 0 0 0 3|0|3 2 0 0 0 0|0'), 5, false);
  const frames = framesOf(sowing);
  expect(frames.map(({ wells }) => wells.slice(5, 8).join(''))).toEqual([
    '103',
    '113',
    '114',
    '114',
    '150',
  ]);
  expect([...frames.at(-1).marks]).toEqual([
    [7, 'captured'],
    [6, 'stored'],
  ]);
});

test.each([
  ['', '7'],
  ['', '6'],
  ['', '14'],
  ['3 3 7', '3'],
  ['', 'timeOut:0'],
])('after "%s", %s is refused', (line, word) => {
  expect(decide(play(line), word)).toMatchObject({ code: 'notPlayable' });
});

test('whoever resigns loses, whatever the stores hold', () => {
  expect(play('3 resign:0')).toMatchObject({
    status: 'finished',
    rated: true,
    outcome: { places: [2, 1], scores: [1, 0] },
  });
});

const timed = { options: { clock: { minutes: 1, increment: 5 } } };

test.each([
  ['each pays for their own moves, and gets the increment', '+20 0 +10 7', [45, 55]],
  ['a pause costs nothing', '+20 pause +500 pause 0', [45, 60]],
  ['undo gives the time back', '+20 0 +30 U +1 1', [64, 60]],
])('the clock: %s', (_rule, line, secondsLeft) => {
  expect(play(line, timed).state.secondsLeft).toEqual(secondsLeft);
});

test('a clock that runs out loses the game, with the board as it was', () => {
  const view = play('+60 timeOut:0', timed);
  expect(view.state).toMatchObject({ wells: OPENING, loss: { side: 0, by: 'timedOut' } });
  expect(view.outcome.places).toEqual([2, 1]);
});

test('a move that is logged a year later is played all the same', () => {
  expect(play('+31536000 0', timed).state).toMatchObject({ moves: 1, turn: 1, loss: null });
});

const againstComputer = { sides: [['a'], ['computer']] };

test('against the computer, Undo returns to the person’s turn and Redo brings the replies back', () => {
  const line = '0 10 7 1 8';
  expect(play(`${line} U`, againstComputer).state).toEqual(play('0 10 7', againstComputer).state);
  expect(play(`${line} U U`, againstComputer).steps).toEqual([]);
  expect(play(`${line} U U R`, againstComputer).steps).toHaveLength(3);
  expect(play(`${line} U U R R`, againstComputer).steps).toHaveLength(5);
  expect(decide(play('0', { sides: [['computer'], ['a']] }), 'U')).toMatchObject({
    code: 'nothingToUndo',
  });
});

test('a game against the computer is unrated, and is stored whole', () => {
  const { rated, match } = play('0 10 7 U R resign:0', againstComputer);
  expect(rated).toBe(false);
  expect(parseMatch(withFormatVersion(match), () => rules)).toEqual({ ok: true, value: match });
});
