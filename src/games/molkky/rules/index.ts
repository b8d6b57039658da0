import type { Rules } from '../../../domain/core/game.ts';
import { admits, fits } from './admits.ts';
import { byWhoIsDue } from './amend.ts';
import { decide } from './decide.ts';
import { entrySchema, isThrow, type MolkkyCommand, type MolkkyEntry, sideOf } from './entries.ts';
import { evolve } from './evolve.ts';
import { fromFormat1 } from './from-format-1.ts';
import { matchFormat } from './match-format.ts';
import { hasClocks, type MolkkyOptions, optionsSchema } from './options.ts';
import { outcome } from './outcome.ts';
import { drillSchema, practiceEntrySchema } from './practice/drills.ts';
import { PRESETS } from './presets.ts';
import { checkScore } from './score-check.ts';
import { nextStarter } from './sets.ts';
import { start } from './start.ts';
import { inMolkkout, type MolkkyState } from './state.ts';
import { tags } from './tags.ts';
import { setDeadline } from './turns.ts';

export const rules: Rules<MolkkyState, MolkkyEntry, MolkkyCommand, MolkkyOptions> = {
  id: 'molkky',
  optionsSchema,
  entrySchema,
  defaultOptions: PRESETS.casual,
  practice: { drillSchema, entrySchema: practiceEntrySchema },
  fits,
  start,
  decide,
  takesLateSides: true,
  byWhoIsDue,
  admits,
  evolve,
  turn: (state) => (state.phase === 'break' ? nextStarter(state) : state.turn),
  outcome,
  isBent: (state) => state.bent,
  matchFormat,
  checkScore,
  isMove: isThrow,
  hasClocks: ({ options }) => hasClocks(options),
  deadline(state) {
    const time = state.phase === 'throwing' && !inMolkkout(state) ? setDeadline(state) : null;
    return time === null ? null : { time, command: { type: 'runOutOfTime' } };
  },
  sideOf,
  tags,
  fromFormat1: (events) => fromFormat1(rules, events),
};
