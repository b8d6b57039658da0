import { expect, test } from 'vitest';
import { OPENING } from '../../../../src/games/kocurme/rules/board.ts';
import { chooseMove } from '../../../../src/games/kocurme/rules/opponent.ts';
import { bestMove } from '../../../../src/games/kocurme/rules/search.ts';
import { sowingOf } from '../../../../src/games/kocurme/rules/sow.ts';
import { playablePits } from '../../../../src/games/kocurme/rules/state.ts';
import { seeded } from '../../../support/days.ts';
import { playOut, randomPlayer, wins } from '../../../support/kocurme-players.ts';

const leadOf = (wells, side) => (side === 0 ? wells[6] - wells[13] : wells[13] - wells[6]);

/** The lead that `side` ends with, by trying every line. */
function minimax(position, depth, side) {
  if (depth === 0 || position.turn === null) return leadOf(position.wells, side);
  const leads = playablePits(position).map((pit) => minimax(after(position, pit), depth - 1, side));
  return position.turn === side ? Math.max(...leads) : Math.min(...leads);
}

function after({ wells, bothStores }, pit) {
  const sowing = sowingOf(wells, pit, bothStores);
  return { wells: sowing.after, turn: sowing.next, bothStores };
}

function positionsOf(seed) {
  const player = randomPlayer(seeded(seed));
  return playOut([player, player], seed % 2 === 0).slice(0, -1);
}

const stonesInPlay = ({ wells }) => 48 - wells[6] - wells[13];

function expectAsMinimax(position, depth) {
  const { wells, turn } = position;
  const { pit, value } = bestMove(position, depth);
  const best = minimax(position, depth, turn);
  expect(leadOf(wells, turn) + value).toBe(best);
  expect(minimax(after(position, pit), depth - 1, turn)).toBe(best);
}

test.each([1, 2, 3, 4])('the search agrees with trying every line (game %i)', (seed) => {
  for (const position of positionsOf(seed).slice(0, 20)) expectAsMinimax(position, 4);
});

test('it plays an ending perfectly', { timeout: 60_000 }, () => {
  const endings = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    .flatMap(positionsOf)
    .filter((position) => stonesInPlay(position) <= 5);
  expect(endings.length).toBeGreaterThan(5);
  for (const position of endings) expectAsMinimax(position, 60);
});

test('told to stop, it answers from the last depth that it finished', () => {
  const opening = { wells: OPENING, turn: 0, bothStores: false };
  const stopped = bestMove(opening, 60, () => true);
  expect(stopped.depth).toBeLessThan(12);
  expect(bestMove(opening, stopped.depth)).toMatchObject({
    pit: stopped.pit,
    value: stopped.value,
  });
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s in most games', { timeout: 60_000 }, (stronger, weaker) => {
  const random = seeded(1);
  // Stopped at the first chance, so that the test is quick and the same on any machine.
  const player = (level) => (position) => chooseMove(position, level, random, () => true);
  const results = [...Array(12).keys()].map((game) =>
    wins(player(stronger), player(weaker), game % 2),
  );
  expect(results.filter(Boolean).length).toBeGreaterThanOrEqual(9);
});
