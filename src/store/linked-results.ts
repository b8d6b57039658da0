import { sameContent } from '../core/content.ts';
import { foldMatch, type MatchView } from '../core/fold.ts';
import { append } from '../core/match.ts';
import { soleWinner } from '../core/places.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { planArrival, preselectedAnswers, strangersIn } from '../records/receive.ts';
import { type Fixture, needsWinner } from '../tournaments/fixture.ts';
import type { TournamentView } from '../tournaments/view.ts';
import type { WriteProblem } from './commit.ts';
import { asMerged, planResult, saveEdit } from './fixtures.ts';
import { readArrival } from './receiving.ts';
import { type Received, saveLink } from './sharing.ts';
import { now } from './sources.ts';
import { currentTournament } from './tournaments.ts';

export type LinkedProblem = 'unfinished' | 'level' | 'usedElsewhere';

/** A game from another phone as it would be stored, naming its fixture. */
export async function planLinked(
  tournament: TournamentView,
  fixture: Fixture,
  game: MatchView,
): Promise<Result<MatchView, LinkedProblem>> {
  const merged = await asMerged(game);
  const { status, forfeited, outcome, setup, match, rules } = merged;
  if (status !== 'finished') return refuse('unfinished');
  if (needsWinner(fixture) && !forfeited && soleWinner(outcome.places) === null) {
    return refuse('level');
  }
  const wanted = { tournament: tournament.id, id: fixture.id };
  const isNamed = sameContent(setup.fixture, wanted);
  const counting = currentTournament(setup.fixture?.tournament ?? '')?.fixtures ?? [];
  if (!isNamed && counting.some((other) => other.match?.id === game.id)) {
    return refuse('usedElsewhere');
  }

  const unrated = merged.rated && !tournament.settings.rated && { rated: false };
  const changes = [
    ...(merged.deleted ? [{ type: 'restored' } as const] : []),
    ...(isNamed ? [] : [{ type: 'amended', setup: { fixture: wanted, ...unrated } } as const]),
  ];
  return ok(foldMatch(rules, append(match, changes, now())));
}

/** Stores the game with all its moves. Another match that the fixture had is deleted. */
export async function saveLinked(
  received: Received,
  planned: MatchView,
  fixture: Fixture,
): Promise<Result<'taken' | 'diverged', WriteProblem>> {
  const tournament = planned.setup.fixture?.tournament ?? '';
  const replaces = fixture.match !== null && fixture.match.id !== planned.id;
  const removal = replaces ? await planResult(tournament, fixture, { type: 'deleted' }) : null;
  const records = { ...received.records, match: [planned.match] };
  const arrival = await readArrival('link', records);
  if (!arrival.ok) return arrival;
  const answers = preselectedAnswers(strangersIn(arrival.value));
  const { changes, report } = planArrival(arrival.value, answers, now());
  const saved = await saveLink(changes, true);
  if (!saved.ok) return saved;
  if (removal?.ok) saveEdit(removal.value);
  return ok(report.contested.length > 0 ? 'diverged' : 'taken');
}
