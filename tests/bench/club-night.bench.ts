import { test } from '@playwright/test';
import { drawNightRound, type Ratings } from '../../src/domain/tournaments/night/draws.ts';
import { playDue, run, started } from '../unit/support/tournaments.ts';
import { printTime } from './support/figures.ts';

const FIELD = 64;
const ratings: Ratings = ({ seed }) => 800 + ((seed * 7919) % 450);

test('a club night of 64', () => {
  console.log(`\n${FIELD} players, balanced by rating, in Node, unthrottled:`);
  const times: number[] = [];
  for (const settings of [{ sideSize: 2 }, { sideSize: 2, courts: 12 }, { sideSize: 1 }]) {
    let night = started('clubNight', FIELD, { ...settings, rounds: 12, balanced: true });
    while (night.nextRound) {
      const from = performance.now();
      const drawn = run(night, (view) => drawNightRound(view, ratings));
      times.push(performance.now() - from);
      night = playDue(drawn);
    }
  }
  printTime('Club-night round', times, 100);
  printTime('Club-night round, the slowest', [Math.max(...times)], 100);
});
