import type { BothSides, Bracket, BracketStage, SideNumber, SlotSource } from './fixture.ts';

/** A match that is the first for these sides, if they have come to it without playing. */
export interface FirstMatch {
  fixture: string;
  sides: readonly SideNumber[];
}

/** `firstLoss`: whoever loses the first match that is played along `path`. Null for nobody. */
export type NodeSource = SlotSource | { from: 'firstLoss'; path: FirstMatch[] } | null;

/** A match of a bracket, before anybody is in it. Each comes after the ones that feed it. */
export interface BracketNode {
  id: string;
  stage: BracketStage;
  sources: BothSides<NodeSource>;
  /** How far an entrant has come whose last match this is. */
  depth: number;
  /** What winning it adds to that, if less than a half. */
  gain?: number;
}

export function bracketSize(field: number): number {
  return 2 ** Math.max(1, Math.ceil(Math.log2(field)));
}

/** Seeds from 0, top of the bracket to bottom, so that the best meet last: 0 7 3 4 1 6 2 5. */
export function seedOrder(size: number): number[] {
  if (size <= 1) return [0];
  return seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

export const winnerOf = ({ id }: BracketNode): SlotSource => ({ from: 'winner', fixture: id });
export const loserOf = ({ id }: BracketNode): SlotSource => ({ from: 'loser', fixture: id });

function column(
  kind: Bracket,
  [level, levels]: BothSides<number>,
  sources: readonly SlotSource[],
  depth: number,
): BracketNode[] {
  return sources.flatMap((first, index): BracketNode[] => {
    const [second, position] = [sources[index + 1], index / 2];
    if (index % 2 === 1 || !second) return [];
    const hasColumns = kind === 'winners' || kind === 'losers';
    const id = hasColumns ? `${kind[0]}${level + 1}-${position + 1}` : kind;
    return [{ id, stage: { kind, level, levels, position }, sources: [first, second], depth }];
  });
}

function winnersColumns(size: number, depthOf: (level: number) => number): BracketNode[][] {
  const levels = Math.log2(size);
  let sources = seedOrder(size).map((seed): SlotSource => ({ from: 'seed', seed }));
  return Array.from({ length: levels }, (_, level) => {
    const nodes = column('winners', [level, levels], sources, depthOf(level));
    sources = nodes.map(winnerOf);
    return nodes;
  });
}

export function singleElimination(field: number, thirdPlace: boolean): BracketNode[] {
  const columns = winnersColumns(bracketSize(field), (level) => 2 * level);
  const [semiFinals = [], final = []] = [columns.at(-2), columns.at(-1)];
  const losers = thirdPlace ? semiFinals.map(loserOf) : [];
  const third = column('third', [0, 1], losers, 2 * columns.length - 3);
  return [...columns.flat(), ...third].sort(
    (a, b) => Number(final.includes(a)) - Number(final.includes(b)),
  );
}

/** Losers drop in on the far side from those that they have beaten, which puts off rematches. */
function dropOrder(losers: readonly SlotSource[], level: number): SlotSource[] {
  const half = losers.length / 2;
  const turned = level % 4 === 1 || level % 4 === 2 ? losers.toReversed() : [...losers];
  return level % 4 >= 2 ? [...turned.slice(half), ...turned.slice(0, half)] : turned;
}

export function doubleElimination(field: number): BracketNode[] {
  const winners = winnersColumns(bracketSize(field), (level) => Math.max(0, 2 * level - 1));
  const levels = 2 * (winners.length - 1);
  const losers: BracketNode[][] = [];
  let survivors = winners[0]?.map(loserOf) ?? [];
  const play = (sources: readonly SlotSource[]): void => {
    const nodes = column('losers', [losers.length, levels], sources, losers.length);
    losers.push(nodes);
    survivors = nodes.map(winnerOf);
  };
  for (const [level, nodes] of winners.entries()) {
    if (level === 0) continue;
    play(survivors);
    const dropping = dropOrder(nodes.map(loserOf), level);
    play(dropping.flatMap((source, index) => [source, ...survivors.slice(index, index + 1)]));
  }

  const unbeaten = winners.at(-1)?.map(winnerOf) ?? [];
  const final = column('final', [0, 1], [...unbeaten, ...survivors], levels + 1);
  const again = [...final.map(loserOf), ...final.map(winnerOf)];
  const reset = column('reset', [0, 1], again, levels + 2);
  return [...winners.flat(), ...losers.flat(), ...final, ...reset];
}
