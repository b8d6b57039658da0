import { takesTurn } from './entries.ts';
import { type MolkkyStep, roundFor } from './state.ts';

export function roundOf({ entry, before }: MolkkyStep): number {
  return takesTurn(entry) ? roundFor(before, entry.side) : before.round;
}

/** For each round and each side, the steps that go in that box of the score sheet. */
export function sheetRounds(steps: readonly MolkkyStep[], sideCount: number): MolkkyStep[][][] {
  const rounds: MolkkyStep[][][] = [];
  const lastRound = new Map<number, number>();
  for (const step of steps) {
    const { side } = step.entry;
    // The game no longer moves on for struck-out throws, so each goes under its side's last.
    const struckTurn = step.struck && takesTurn(step.entry);
    const round = struckTurn ? (lastRound.get(side) ?? 0) + 1 : roundOf(step);
    if (takesTurn(step.entry)) lastRound.set(side, round);
    while (rounds.length < round) rounds.push(Array.from({ length: sideCount }, () => []));
    rounds[round - 1]?.[side]?.push(step);
  }
  return rounds;
}
