import { summarise } from '../../club/summary.ts';
import { compareText } from '../../core/content.ts';
import { foldWith } from '../../core/fold.ts';
import type { RulesLookup } from '../../core/game.ts';
import { resolveIdentities } from '../../core/identity.ts';
import { type Match, setupOf } from '../../core/match.ts';
import { extendMatch } from '../../core/merge.ts';
import type { FixtureMatch } from '../../tournaments/fixture.ts';
import { contextOf } from '../../tournaments/in-club.ts';
import { fixtureIdIn } from '../../tournaments/state.ts';
import type { Tournament } from '../../tournaments/tournament.ts';
import { readTournament, type TournamentContext } from '../../tournaments/view.ts';
import type { Records } from '../kinds.ts';

function earliestFirst(a: FixtureMatch, b: FixtureMatch): number {
  return a.playedAt - b.playedAt || a.sequence - b.sequence || compareText(a.id, b.id);
}

/** In format 1 the latest plan stood, the latest match counted, and only under its own fixture id. */
function voidInFormat1(log: Tournament, context: TournamentContext): FixtureMatch[] {
  const { matches } = context;
  const picks = { pairings: [], matches: matches.toSorted(earliestFirst).map(({ id }) => id) };
  const { plan, fixtures, counted, passedOver } = readTournament(log, context, picks);
  const astray = fixtures.flatMap(({ id, match }) =>
    match && fixtureIdIn(plan, match.fixture) !== id ? match : [],
  );
  if (astray.length > 0) {
    const others = matches.filter((match) => !astray.includes(match));
    return [...astray, ...voidInFormat1(log, { ...context, matches: others })];
  }
  // A game in play behind a walkover or another match could still be finished, and so it can now.
  return matches.filter(
    (match) => !counted.has(match) && (match.finished || !passedOver.has(match)),
  );
}

/** Format 1 worked out which matches were void each time. That is now logged, so that it stays. */
export function markVoids(
  { match: matches, player, tournament }: Records,
  rulesFor: RulesLookup,
): Match[] {
  if (tournament.length === 0) return matches;
  const summaries = matches
    .filter((match) => setupOf(match).fixture)
    .map((match) => summarise(foldWith(rulesFor, match)));
  const people = resolveIdentities(
    player,
    matches.map((match) => setupOf(match).sides.flat()),
  );
  const voided = new Set(
    tournament.flatMap((log) => {
      const own = summaries.filter(({ fixture }) => fixture?.tournament === log.id);
      return voidInFormat1(log, contextOf(log, own, people, rulesFor)).map(({ id }) => id);
    }),
  );
  return matches.map((match) =>
    voided.has(match.id)
      ? extendMatch(match, [{ type: 'voided', at: match.events.at(-1)?.at ?? 0 }], rulesFor)
      : match,
  );
}
