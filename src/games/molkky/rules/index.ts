import type { Rules } from '../../../core/game.ts';
import { admits, fits } from './admits.ts';
import { decide } from './decide.ts';
import { entrySchema, type MolkkyCommand, type MolkkyEntry, sideOf } from './entries.ts';
import { evolve } from './evolve.ts';
import { matchFormat } from './match-format.ts';
import { type MolkkyOptions, optionsSchema } from './options.ts';
import { outcome } from './outcome.ts';
import { PRESETS } from './presets.ts';
import { checkScore } from './score-check.ts';
import { nextStarter } from './sets.ts';
import { start } from './start.ts';
import type { MolkkyState } from './state.ts';
import { tags } from './tags.ts';

export const rules: Rules<MolkkyState, MolkkyEntry, MolkkyCommand, MolkkyOptions> = {
  id: 'molkky',
  optionsSchema,
  entrySchema,
  defaultOptions: PRESETS.casual,
  fits,
  start,
  decide,
  admits,
  evolve,
  turn: (state) => (state.phase === 'break' ? nextStarter(state) : state.turn),
  outcome,
  isBent: (state) => state.bent,
  matchFormat,
  checkScore,
  sideOf,
  tags,
};
