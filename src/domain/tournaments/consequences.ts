import type { Fixture, FixtureMatch } from './fixture.ts';
import { type TournamentChange, withChanges } from './tournament.ts';
import { foldTournament, type TournamentView } from './view.ts';

/** The tournament as it would be after these changes. */
export function viewAfterChanges(
  { log, context }: TournamentView,
  changes: readonly TournamentChange[],
): TournamentView {
  return foldTournament(withChanges(log, changes, 0), context);
}

/** The tournament as it would be if these matches were marked void. */
export function withMarked(view: TournamentView, some: readonly FixtureMatch[]): TournamentView {
  if (some.length === 0) return view;
  const { log, context } = view;
  return foldTournament(log, {
    ...context,
    matches: context.matches.filter((match) => !some.includes(match)),
    marked: [...context.marked, ...some.map((match) => ({ ...match, isMarked: true }))],
  });
}

/** The fixtures, as they are now, whose matches count now and would be void afterwards. */
export function newlyVoid(before: TournamentView, after: TournamentView): Fixture[] {
  const voided = new Set(after.voided.map(({ id }) => id));
  return before.rounds
    .flatMap(({ fixtures }) => fixtures)
    .filter(({ match }) => match !== null && voided.has(match.id));
}
