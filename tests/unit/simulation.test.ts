import { expect, test } from 'vitest';
import { DEEDS } from './simulation/deeds.ts';
import { EXCHANGES } from './simulation/exchanges.ts';
import { TOURNAMENT_DEEDS } from './simulation/tournament-deeds.ts';
import { simulate } from './simulation/world.ts';

const FIRST = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 40);
const STEPS = 120;

test('on phones with wrong clocks, every result counts once and for the right people', {
  timeout: RUNS * 10_000,
}, async () => {
  const done = new Set();
  for (let seed = FIRST; seed < FIRST + RUNS; seed += 1) {
    for (const name of Object.keys(await simulate(seed, STEPS))) done.add(name);
  }
  // A deed that never finds anything to do would prove nothing.
  const all = [...DEEDS, ...TOURNAMENT_DEEDS, ...EXCHANGES].map(([, { name }]) => name);
  expect(RUNS < 20 ? [] : all.filter((name) => !done.has(name))).toEqual([]);
});
