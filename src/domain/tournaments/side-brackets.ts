// The brackets for those who have lost in a single elimination: for places, and for consolation.
import { chunk } from 'es-toolkit';
import {
  type BracketNode,
  type FirstMatch,
  loserOf,
  type NodeSource,
  winnerOf,
} from './bracket.ts';
import { type BracketSeat, type BracketStage, SIDES, type SideNumber } from './fixture.ts';
import type { TournamentSettings } from './settings.ts';

export type PlayOnSettings = Pick<TournamentSettings, 'thirdPlace' | 'consolation' | 'places'>;

export function playsThirdPlace({ thirdPlace, places = 0 }: PlayOnSettings): boolean {
  return thirdPlace || places >= 3;
}

/** A line of a side bracket. It is not filled where the draw has nobody for it. */
interface Line {
  source: NodeSource;
  isFilled: boolean;
}

const NOBODY: Line = { source: null, isFilled: false };

interface Column {
  nodes: BracketNode[];
  winners: Line[];
  losers: Line[];
}

const filledIn = (lines: readonly Line[]): number => lines.filter((line) => line.isFilled).length;

/**
 * One round of a side bracket. Each win is worth half the one before, so that all of them together
 * lift nobody above those who went a round further in the main bracket.
 */
function columnOf(
  lines: readonly Line[],
  name: string,
  stage: Omit<BracketStage, 'position'>,
  depth: number,
): Column {
  const column: Column = { nodes: [], winners: [], losers: [] };
  for (const [position, [home = NOBODY, away = NOBODY]] of chunk(lines, 2).entries()) {
    const node: BracketNode = {
      id: `${name}${stage.level + 1}-${position + 1}`,
      stage: { ...stage, position },
      sources: [home.source, away.source],
      depth,
      gain: 2 ** -(stage.level + 2),
    };
    column.nodes.push(node);
    column.winners.push({ source: winnerOf(node), isFilled: home.isFilled || away.isFilled });
    column.losers.push({ source: loserOf(node), isFilled: home.isFilled && away.isFilled });
  }
  return column;
}

/** Those who play each other for the places from `first` on. */
interface Placing {
  lines: Line[];
  first: number;
  /** What `first` would be in a full bracket. It makes the ids, which a late entry must not change. */
  nominal: number;
  level: number;
  depth: number;
}

/** Winners play winners and losers play losers, until each has a place or is past the `last`. */
function placeMatches(placing: Placing, last: number): BracketNode[] {
  const { lines, first, nominal, level, depth } = placing;
  const count = filledIn(lines);
  if (count < 2 || first > last) return [];
  const levels = level + Math.log2(lines.length);
  const { nodes, winners, losers } = columnOf(
    lines,
    `place${nominal}-`,
    { kind: 'places', level, levels, places: [first, first + count - 1] },
    depth,
  );
  const next = { ...placing, level: level + 1 };
  const better = { ...next, lines: winners, depth: depth + (nodes[0]?.gain ?? 0) };
  const worse = {
    ...next,
    lines: losers,
    first: first + filledIn(winners),
    nominal: nominal + winners.length,
  };
  return [...nodes, ...placeMatches(better, last), ...placeMatches(worse, last)];
}

function consolationMatches(lines: readonly Line[], level = 0, depth = 0): BracketNode[] {
  if (filledIn(lines) < 2) return [];
  const levels = level + Math.log2(lines.length);
  const { nodes, winners } = columnOf(lines, 'c', { kind: 'consolation', level, levels }, depth);
  return [...nodes, ...consolationMatches(winners, level + 1, depth + (nodes[0]?.gain ?? 0))];
}

/**
 * A line for each match of the first round: its loser or, after a bye, whoever had the bye if they
 * lose next. `columns` has only the rounds whose losers have no other match to go to.
 */
function firstLosers(columns: readonly BracketNode[][], losers: readonly Line[]): Line[] {
  const lineFrom = (level: number, position: number, sides: readonly SideNumber[]): Line => {
    const path = columns.slice(level).map(
      (column, step): FirstMatch => ({
        fixture: column[position >> step]?.id ?? '',
        sides: step === 0 ? sides : [((position >> (step - 1)) % 2) as SideNumber],
      }),
    );
    return path.length > 0 ? { source: { from: 'firstLoss', path }, isFilled: true } : NOBODY;
  };
  return losers.map(({ isFilled }, position) => {
    if (isFilled) return lineFrom(0, position, SIDES);
    const side = (position % 2) as SideNumber;
    if (losers[position ^ 1]?.isFilled) return lineFrom(1, position >> 1, [side]);
    // Two who both had a bye meet, and only one of them can lose.
    return side === 0 ? lineFrom(1, position >> 1, SIDES) : NOBODY;
  });
}

/** A single elimination, followed by its side brackets. `above` entrants are in a higher bracket. */
export function withSideBrackets(
  nodes: readonly BracketNode[],
  seats: readonly BracketSeat[],
  { consolation, places: last = 0 }: PlayOnSettings,
  above = 0,
): BracketNode[] {
  const columns: BracketNode[][] = [];
  for (const node of nodes.filter(({ stage }) => stage.kind === 'winners')) {
    columns[node.stage.level] = [...(columns[node.stage.level] ?? []), node];
  }
  const isFilled = (source: NodeSource): boolean =>
    source?.from !== 'seed' || (seats[source.seed]?.lateOrder ?? Infinity) < Infinity;
  const losersOf = (column: readonly BracketNode[]): Line[] =>
    column.map((node) => ({ source: loserOf(node), isFilled: node.sources.every(isFilled) }));

  const hasThird = nodes.some(({ stage }) => stage.kind === 'third');
  const rounds = columns.slice(0, hasThird ? -2 : -1);
  const forPlaces = rounds.map((column) => {
    const [nominal, depth] = [column.length + 1, column[0]?.depth ?? 0];
    const lines = losersOf(column);
    return placeMatches({ lines, first: above + nominal, nominal, level: 0, depth }, last);
  });
  const free = rounds.filter((column) => above + column.length + 1 > last);
  const consoled = consolation ? firstLosers(free, losersOf(free[0] ?? [])) : [];
  return [...nodes, ...forPlaces.reverse().flat(), ...consolationMatches(consoled)];
}

/** Whether the side match with this id is one that the loser of a first-round match can reach. */
export function followsFirstRound(id: string, position: number, size: number): boolean {
  const [, nominal = size, column, number] = /^(?:c|place(\d+)-)(\d+)-(\d+)$/.exec(id) ?? [];
  return Number(nominal) > size / 2 && position >> Number(column) === Number(number) - 1;
}
