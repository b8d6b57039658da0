import { type Fixture, type FixtureSlot, mapSides, newFixture, type Stage } from './fixture.ts';
import { MeetingCounts } from './matching.ts';
import { isIndividual, roundCount } from './settings.ts';
import type { TournamentState } from './state.ts';
import type { Entrant, Pairing } from './tournament.ts';

const STAGE: Stage = { kind: 'table', group: null };

export function tableId(round: number, table: number): string {
  return `${round}-${table}`;
}

/** Without those beyond the last round, if the organiser has cut the rounds short. */
export function publishedRounds(plan: TournamentState): Pairing[] {
  const last = roundCount(plan.settings, plan.field);
  return plan.pairings.filter(({ round }) => round <= last);
}

function entrantFinder({ entrants }: TournamentState): (ids: readonly string[]) => Entrant[] {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  return (ids) => ids.flatMap((id) => byId.get(id) ?? []);
}

/** The fixtures of a format whose rounds are logged, exactly as they were published. */
export function publishedFixtures(plan: TournamentState): Fixture[] {
  const find = entrantFinder(plan);
  const slot = (ids: readonly string[]): FixtureSlot => ({ entrants: find(ids) });
  const swiss = plan.settings.format === 'swiss';
  const met = new MeetingCounts();

  return publishedRounds(plan).flatMap(({ round, tables, resting }) => {
    const matches = tables.map(({ number, sides }) => {
      const fixture = newFixture(tableId(round, number), STAGE, mapSides(sides, slot), round, 0);
      fixture.court = number;
      if (!swiss) return fixture;
      const [a = '', b = ''] = sides.flat();
      fixture.rematch = met.count(a, b) > 0;
      met.add(a, b);
      return fixture;
    });
    const byes = (swiss ? resting : []).map((id) =>
      newFixture(`${round}-bye-${id}`, STAGE, [slot([id]), slot([])], round, Infinity),
    );
    return [...matches, ...byes];
  });
}

/** An entrant once for each round that they have sat out, as soon as that round has a result. */
export function restsTaken(plan: TournamentState, fixtures: readonly Fixture[]): Entrant[] {
  if (!isIndividual(plan.settings.format)) return [];
  const begun = new Set(fixtures.flatMap(({ result, drawnRound }) => (result ? drawnRound : [])));
  return entrantFinder(plan)(
    publishedRounds(plan).flatMap(({ round, resting }) => (begun.has(round) ? resting : [])),
  );
}
