// Win chance has two quick copies of the rules. These tests hold both to `decide` and `evolve`.
import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statesOf } from '../../../../src/domain/core/chance-line.ts';
import { noEvidence } from '../../../../src/domain/core/forecaster.ts';
import { forecaster } from '../../../../src/games/molkky/rules/chance/index.ts';
import { manySets } from '../../../../src/games/molkky/rules/chance/many-sets.ts';
import { playOut } from '../../../../src/games/molkky/rules/chance/play-out.ts';
import { MOLKKOUT_ROW, rowFor, SCORES } from '../../../../src/games/molkky/rules/chance/throws.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import { optionsSchema } from '../../../../src/games/molkky/rules/options.ts';
import {
  inMolkkout,
  isOnLastChance,
  pointsNeeded,
  throwerOf,
} from '../../../../src/games/molkky/rules/state.ts';
import { seeded } from '../../../support/days.ts';
import { matchWord, playAccepted } from '../../support/arbitraries.ts';
import { newGame, play } from '../../support/molkky.ts';

const after = (state, command) => rules.evolve(state, rules.decide(state, command).value[0], 0, 0);

function dueIn(state) {
  const side = state.turn;
  const row = inMolkkout(state)
    ? MOLKKOUT_ROW
    : rowFor(pointsNeeded(state, side), isOnLastChance(state, side));
  return { side, seat: throwerOf(state.sides[side]), row };
}

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const sets = fc.integer({ min: 2, max: 5 });
const OPTIONS = {
  target: fc.integer({ min: 12, max: 30 }),
  fallback: fc.nat(11),
  missLimit: fc.constantFrom(null, 1, 2, 3),
  competition: sometimes(fc.constant(true)),
  match: fc.oneof(
    fc.constant(undefined),
    fc.record({ type: fc.constantFrom('bestOf', 'points'), sets }),
    fc.constantFrom(undefined, { type: 'bestOf', sets: 3 }, { type: 'molkkout' }),
  ),
  tieBreak: sometimes(fc.constant(true)),
  roundLimit: sometimes(fc.integer({ min: 1, max: 4 })),
  minuteLimit: sometimes(fc.constant(2)),
  throwClock: sometimes(fc.constant(60)),
  playOn: sometimes(fc.constant(true)),
  handicaps: sometimes(fc.array(fc.nat(11), { maxLength: 4 })),
  neverOut: sometimes(fc.array(fc.subarray([0, 1]), { maxLength: 4 })),
};

const anyWord = fc.oneof(
  { weight: 15, arbitrary: matchWord },
  { weight: 1, arbitrary: fc.constantFrom('out:B', 'in:B', 'out:A1', 'join=5', 'on') },
);

/** Any position of a match under any rules, after faults, corrections, comings and goings. */
const anyPosition = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 4 }),
    fc.record(OPTIONS),
    fc.array(anyWord, { maxLength: 30, size: 'max' }),
    fc.nat(),
  )
  .map(([teams, { playOn, ...rest }, words, pick]) => {
    const options = JSON.parse(
      JSON.stringify({ ...rest, playOn: rest.match ? undefined : playOn }),
    );
    const view = playAccepted(newGame({ teams, options }), words);
    const open = statesOf(view).filter(({ phase }) => phase !== 'over');
    return { state: open[pick % open.length], sides: view.setup.sides };
  });

const isUndecided = ({ state }) =>
  state.options.match || state.sides.every(({ finishOrder }) => finishOrder === null);

test('these tests try every option that there is', () => {
  expect(Object.keys(OPTIONS).sort()).toEqual(Object.keys(optionsSchema.entries).sort());
});

test('given the same throws, a play-out asks the same players and ends as the rules do', () => {
  fc.assert(
    fc.property(anyPosition.filter(isUndecided), fc.nat(), ({ state: from }, seed) => {
      // Each side has its own run of throws, since a play-out takes Mölkkout's in another order.
      const recorder = () => {
        const randoms = from.sides.map((_, side) => seeded(seed + 7919 * side));
        const asked = from.sides.map(() => []);
        const thrower = (side, seat, row) => {
          asked[side].push([seat, row]);
          const scores =
            row === MOLKKOUT_ROW ? [0, 2, 4] : [0, 0, 1, 2, 3, 5, 6, 6, 12, row % SCORES];
          return scores[Math.floor(randoms[side]() * scores.length)];
        };
        return { asked, thrower };
      };
      const real = recorder();
      let state = from;
      while (state.phase !== 'over' && isUndecided({ state })) {
        if (state.phase === 'break') state = after(state, { type: 'startSet' });
        const { side, seat, row } = dueIn(state);
        state = after(state, { type: 'throw', points: real.thrower(side, seat, row) });
      }
      const winner = state.phase === 'over' ? state.winner : rules.outcome(state).places.indexOf(1);

      // Twice, since each run has to start afresh.
      let quick = null;
      const run = playOut(from, (...due) => quick.thrower(...due));
      for (const _ of [1, 2]) {
        quick = recorder();
        expect([run(), quick.asked]).toEqual([winner, real.asked]);
      }
    }),
    { numRuns: 1_000 },
  );
});

/** Each side's chance and then the draw's, by following every throw through the real rules. */
function solve(from, model) {
  const ends = Array(from.sides.length + 1).fill(0);
  for (let open = [[from, 1]]; sum(ends) < 0.9999; ) {
    const next = new Map();
    const reach = (state, share) => {
      if (state.phase === 'over') ends[state.winner ?? from.sides.length] += share;
      else if (state.phase === 'break') reach(after(state, { type: 'startSet' }), share);
      else {
        const key = JSON.stringify([
          state.set,
          state.turn,
          state.order,
          state.sides,
          state.results,
        ]);
        next.set(key, [state, share + (next.get(key)?.[1] ?? 0)]);
      }
    };
    for (const [state, share] of open) {
      const { side, seat, row } = dueIn(state);
      model[side][seat].subarray(row * SCORES, (row + 1) * SCORES).forEach((chance, points) => {
        if (chance > 0) reach(after(state, { type: 'throw', points }), share * chance);
      });
    }
    open = [...next.values()];
  }
  return ends;
}

/** Players who differ: the later the seat, the more of their throws were misses. */
function unevenModel(sides) {
  const throwsOf = (rank) => [...Array(8 * rank).fill(0), ...Array(20).fill(9 - rank)];
  const players = sides.map((seats, side) => seats.map((_, seat) => throwsOf(side + 2 * seat)));
  return forecaster.learn({ club: [], players });
}

const SMALL = { target: 4, fallback: 2, missLimit: 2 };
const TINY = { target: 2, fallback: 1, missLimit: 1 };

test.each([
  ['a game to 4', '', { options: SMALL }],
  [
    'the end of a game to 50',
    '12 12 12 12 12 12 11 12 0',
    { options: { fallback: 46, missLimit: 2 } },
  ],
  ['three sides', '1 0', { players: 3, options: { ...SMALL, target: 3 } }],
  ['pairs', '1', { teams: [2, 2], options: SMALL }],
  ['nobody going out', '', { options: { ...SMALL, missLimit: null } }],
  ['a child who stays in', '', { teams: [2, 1], options: { ...SMALL, neverOut: [[1]] } }],
  ['a handicap', '', { options: { ...SMALL, handicaps: [0, 3] } }],
  ['a throw that is owed', 'W:B', { options: { ...SMALL, competition: true } }],
  ['a round limit', '', { players: 3, options: { ...SMALL, roundLimit: 2 } }],
  ['time being called', '1 time', { options: SMALL }],
  ['playing on for places', '', { players: 3, options: { ...TINY, playOn: true } }],
  ['a limit and then Mölkkout', '', { options: { ...SMALL, roundLimit: 1, tieBreak: true } }],
  ['Mölkkout', '6', { options: { match: { type: 'molkkout' } } }],
  ['the best of three', '', { options: { ...TINY, match: { type: 'bestOf', sets: 3 } } }],
  ['two sets on points', '1', { options: { ...SMALL, match: { type: 'points', sets: 2 } } }],
])('%s is within a point of its exact solution', (_, line, setup) => {
  const view = play(line, setup);
  const model = unevenModel(view.setup.sides);
  const { wins, draw } = forecaster.forecast(view.state, model);
  const exact = solve(view.state, model);
  expect(Math.max(...exact)).toBeLessThan(0.95);
  [...wins, draw].forEach((share, at) => {
    expect(Math.abs(share - exact[at])).toBeLessThan(0.01);
  });
});

test('the exact way and the play-outs agree wherever both apply', () => {
  const isOneSet = ({ state }) => !state.options.match && !state.options.tieBreak;
  fc.assert(
    fc.property(anyPosition.filter(isOneSet).filter(isUndecided), ({ state, sides }) => {
      const model = unevenModel(sides);
      const [exact, played] = [forecaster.forecast(state, model), manySets(state, model, false)];
      exact.wins.forEach((share, side) => {
        expect(Math.abs(share - played.wins[side])).toBeLessThan(0.015);
      });
    }),
    { numRuns: 40 },
  );
});

test('a forecast adds up, is the same every time, and is certain only of what is decided', () => {
  fc.assert(
    fc.property(anyPosition, ({ state, sides }) => {
      const forecastOf = (position) =>
        forecaster.forecast(position, forecaster.learn(noEvidence(sides)), true);
      const { wins, draw } = forecastOf(state);
      expect(sum(wins) + draw).toBeCloseTo(1, 9);
      expect(forecastOf(structuredClone(state))).toEqual({ wins, draw });
      expect(wins.includes(1)).toBe(!isUndecided({ state }));
    }),
  );
});
