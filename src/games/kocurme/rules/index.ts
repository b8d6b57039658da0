import * as v from 'valibot';
import type { Rules } from '../../../domain/core/game.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import { STONE_COUNT } from './board.ts';
import { entrySchema, type KocurmeCommand, type KocurmeEntry, sideOf } from './entries.ts';
import { fromFormat1 } from './from-format-1.ts';
import { type KocurmeOptions, optionsSchema } from './options.ts';
import { checkScore } from './score-check.ts';
import { movesAgain, stonesStored } from './sow.ts';
import {
  admits,
  deadline,
  evolve,
  type KocurmeState,
  type KocurmeStep,
  outcome,
  SIDES,
  sowingIn,
  start,
} from './state.ts';

const LOGGED_AS = { sow: 'sown', resign: 'resigned', timeOut: 'timedOut' } as const;

function decide(state: KocurmeState, command: KocurmeCommand): Result<KocurmeEntry[]> {
  if (state.turn === null) return refuse('over');
  const entry = { ...command, type: LOGGED_AS[command.type] };
  return v.is(entrySchema, entry) && admits(state, entry) ? ok([entry]) : refuse('notPlayable');
}

export type KocurmeTag = 'extra' | 'capture' | 'stored';

export function tags(step: KocurmeStep): KocurmeTag[] {
  const sowing = sowingIn(step);
  if (!sowing) return [];
  const found: (KocurmeTag | false)[] = [
    movesAgain(sowing) && 'extra',
    sowing.capturedStones > 0 && 'capture',
    stonesStored(sowing) > 0 && 'stored',
  ];
  return found.filter((tag) => tag !== false);
}

export const rules: Rules<KocurmeState, KocurmeEntry, KocurmeCommand, KocurmeOptions> = {
  id: 'kocurme',
  optionsSchema,
  entrySchema,
  defaultOptions: {},
  fits: ({ sides }) => sides.length === SIDES.length,
  start,
  decide,
  admits,
  evolve,
  turn: ({ turn }) => turn,
  outcome,
  // A walkover is the narrowest win.
  matchFormat: () => ({
    maxScore: STONE_COUNT,
    walkoverScore: STONE_COUNT / 2 + 1,
    safeScore: STONE_COUNT,
  }),
  checkScore,
  isMove: ({ type }) => type === 'sown',
  hasClocks: ({ options }) => options.clock !== undefined,
  deadline,
  resignation: (side) => ({ type: 'resign', side }),
  sideOf,
  tags,
  fromFormat1,
};
