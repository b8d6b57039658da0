import * as v from 'valibot';
import type { Rules } from '../../../domain/core/game.ts';
import { placesBy } from '../../../domain/core/places.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import { type EuchreCommand, type EuchreEntry, entrySchema, scorerOf } from './entries.ts';
import { matchFormat } from './match-format.ts';
import { type EuchreOptions, optionsSchema, PRESETS } from './options.ts';
import { checkScore } from './score-check.ts';
import { pairAt } from './seats.ts';
import { type EuchreState, evolve, isOver, start } from './state.ts';

function decide(state: EuchreState, command: EuchreCommand): Result<EuchreEntry[]> {
  if (isOver(state)) return refuse('over');
  if (state.scores.length !== 2) return refuse('notTwoPairs');
  if (command.type === 'changeDealer' && command.seat === state.dealer) return refuse('unchanged');
  const entry = { ...command, type: command.type === 'scoreHand' ? 'played' : 'dealerChanged' };
  return v.is(entrySchema, entry) ? ok([entry]) : refuse('impossible');
}

export const rules: Rules<EuchreState, EuchreEntry, EuchreCommand, EuchreOptions> = {
  id: 'euchre',
  optionsSchema,
  entrySchema,
  defaultOptions: PRESETS.target,
  fits: ({ sides }) => sides.length === 2,
  start,
  decide,
  admits: (state) => !isOver(state),
  evolve,
  turn: (state) => (isOver(state) ? null : pairAt(state.dealer)),
  outcome: ({ scores, loners }) => ({
    scores,
    places: placesBy(scores, (a, b) => b - a),
    ...(loners && { loners }),
  }),
  matchFormat,
  checkScore,
  isMove: ({ type }) => type === 'played',
  sideOf: (entry) => (entry.type === 'played' ? scorerOf(entry) : null),
  tags: ({ entry }) => (entry.type === 'played' && entry.result !== 'made' ? [entry.result] : []),
};
