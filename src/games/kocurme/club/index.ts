import type { GameClub } from '../../game-club.ts';
import { STONE_COUNT } from '../rules/board.ts';
import type { KocurmeCommand, KocurmeEntry } from '../rules/entries.ts';
import { sowingOf, stonesStored } from '../rules/sow.ts';
import { type KocurmeState, playablePits } from '../rules/state.ts';

export const club: GameClub<KocurmeState, KocurmeEntry> = {
  shape: {
    sides: { min: 2, max: 2 },
    players: { min: 1, max: 1 },
    maxSets: 1,
    maxScore: STONE_COUNT,
    maxTotal: STONE_COUNT,
    allowsTie: () => true,
  },
  columns: [],
  demo: {
    lineups: [[1, 1]],
    // The more skill, the more often the move that stores most.
    move(state, skills, random): KocurmeCommand {
      const pits = playablePits(state);
      const gain = (pit: number): number => stonesStored(sowingOf(state.wells, pit, false));
      const careful = random() < (skills[state.turn ?? 0] ?? 0);
      const pit = careful
        ? pits.toSorted((a, b) => gain(b) - gain(a))[0]
        : pits[Math.floor(random() * pits.length)];
      return { type: 'sow', pit: pit ?? 0 };
    },
  },
};
