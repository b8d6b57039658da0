import type { TieBreak } from '../club/tournament-defaults.ts';
import { bracketSize } from './bracket.ts';
import type { BracketSeat } from './fixture.ts';
import { keptApart } from './keep-apart.ts';
import type { Standing } from './standings.ts';

type Figure = (row: Standing) => number;

/** Groups differ in size. */
const perMatch =
  (total: Figure): Figure =>
  (row) =>
    total(row) / (row.played || 1);

/** Head-to-head and Buchholz say nothing between two groups. */
const FIGURES: Partial<Record<TieBreak, Figure>> = {
  matchPoints: perMatch(({ matchPoints }) => matchPoints),
  sets: perMatch(({ sets }) => sets),
  points: perMatch(({ points }) => points),
  difference: perMatch(({ points, conceded }) => points - conceded),
  best: ({ best }) => best,
};

interface Candidate {
  row: Standing;
  group: number;
  place: number;
}

/** The best come first. Where the first figure is level, the better place in a group decides. */
function byRecord(criteria: readonly TieBreak[]): (a: Candidate, b: Candidate) => number {
  const [first, ...others] = criteria.flatMap((criterion) => FIGURES[criterion] ?? []);
  return (a, b) => {
    const lead = (figure: Figure): number => figure(b.row) - figure(a.row);
    return (
      (first && lead(first)) ||
      a.place - b.place ||
      others.map(lead).find(Boolean) ||
      a.row.entrant.seed - b.row.entrant.seed
    );
  };
}

/**
 * The seats of a bracket for these rows of each group, which are open until every group has ended.
 * Records decide the byes and nothing else, so that a corrected score seldom changes the draw.
 */
export function seatsByRecord(
  groups: readonly (readonly Standing[])[],
  criteria: readonly TieBreak[],
  haveEnded: boolean,
): BracketSeat[] {
  const candidates = groups.flatMap((rows, group) =>
    rows.map((row, place): Candidate => ({ row, group, place })),
  );
  const open: BracketSeat = { entrants: null, source: { from: 'groups' }, lateOrder: 0 };
  if (!haveEnded) return candidates.map(() => open);

  const byes = bracketSize(candidates.length) - candidates.length;
  const bySeed = candidates
    .sort(byRecord(criteria))
    .map((candidate, rank) => ({ ...candidate, hasBye: rank < byes }))
    .sort((a, b) => Number(b.hasBye) - Number(a.hasBye) || a.place - b.place || a.group - b.group);
  return keptApart(bySeed).map(({ row }) => ({ ...open, entrants: [row.entrant] }));
}
