import type { Seconds } from '../../../domain/core/record.ts';
import { comeBack, join, playOn } from './come-and-go.ts';
import type { EntryOf, MolkkyEntry, TurnEntry } from './entries.ts';
import { continueMolkkout, throwInMolkkout } from './molkkout.ts';
import { stopMatch } from './outcome.ts';
import { endSet } from './sets.ts';
import { startSet } from './start.ts';
import {
  finishers,
  hasLeft,
  inMolkkout,
  isIn,
  type MolkkyState,
  roundFor,
  sideAt,
  sidesPlaying,
  withSide,
} from './state.ts';
import { addMiss, isSetDecided, passTurn, putOut } from './turns.ts';

/** A fault costs points from this far below the target: from 37 in a game to 50. */
const FAULT_RANGE = 13;

/** What a family allows and the rulebook does not. */
const BENDS: readonly MolkkyEntry['type'][] = [
  'skipped',
  'reprieved',
  'retired',
  'satOut',
  'joined',
];

function fallByFault(state: MolkkyState, side: number): MolkkyState {
  const { target, fallback } = state.options;
  const { score } = sideAt(state, side);
  if (score < target - FAULT_RANGE) return state;
  return withSide(state, side, { score: Math.min(score, fallback) });
}

function addPoints(state: MolkkyState, side: number, points: number): MolkkyState {
  const { target, fallback } = state.options;
  const total = sideAt(state, side).score + points;
  return withSide(state, side, {
    misses: 0,
    score: total > target ? fallback : total,
    finishOrder: total === target ? finishers(state) + 1 : null,
  });
}

function scoreTurn(state: MolkkyState, entry: TurnEntry): MolkkyState {
  const { side } = entry;
  switch (entry.type) {
    case 'thrown':
      return entry.points > 0 ? addPoints(state, side, entry.points) : addMiss(state, side);
    // Clause 4.9.
    case 'wrongMateThrew':
    case 'footFaulted':
      return addMiss(fallByFault(state, side), side);
    // Clauses 4.4 to 4.7.
    case 'timeFaulted':
      return addMiss(state, side);
    case 'skipped':
      return state;
  }
}

function takeTurn(state: MolkkyState, entry: TurnEntry): MolkkyState {
  const { side, player } = entry;
  const round = roundFor(state, side);
  const begun = { ...withSide(state, side, { lastThrower: player }), round, roundBegun: round };
  const scored = scoreTurn(begun, entry);
  const after = passTurn(scored, side);
  if (isIn(scored, side)) return after;
  const spared = withSide(scored, side, { misses: 0, outOrder: null });
  return { ...after, reprieve: { side, state: passTurn(spared, side) } };
}

function retire(state: MolkkyState, { side, player }: EntryOf<'retired' | 'satOut'>): MolkkyState {
  const { lineup, retired } = sideAt(state, side);
  const fewer = withSide(state, side, {
    retired: player === undefined ? lineup : [...retired, player],
  });
  if (!hasLeft(sideAt(fewer, side))) return fewer;
  const left = putOut(fewer, side);
  if (inMolkkout(left)) return continueMolkkout(left);
  return side === left.turn || isSetDecided(left) ? passTurn(left, side) : left;
}

/** Called between two rounds, there is no round to finish. */
function callTime(state: MolkkyState, { round }: EntryOf<'timeCalled'>): MolkkyState {
  const betweenRounds =
    round === undefined
      ? state.round > 1 && state.turn === sidesPlaying(state)[0]
      : state.round > Math.max(round, state.roundBegun);
  return betweenRounds
    ? endSet({ ...state, round: state.round - 1 })
    : { ...state, timeCalled: true };
}

/** The entry names its round, so that the round is still played if the one before is thrown again. */
function withSetClock(
  state: MolkkyState,
  entry: EntryOf<'timeRanOut' | 'timeRestored'>,
): MolkkyState {
  const { reprieve } = state;
  return {
    ...state,
    ranOutIn: entry.type === 'timeRanOut' ? (entry.round ?? state.round) : null,
    reprieve: reprieve && { ...reprieve, state: withSetClock(reprieve.state, entry) },
  };
}

function apply(state: MolkkyState, entry: MolkkyEntry, time: Seconds): MolkkyState {
  switch (entry.type) {
    case 'threwOutOfTurn':
      return fallByFault(state, entry.side);
    // Clause 4.10.
    case 'wrongSideThrew': {
      const owed = sideAt(state, entry.side).owed + 1;
      return withSide(fallByFault(state, entry.side), entry.side, { owed });
    }
    case 'penalised':
      return withSide(state, entry.side, entry.keepScore ? {} : { score: state.options.fallback });
    case 'reprieved':
      return state;
    case 'retired':
      return retire(state, entry);
    case 'satOut': {
      const sittingOut = [...(sideAt(state, entry.side).sittingOut ?? []), entry.player];
      return retire(withSide(state, entry.side, { sittingOut }), entry);
    }
    case 'cameBack':
      return comeBack(state, entry);
    case 'joined':
      return join(state, entry);
    case 'playedOn':
      return playOn(state) ?? state;
    case 'timeCalled':
      return callTime(state, entry);
    case 'timeRanOut':
    case 'timeRestored':
      return withSetClock(state, entry);
    case 'stopped':
      return stopMatch(state);
    case 'reordered':
      return {
        ...state,
        sides: state.sides.map((side, number) => ({
          ...side,
          lineup: entry.lineups[number] ?? side.lineup,
        })),
      };
    case 'setStarted':
      return startSet(state, entry, time);
    default:
      return inMolkkout(state) ? throwInMolkkout(state, entry) : takeTurn(state, entry);
  }
}

export function evolve(state: MolkkyState, entry: MolkkyEntry, time: Seconds): MolkkyState {
  // The clock is nobody's move, so a side that has just gone out can still be let back in.
  if ('lasting' in entry) return { ...apply(state, entry, time), lost: [] };
  const from = (entry.type === 'reprieved' && state.reprieve?.state) || { ...state, lost: [] };
  // Giving up on second place leaves the game that was won as it was.
  const isCutShort = entry.type === 'stopped' && state.playedOn === 0;
  const bent = state.bent || isCutShort || BENDS.includes(entry.type);
  return apply({ ...from, reprieve: null, bent }, entry, time);
}
