import { partition } from 'es-toolkit';
import type { Fixture } from '../fixture.ts';
import { publishedRounds } from '../published.ts';
import type { Standing } from '../standings.ts';
import type { TournamentState } from '../state.ts';
import type { Entrant } from '../tournament.ts';

/** The Swiss rounds that were played before a late entry's first. They are not byes. */
export function roundsMissed(
  plan: TournamentState,
  fixtures: readonly Fixture[],
  { id, lateOrder, withdrawal }: Entrant,
): number {
  if (plan.settings.format !== 'swiss' || lateOrder === 0) return 0;
  const rounds = publishedRounds(plan);
  const first = rounds.findIndex(
    ({ tables, resting }) =>
      resting.includes(id) || tables.some(({ sides }) => sides.flat().includes(id)),
  );
  // Or somebody who never came would go on collecting points.
  if (first < 0 && withdrawal) return 0;
  const played = new Set(
    fixtures.flatMap(({ result, drawnRound }) => (result && result.by !== 'bye' ? drawnRound : [])),
  );
  return (first < 0 ? rounds : rounds.slice(0, first)).filter(({ round }) => played.has(round))
    .length;
}

/** The match points that the organiser has given a late entry for those rounds. */
export function creditOf(
  plan: TournamentState,
  fixtures: readonly Fixture[],
  entrant: Entrant,
): number {
  return entrant.credit ? entrant.credit * roundsMissed(plan, fixtures, entrant) : 0;
}

/**
 * The order to pair in. With no tie-breaks yet, a latecomer would be last of those on their points,
 * and so the one who is paired down. `rows` are by match points.
 */
export function withLatecomersMidway(rows: readonly Standing[]): Standing[] {
  return [...new Set(rows.map(({ matchPoints }) => matchPoints))].flatMap((score) => {
    const level = rows.filter(({ matchPoints }) => matchPoints === score);
    const [late, others] = partition(level, ({ credit, played }) => !!credit && played === 0);
    return others.toSpliced(Math.floor(others.length / 2), 0, ...late);
  });
}
