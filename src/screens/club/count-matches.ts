import { type Member, sideOf } from '../../domain/club/club.ts';
import type { MatchSummary } from '../../domain/club/summary.ts';
import type { GameFigures } from '../../games/game-figures.ts';
import { visitMatches } from '../../store/club/club.ts';

/** By side and seat. A change to a match gives it a new summary, and so has it counted again. */
const known = new WeakMap<MatchSummary, unknown[][]>();

async function read(figures: GameFigures, matches: readonly MatchSummary[]): Promise<void> {
  const unread = new Map(matches.filter((one) => !known.has(one)).map((one) => [one.id, one]));
  await visitMatches([...unread.keys()], (view) => {
    const match = unread.get(view.id);
    if (!match) return;
    const counts = view.setup.sides.map((lineup, side) =>
      lineup.map((_, seat) => figures.count(view, side, seat)),
    );
    known.set(match, counts);
  });
}

export interface Counted {
  match: MatchSummary;
  counts: unknown;
}

/** A member's own part in some of their matches, in the same order. */
export async function countFor(
  member: Member,
  figures: GameFigures,
  matches: readonly MatchSummary[],
): Promise<Counted[]> {
  await read(figures, matches);
  const own = new Set(member.records.map(({ id }) => id));
  return matches.flatMap((match) => {
    const side = sideOf(match, member);
    const seat = match.sides[side]?.findIndex((id) => own.has(id));
    const counts = known.get(match)?.[side]?.[seat ?? -1];
    return counts === undefined ? [] : { match, counts };
  });
}

/** Every player's part in some matches. */
export async function countAll(
  figures: GameFigures,
  matches: readonly MatchSummary[],
): Promise<unknown[]> {
  await read(figures, matches);
  return matches.flatMap((match) => known.get(match)?.flat() ?? []);
}
