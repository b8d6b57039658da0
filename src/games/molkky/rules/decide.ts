import * as v from 'valibot';
import { LIMITS } from '../../../core/limits.ts';
import { characters, cleanName } from '../../../core/names.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { entrySchema, type MolkkyCommand, type MolkkyEntry } from './entries.ts';
import { admits } from './evolve.ts';
import { pointsFor } from './pins.ts';
import type { MolkkyState } from './state.ts';

export type MolkkyRefusal = 'over' | 'impossible' | 'sideIsOut' | 'sideIsDue' | 'reasonTooLong';

/** The entry that a command stands for while the side `due` has the turn. */
export function entryFor(due: number, command: MolkkyCommand): MolkkyEntry {
  const thrower = { side: due, player: 0, set: 0 };
  switch (command.type) {
    case 'throw':
      return { type: 'thrown', ...thrower, points: command.points };
    case 'knockDown': {
      const pins = command.pins.toSorted((a, b) => a - b);
      return { type: 'thrown', ...thrower, points: pointsFor(pins), pins };
    }
    case 'footFault':
      return { type: 'footFaulted', ...thrower };
    case 'outOfTurn':
      return { type: 'threwOutOfTurn', side: command.side, set: 0 };
    case 'penalise': {
      const { side, keepScore } = command;
      const reason = cleanName(command.reason ?? '');
      return { type: 'penalised', side, set: 0, keepScore, ...(reason && { reason }) };
    }
  }
}

export function decide(
  state: MolkkyState,
  command: MolkkyCommand,
): Result<MolkkyEntry[], MolkkyRefusal> {
  if (state.turn === null) return refuse('over');
  const entry = entryFor(state.turn, command);
  if (entry.type === 'penalised' && characters(entry.reason ?? '').length > LIMITS.reasonLength) {
    return refuse('reasonTooLong');
  }
  if (!v.is(entrySchema, entry) || !state.sides[entry.side]) return refuse('impossible');
  if (!admits(state, entry)) return refuse('sideIsOut');
  if (entry.type === 'threwOutOfTurn' && entry.side === state.turn) return refuse('sideIsDue');
  return ok([entry]);
}
