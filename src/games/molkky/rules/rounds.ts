import { sideOf, takesTurn } from './entries.ts';
import { type MolkkyStep, roundFor } from './state.ts';

export function roundOf({ entry, before }: MolkkyStep): number {
  return takesTurn(entry) ? roundFor(before, entry.side) : before.round;
}

/** What is written in a box: an entry, or a throw that was lost after that entry. */
export interface Mark {
  step: MolkkyStep;
  lost: boolean;
}

export interface SheetSet {
  set: number;
  order: number[];
  /** For each round and each side, what goes in that box. */
  rounds: Mark[][][];
  /** The entries that belong to no side, such as the set's start. */
  notes: MolkkyStep[];
}

function roundsOf(steps: readonly MolkkyStep[], sideCount: number): Mark[][][] {
  const rounds: Mark[][][] = [];
  const lastRound = new Map<number, number>();
  const write = (side: number, round: number, mark: Mark): void => {
    while (rounds.length < round) rounds.push(Array.from({ length: sideCount }, () => []));
    rounds[round - 1]?.[side]?.push(mark);
  };
  for (const step of steps) {
    const side = sideOf(step.entry);
    if (side === null) continue;
    const turn = takesTurn(step.entry);
    // The game no longer moves on for struck-out entries, so each goes after its side's last.
    const followsLast = step.struck || step.entry.type === 'reprieved';
    const round = followsLast ? (lastRound.get(side) ?? 0) + Number(turn) || 1 : roundOf(step);
    if (turn) lastRound.set(side, round);
    write(side, round, { step, lost: false });
    for (const slot of step.struck ? [] : step.after.lost) {
      lastRound.set(slot.side, slot.round);
      write(slot.side, slot.round, { step, lost: true });
    }
  }
  return rounds;
}

/** The score sheet: each set that has an entry, struck out or not. */
export function sheetSets(steps: readonly MolkkyStep[], sideCount: number): SheetSet[] {
  const sides = Array.from({ length: sideCount }, (_, side) => side);
  const sets = [...new Set(steps.map(({ entry }) => entry.set))].sort((a, b) => a - b);
  return sets.map((set) => {
    const own = steps.filter(({ entry }) => entry.set === set);
    const started = own.findLast(({ entry }) => entry.type === 'setStarted')?.entry;
    const first = started?.type === 'setStarted' ? started.order : sides;
    const writing = own.flatMap(({ entry }) => sideOf(entry) ?? []);
    return {
      set,
      order: [...new Set([...first, ...writing])],
      rounds: roundsOf(own, sideCount),
      notes: own.filter(({ entry }) => sideOf(entry) === null),
    };
  });
}
