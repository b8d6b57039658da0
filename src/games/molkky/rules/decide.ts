import * as v from 'valibot';
import { LIMITS } from '../../../domain/core/limits.ts';
import { characters, cleanName } from '../../../domain/core/names.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import { admits, fitsLineups } from './admits.ts';
import { entrySchema, type MolkkyCommand, type MolkkyEntry } from './entries.ts';
import { pointsFor } from './pins.ts';
import { nextOrder } from './sets.ts';
import { inMolkkout, type MolkkyState, sideAt, throwerOf } from './state.ts';

export type MolkkyRefusal =
  | 'over'
  | 'betweenSets'
  | 'notNow'
  | 'impossible'
  | 'notInMolkkout'
  | 'sideIsOut'
  | 'sideIsDue'
  | 'reasonTooLong';

const LOGGED_AS = {
  footFault: 'footFaulted',
  timeFault: 'timeFaulted',
  wrongMate: 'wrongMateThrew',
  skip: 'skipped',
  outOfTurn: 'threwOutOfTurn',
  wrongSide: 'wrongSideThrew',
  reprieve: 'reprieved',
  sitOut: 'satOut',
  comeBack: 'cameBack',
} as const;

function lineupsOf({ sides }: MolkkyState): number[][] {
  return sides.map(({ lineup }) => lineup);
}

/** The entry that a command stands for in this position. */
export function entryFor(state: MolkkyState, command: MolkkyCommand): MolkkyEntry {
  const { set } = state;
  const side = state.turn ?? 0;
  const thrower = { side, player: throwerOf(sideAt(state, side)), set };
  switch (command.type) {
    case 'throw':
      return { type: 'thrown', ...thrower, points: command.points };
    case 'knockDown': {
      const pins = command.pins.toSorted((a, b) => a - b);
      return { type: 'thrown', ...thrower, points: pointsFor(pins), pins };
    }
    case 'footFault':
    case 'timeFault':
    case 'wrongMate':
    case 'skip':
      return { type: LOGGED_AS[command.type], ...thrower };
    case 'outOfTurn':
    case 'wrongSide':
    case 'reprieve':
      return { type: LOGGED_AS[command.type], side: command.side, set };
    case 'penalise': {
      const { side, keepScore } = command;
      const reason = cleanName(command.reason ?? '');
      return { type: 'penalised', side, set, keepScore, ...(reason && { reason }) };
    }
    case 'retire':
      return { ...command, type: 'retired', set };
    case 'sitOut':
    case 'comeBack':
      return { ...command, type: LOGGED_AS[command.type], set };
    case 'join':
      return { type: 'joined', side: state.sides.length, set, score: command.score };
    case 'playOn':
      return { type: 'playedOn', set };
    case 'callTime':
      return { type: 'timeCalled', set, round: Math.max(1, state.roundBegun) };
    case 'runOutOfTime':
      return { type: 'timeRanOut', set, round: state.round, lasting: true };
    case 'stop':
      return { type: 'stopped', set };
    case 'reorder':
      return { type: 'reordered', set, lineups: command.lineups };
    case 'startSet':
      return { type: 'setStarted', set: set + 1, order: nextOrder(state) };
  }
}

function isPossible(state: MolkkyState, entry: MolkkyEntry): boolean {
  if (!v.is(entrySchema, entry)) return false;
  if (entry.type === 'joined') return true;
  if (entry.type === 'reordered') return fitsLineups(entry, lineupsOf(state));
  const seat = ('player' in entry && entry.player) || 0;
  return !('side' in entry) || (state.sides[entry.side]?.lineup.includes(seat) ?? false);
}

/** These are offered only while they apply. */
const OFFERED: readonly MolkkyEntry['type'][] = ['reprieved', 'joined', 'satOut', 'cameBack'];

function whyNot(state: MolkkyState, entry: MolkkyEntry): MolkkyRefusal {
  if (state.phase === 'over') return 'over';
  if (!('side' in entry) || OFFERED.includes(entry.type)) return 'notNow';
  if (state.phase === 'break') return 'betweenSets';
  return inMolkkout(state) ? 'notInMolkkout' : 'sideIsOut';
}

export function decide(
  state: MolkkyState,
  command: MolkkyCommand,
): Result<MolkkyEntry[], MolkkyRefusal> {
  const entry = entryFor(state, command);
  if (entry.type === 'penalised' && characters(entry.reason ?? '').length > LIMITS.reasonLength) {
    return refuse('reasonTooLong');
  }
  if (!isPossible(state, entry)) return refuse('impossible');
  if (!admits(state, entry)) return refuse(whyNot(state, entry));
  const offTurn = entry.type === 'threwOutOfTurn' || entry.type === 'wrongSideThrew';
  return offTurn && entry.side === state.turn ? refuse('sideIsDue') : ok([entry]);
}
