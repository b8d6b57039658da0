import { sum, sumBy } from 'es-toolkit';
import type { Ladder } from '../club/ladder.ts';
import { type Fixture, type FixtureResult, isBye, pointsOf } from './fixture.ts';
import { orientation } from './results.ts';
import type { TournamentView } from './view.ts';

type PlayedFixture = Fixture & { result: FixtureResult };

/** Forfeits and walkovers have no scores, and would only distort the averages. */
function playedIn(fixtures: readonly Fixture[]): PlayedFixture[] {
  return fixtures.filter((fixture): fixture is PlayedFixture => fixture.result?.by === 'play');
}

function mean(values: readonly number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

const setsIn = (fixtures: readonly Fixture[]): FixtureResult['sets'] =>
  playedIn(fixtures).flatMap(({ result }) => result.sets);

/** How many matches have a result, of how many. A reset final counts once it is needed. */
export function progressOf({ fixtures }: Pick<TournamentView, 'fixtures'>): {
  done: number;
  total: number;
} {
  const matches = fixtures.filter(
    (fixture) => !isBye(fixture) && (fixture.stage.kind !== 'reset' || fixture.sides[0].entrants),
  );
  return { done: matches.filter(({ result }) => result).length, total: matches.length };
}

export interface Overview {
  played: number;
  /** Forfeits and walkovers. */
  unplayed: number;
  /** Of one side in one set. Null before the first result. */
  averageScore: number | null;
  averageMargin: number | null;
  byRound: { round: number; averageScore: number }[];
  /** How many sets were won by how much. */
  margins: { from: number; to: number; sets: number }[];
}

const MOST_BANDS = 6;

export function overviewOf(view: TournamentView): Overview {
  const sets = setsIn(view.fixtures);
  const margins = sets.map((set) => {
    const [first = 0, second = 0] = set.toSorted((a, b) => b - a);
    return first - second;
  });
  const widest = margins.reduce((most, margin) => Math.max(most, margin), 0);
  const width = [1, 2, 5, 10, 20, 50].find((step) => widest < step * MOST_BANDS) ?? 200;
  const played = playedIn(view.fixtures).length;
  return {
    played,
    unplayed: progressOf(view).done - played,
    averageScore: mean(sets.flat()),
    averageMargin: mean(margins),
    byRound: view.rounds.flatMap(({ number, fixtures }) => {
      const averageScore = mean(setsIn(fixtures).flat());
      return averageScore === null ? [] : { round: number, averageScore };
    }),
    margins: Array.from({ length: Math.floor(widest / width) + 1 }, (_, band) => ({
      from: band * width,
      to: (band + 1) * width - 1,
      sets: margins.filter((margin) => Math.floor(margin / width) === band).length,
    })),
  };
}

export interface Partners {
  players: string[];
  games: number;
  wins: number;
  points: number;
}

/** Everybody who has played on one side together, the most successful first. */
export function partnersIn({ fixtures, context }: TournamentView): Partners[] {
  const all = new Map<string, Partners>();
  for (const fixture of playedIn(fixtures)) {
    const { result, match } = fixture;
    const order = match && orientation(match, fixture, context.personOf);
    for (const [side, inMatch] of order?.entries() ?? []) {
      // From the match, since a team may have had a substitute since.
      const lineup = match?.sides[inMatch] ?? [];
      if (lineup.length < 2) continue;
      const players = lineup.map(context.personOf);
      const key = players.toSorted().join();
      const partners = all.get(key) ?? { players, games: 0, wins: 0, points: 0 };
      partners.games += 1;
      partners.wins += Number(result.winner === side);
      partners.points += pointsOf(result, side);
      all.set(key, partners);
    }
  }
  return [...all.values()].sort((a, b) => b.wins - a.wins || b.points - a.points);
}

/** What a tournament's matches did to a player's rating. Null if none of them was rated. */
export function ratingChange(
  { careers }: Ladder,
  tournament: string,
  player: string,
): number | null {
  const appearances = (careers.get(player)?.appearances ?? []).filter(
    ({ match, rated }) => rated && match.fixture?.tournament === tournament,
  );
  return appearances.length > 0 ? sumBy(appearances, ({ change }) => change) : null;
}
