import { range } from 'es-toolkit';
import type { Setup } from '../../../domain/core/match.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import type { EntryOf } from './entries.ts';
import { molkkoutSchedule } from './molkkout.ts';
import type { MolkkyOptions } from './options.ts';
import { hasLeft, inMolkkout, type MolkkyState, type SideState, sidesPlaying } from './state.ts';

const FRESH = {
  score: 0,
  misses: 0,
  outOrder: null,
  finishOrder: null,
  owed: 0,
  lastThrower: null,
};

const FIRST_ROUND = { round: 1, roundBegun: 0, timeCalled: false, ranOutIn: null };

export function startSet(
  state: MolkkyState,
  { set, order, lineups }: Omit<EntryOf<'setStarted'>, 'type'>,
  time: Seconds,
): MolkkyState {
  const next = { ...state, set, order, ...FIRST_ROUND, startedAt: time };
  const handicaps = inMolkkout(next) ? [] : state.options.handicaps;
  next.sides = state.sides.map(
    (side, number): SideState => ({
      ...side,
      ...FRESH,
      lineup: lineups?.[number] ?? side.lineup,
      ...(hasLeft(side) ? { outOrder: 1 } : { score: handicaps?.[number] ?? 0 }),
    }),
  );
  const schedule = inMolkkout(next) ? molkkoutSchedule(next) : [];
  return { ...next, phase: 'throwing', turn: sidesPlaying(next)[0] ?? null, schedule };
}

export function newSide(players: number): SideState {
  return { ...FRESH, lineup: range(players), retired: [] };
}

export function start(setup: Setup<MolkkyOptions>): MolkkyState {
  const { options } = setup;
  const sides = setup.sides.slice(0, setup.starters);
  const unstarted: MolkkyState = {
    options,
    phase: 'break',
    set: 0,
    results: [],
    sides: sides.map(({ length }) => newSide(length)),
    order: sides.map((_, side) => side),
    turn: null,
    ...FIRST_ROUND,
    startedAt: 0,
    schedule: [],
    lost: [],
    reprieve: null,
    bent: false,
    toJoin: setup.sides.length - sides.length,
    playedOn: 0,
    winner: null,
  };
  return startSet(unstarted, { set: 0, order: unstarted.order }, 0);
}
