import type { MatchFormat } from '../../core/match-format.ts';
import type { Fixture } from '../fixture.ts';
import { criteriaInForce, isPlayerTable } from '../player-tables.ts';
import { restsTaken } from '../published.ts';
import { type Standing, standingsOf } from '../standings.ts';
import type { TournamentState } from '../state.ts';
import { emptyTotals, totalsByEntrant } from '../totals.ts';
import type { Entrant } from '../tournament.ts';
import { countedFixtures, isAnnulled } from './annulling.ts';
import { creditOf } from './latecomers.ts';

/** Ranks these entrants on these fixtures. Those whose results are annulled come last, with nothing. */
export function tableOf(
  plan: TournamentState,
  members: readonly Entrant[],
  fixtures: readonly Fixture[],
  format: MatchFormat,
): Standing[] {
  const tallies = totalsByEntrant(
    members.filter((one) => !isAnnulled(one)),
    countedFixtures(plan, fixtures),
    () => format,
    restsTaken(plan, fixtures),
    !isPlayerTable(plan.settings),
  );
  for (const [entrant, tally] of tallies) {
    const credit = creditOf(plan, fixtures, entrant);
    if (credit > 0) Object.assign(tally, { credit, matchPoints: tally.matchPoints + credit });
  }
  const ranked = standingsOf(tallies, criteriaInForce(plan.settings, tallies.values()));
  const annulled = members.filter(isAnnulled).map(
    (entrant, index): Standing => ({
      ...emptyTotals(),
      entrant,
      place: ranked.length + index + 1,
      buchholz: 0,
      decidedBy: null,
    }),
  );
  return [...ranked, ...annulled];
}
