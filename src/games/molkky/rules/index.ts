import type { Rules } from '../../../core/game.ts';
import { decide } from './decide.ts';
import { entrySchema, type MolkkyCommand, type MolkkyEntry, takesTurn } from './entries.ts';
import { admits, evolve } from './evolve.ts';
import { CASUAL, type MolkkyOptions, optionsSchema } from './options.ts';
import { outcome } from './outcome.ts';
import { type MolkkyState, start } from './state.ts';
import { tags } from './tags.ts';

export const rules: Rules<MolkkyState, MolkkyEntry, MolkkyCommand, MolkkyOptions> = {
  id: 'molkky',
  optionsSchema,
  entrySchema,
  defaultOptions: CASUAL,
  fits: ({ sides }, entry) =>
    entry.set === 0 && sides[entry.side]?.[takesTurn(entry) ? entry.player : 0] !== undefined,
  start,
  decide,
  admits,
  evolve,
  turn: (state) => state.turn,
  outcome,
  sideOf: (entry) => entry.side,
  tags,
};
