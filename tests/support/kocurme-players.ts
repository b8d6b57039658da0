import { OPENING } from '../../src/games/kocurme/rules/board.ts';
import { sowingOf, stonesStored } from '../../src/games/kocurme/rules/sow.ts';
import { playablePits } from '../../src/games/kocurme/rules/state.ts';

const pickFrom = (pits, random) => pits[Math.floor(random() * pits.length)];

export const randomPlayer = (random) => (position) => pickFrom(playablePits(position), random);

/** Stores as much as it can with this one move, and draws lots between equal moves. */
export const greedyPlayer = (random) => (position) => {
  const gain = (pit) => stonesStored(sowingOf(position.wells, pit, position.bothStores));
  const pits = playablePits(position);
  const most = Math.max(...pits.map(gain));
  return pickFrom(
    pits.filter((pit) => gain(pit) === most),
    random,
  );
};

/** Every position of a game between two players, the last with a `turn` of null. */
export function playOut(players, bothStores = false) {
  const positions = [{ wells: OPENING, turn: 0, bothStores }];
  for (let now = positions[0]; now.turn !== null; now = positions.at(-1)) {
    const { after, next } = sowingOf(now.wells, players[now.turn](now), bothStores);
    positions.push({ wells: after, turn: next, bothStores });
  }
  return positions;
}

/** Whether a player, on that side, beats the opponent. A draw is no win. */
export function wins(player, opponent, side) {
  const { wells } = playOut(side === 0 ? [player, opponent] : [opponent, player]).at(-1);
  return wells[side === 0 ? 6 : 13] > 24;
}
