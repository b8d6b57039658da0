import { test } from '@playwright/test';
import { pairNextRound } from '../../src/domain/tournaments/commands.ts';
import { foldTournament, type TournamentView } from '../../src/domain/tournaments/view.ts';
import { playDue, playOut, run, seededRandom, started } from '../unit/support/tournaments.ts';
import { printTime } from './support/figures.ts';

const FIELD = 256;

const random = seededRandom(50);
const anyResult = (): [number, number] => (random() < 0.5 ? [50, 30] : [30, 50]);

function timeOf(work: () => unknown): number {
  const from = performance.now();
  work();
  return performance.now() - from;
}

function refolds({ log, context }: TournamentView): number[] {
  return Array.from({ length: 21 }, () => timeOf(() => foldTournament(log, context)));
}

test('tournaments of 256', () => {
  console.log(`\n${FIELD} entrants, in Node, unthrottled:`);
  printTime('Round-robin schedule', refolds(started('roundRobin', FIELD)), 100);

  const pairings: number[] = [];
  let swiss = playDue(started('swiss', FIELD, { rounds: 12 }), anyResult);
  while (swiss.nextRound) {
    pairings.push(timeOf(() => pairNextRound(swiss)));
    swiss = playDue(run(swiss, pairNextRound), anyResult);
  }
  printTime('Swiss round', pairings, 250);
  printTime('Swiss round, the slowest', [Math.max(...pairings)], 250);

  const deals = [1, 2, 3].map(() => timeOf(() => started('heats', FIELD)));
  printTime('Three rounds of heats', deals, 250);

  const bracket = playOut(started('doubleElimination', FIELD), anyResult);
  printTime('Double elimination', refolds(bracket), 20);
});
