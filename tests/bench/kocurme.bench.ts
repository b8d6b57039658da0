import { test } from '@playwright/test';
import { bestMove } from '../../src/games/kocurme/rules/search.ts';
import { seeded } from '../support/days.ts';
import { greedyPlayer, randomPlayer, wins } from '../support/kocurme-players.ts';
import { printFigure, printShare } from './support/figures.ts';

const DEPTH = 12;
const GAMES = 200;

for (const [name, opponentWith, goal] of [
  ['random', randomPlayer, 99],
  ['greedy', greedyPlayer, 90],
]) {
  test(`Köçürme at depth ${DEPTH} against ${name} play`, () => {
    test.slow();
    const searched = { positions: 0, milliseconds: 0 };
    const searcher = (position) => {
      const started = performance.now();
      const { pit, positions } = bestMove(position, DEPTH);
      searched.milliseconds += performance.now() - started;
      searched.positions += positions;
      return pit;
    };
    // Each seed is played from both sides.
    const won = [...Array(GAMES).keys()].filter((game) =>
      wins(searcher, opponentWith(seeded(7919 * (1 + (game >> 1)))), game % 2),
    );
    printShare(`Köçürme wins, ${name}`, won.length, GAMES, goal);
    printFigure(
      'Positions a second',
      `${(searched.positions / searched.milliseconds / 1000).toFixed(1)} million`,
    );
  });
}
