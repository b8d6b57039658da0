import { euchreText as t } from '../../../i18n/other-games.ts';
import type { GameClub } from '../../game-club.ts';
import type { EuchreCommand, EuchreEntry, HandResult } from '../rules/entries.ts';
import { PRESETS } from '../rules/options.ts';
import type { EuchreState } from '../rules/state.ts';
import { sheet } from './sheet.ts';

const TWO = { min: 2, max: 2 };

/** `luck` runs from 0 to a little over 1. */
function resultFor(luck: number): HandResult {
  if (luck < 0.28) return 'euchred';
  if (luck < 0.9) return 'made';
  return luck < 1.05 ? 'march' : 'alone';
}

export const club: GameClub<EuchreState, EuchreEntry> = {
  shape: {
    sides: TWO,
    players: TWO,
    maxSets: 1,
    // The longest game, 99 hands, with every one taken alone.
    maxScore: 396,
    target: PRESETS.target.target,
    // Clubs play a fixed number of hands.
    allowsTie: () => true,
  },
  sideNames: t.pairs,
  columns: [],
  sheet,
  demo: {
    lineups: [
      [2, 2],
      [2, 2],
    ],
    move(_state, skills, random): EuchreCommand {
      const makers = random() < 0.5 ? 0 : 1;
      return {
        type: 'scoreHand',
        makers,
        result: resultFor(random() + 0.2 * (skills[makers] ?? 0)),
      };
    },
  },
};
