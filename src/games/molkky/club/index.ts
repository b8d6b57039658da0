import { LIMITS } from '../../../domain/core/limits.ts';
import { molkkyClubText as t } from '../../../i18n/molkky.ts';
import type { GameClub } from '../../game-club.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { RANGES } from '../rules/options.ts';
import type { PlayerFigures } from '../rules/player-figures.ts';
import { PRESETS } from '../rules/presets.ts';
import type { MolkkyState } from '../rules/state.ts';
import { demo } from './demo.ts';
import { figures } from './figures.ts';
import { sheet } from './sheet.ts';

export const club: GameClub<MolkkyState, MolkkyEntry, PlayerFigures> = {
  shape: {
    sides: { min: LIMITS.minSides, max: LIMITS.maxSides },
    players: { min: 1, max: LIMITS.playersPerSide },
    maxSets: RANGES.sets[1],
    maxScore: RANGES.target[1],
    target: PRESETS.casual.target,
    // Only one side can reach the target. Several sets, or one that was cut short, can end level.
    allowsTie: (sets) =>
      sets.length > 1 || sets.flat().every((score) => score < PRESETS.casual.target),
  },
  columns: [
    { label: t.wins, value: ({ wins }) => wins },
    { label: t.points, value: ({ points }) => points },
  ],
  figures,
  demo,
  sheet,
};
