import { range } from 'es-toolkit';
import { sideOf, takesTurn } from './entries.ts';
import { type MolkkyStep, roundFor } from './state.ts';

export function roundOf({ entry, before }: MolkkyStep): number {
  return takesTurn(entry) ? roundFor(before, entry.side) : before.round;
}

/** What is written in a box: an entry, or a throw that was lost after that entry. */
export interface SheetMark {
  step: MolkkyStep;
  lost: boolean;
}

export interface SheetSet {
  set: number;
  order: number[];
  /** The round of the first row: 1, unless the steps begin in the middle of the set. */
  firstRound: number;
  /** For each round and each side, what goes in that box. */
  rounds: SheetMark[][][];
  /** The entries that belong to no side, such as the set's start. */
  notes: MolkkyStep[];
}

function roundsOf(steps: readonly MolkkyStep[], sideCount: number, first: number): SheetMark[][][] {
  const rounds: SheetMark[][][] = [];
  const lastRound = new Map<number, number>();
  const write = (side: number, round: number, mark: SheetMark): void => {
    const row = Math.max(0, round - first);
    while (rounds.length <= row) rounds.push(Array.from({ length: sideCount }, () => []));
    rounds[row]?.[side]?.push(mark);
  };
  for (const step of steps) {
    const side = sideOf(step.entry);
    if (side === null) continue;
    const turn = takesTurn(step.entry);
    // The game no longer moves on for struck-out entries, so each goes after its side's last.
    const followsLast = step.struck || step.entry.type === 'reprieved';
    const round = followsLast
      ? Math.max(first, (lastRound.get(side) ?? first - 1) + Number(turn))
      : roundOf(step);
    if (turn) lastRound.set(side, round);
    write(side, round, { step, lost: false });
    for (const slot of step.struck ? [] : step.after.lost) {
      lastRound.set(slot.side, slot.round);
      write(slot.side, slot.round, { step, lost: true });
    }
  }
  return rounds;
}

/** The score sheet, or its end: each set that has one of these steps, struck out or not. */
export function sheetSets(steps: readonly MolkkyStep[], sideCount: number): SheetSet[] {
  const sides = range(sideCount);
  const sets = [...new Set(steps.map(({ entry }) => entry.set))].sort((a, b) => a - b);
  return sets.map((set) => {
    const own = steps.filter(({ entry }) => entry.set === set);
    const started = own.findLast(({ entry }) => entry.type === 'setStarted')?.entry;
    const from = own[0]?.before.set === set ? own[0].before : null;
    const first = started?.type === 'setStarted' ? started.order : (from?.order ?? sides);
    const firstRound = from?.round ?? 1;
    const writing = own.flatMap(({ entry }) => sideOf(entry) ?? []);
    return {
      set,
      order: [...new Set([...first, ...writing])],
      firstRound,
      rounds: roundsOf(own, sideCount, firstRound),
      notes: own.filter(({ entry }) => sideOf(entry) === null),
    };
  });
}
