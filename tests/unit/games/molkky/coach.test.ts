import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../../../src/games/molkky/rules/coach.ts';
import { pointsNeeded } from '../../../../src/games/molkky/rules/state.ts';
import { anyGame } from '../../support/arbitraries.ts';
import { aOn, play, playOn } from '../../support/molkky.ts';

test.each([
  ['', false, [{ type: 'aimFor', from: 38, to: 49 }]],
  [aOn(30), false, [{ type: 'setUp', least: 8, most: 12, from: 38, to: 42 }]],
  [aOn(30), true, []],
  [aOn(41), false, [{ type: 'finish', points: 9 }]],
  [
    `${aOn(41)} 0 1 0 1`,
    false,
    [
      { type: 'playSafe', misses: 2 },
      { type: 'finish', points: 9 },
    ],
  ],
  [
    `${aOn(41)} 2`,
    false,
    [
      { type: 'aimFor', from: 38, to: 49 },
      { type: 'threat', side: 0, points: 7 },
    ],
  ],
  [`${aOn(41)} 2`, true, []],
])('after "%s" (last round: %s) the coach says %j', (line, lastRound, advice) => {
  expect(advise(play(line).state, lastRound)).toEqual(advice);
});

test('a throw finishes, or leaves a one-throw finish, exactly when the coach says so', () => {
  fc.assert(
    fc.property(anyGame, fc.integer({ min: 1, max: 12 }), (view, points) => {
      fc.pre(view.status === 'playing');
      const said = Object.fromEntries(
        advise(view.state, false).map((advice) => [advice.type, advice]),
      );
      const left = pointsNeeded(playOn(view, String(points)).state, view.state.turn);
      expect(left === 0).toBe(said.finish?.points === points);
      if (!said.finish) expect(left <= 12).toBe(points >= (said.setUp?.least ?? 13));
    }),
  );
});
