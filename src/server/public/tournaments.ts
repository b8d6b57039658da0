// Tournaments as a visitor gets them. Each field is named, so that no new one gets out.

import { pick } from 'es-toolkit';
import type { Club } from '../../domain/club/club.ts';
import { isAnnulled } from '../../domain/tournaments/endings/annulling.ts';
import { type Fixture, type FixtureSlot, mapSides } from '../../domain/tournaments/fixture.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import type {
  PublicFixture,
  PublicPlace,
  PublicSlot,
  PublicTournament,
  PublicTournaments,
} from '../../domain/tournaments/public.ts';
import { listed, runningFirst } from '../../domain/tournaments/shown.ts';
import type { EntrantTotals } from '../../domain/tournaments/totals.ts';
import type { Entrant, Lineup } from '../../domain/tournaments/tournament.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import { Mentions } from './people.ts';

const RESULTS = ['played', 'won', 'drawn', 'lost', 'rests'] as const;
const SCORES = ['matchPoints', 'credit', 'sets', 'points', 'conceded', 'best', 'loners'] as const;
const WHEN = ['drawnRound', 'round', 'court', 'turn', 'time', 'due', 'queued'] as const;
const DESK = [
  'courts',
  'callCourts',
  'restMinutes',
  'startTime',
  'matchMinutes',
  'timeZone',
] as const;

function lineupIn(mentions: Mentions, { name, players }: Lineup): Lineup {
  return { name, players: mentions.idsOf(players) };
}

/** Undefined for one that was deleted, as for an id that none has. */
export function visibleTournament(
  { tournaments }: ClubWithTournaments,
  id: string,
): TournamentView | undefined {
  const view = tournaments.get(id);
  return view?.deleted ? undefined : view;
}

export function publicTournaments(club: ClubWithTournaments): PublicTournaments {
  const mentions = new Mentions(club);
  const tournaments = [...club.tournaments.values()]
    .filter(({ deleted, archived }) => !deleted && !archived)
    .sort(runningFirst)
    .map(listed)
    .map(({ champion, pictured, ...one }) => ({
      ...pick(one, ['id', 'game', 'createdAt', 'settings', 'status', 'shelf']),
      ...pick(one, ['entrants', 'progress']),
      champion: champion && lineupIn(mentions, champion),
      pictured: pictured.map((lineup) => lineupIn(mentions, lineup)),
    }));
  return { tournaments, people: mentions.people() };
}

function indexer(all: readonly { id: string }[]): (one: { id: string }) => number {
  const indexes = new Map(all.map(({ id }, index) => [id, index]));
  return ({ id }) => indexes.get(id) ?? -1;
}

export function publicTournament(club: Club, view: TournamentView): PublicTournament {
  const { settings, context, knockout } = view;
  const mentions = new Mentions(club);
  const [entrantIndex, fixtureIndex] = [indexer(view.entrants), indexer(view.fixtures)];
  const slot = ({ entrants, source }: FixtureSlot): PublicSlot => ({
    entrants: entrants?.map(entrantIndex) ?? null,
    source:
      source && 'fixture' in source
        ? { ...source, fixture: String(fixtureIndex({ id: source.fixture })) }
        : source,
  });
  const fixture = (one: Fixture): PublicFixture => ({
    ...pick(one, ['stage', 'result', 'rematch', 'at', 'restsUntil', ...WHEN]),
    sides: mapSides(one.sides, slot),
    isDrawnBye: one.lateOrder === Infinity,
    number: knockout?.numbers.get(one.id),
  });
  const placed = (entrant: Entrant, place: number, tally: EntrantTotals): PublicPlace => ({
    entrant: entrantIndex(entrant),
    place,
    ...pick(tally, [...RESULTS, ...SCORES]),
  });
  const entrants = view.entrants.map((entrant) => ({
    ...lineupIn(mentions, entrant),
    hasWithdrawn: entrant.withdrawal !== null,
    placed: entrant.withdrawal?.placed ?? false,
    annulled: isAnnulled(entrant),
  }));
  return {
    ...pick(view, [
      'id',
      'game',
      'createdAt',
      'status',
      'ended',
      'roundDays',
      'drawnAt',
      'undrawn',
    ]),
    settings: {
      ...pick(settings, ['name', 'date', 'format', 'matchDays', 'criteria', 'advance', 'lower']),
      ...pick(settings, ['progressive', 'placeNames']),
      ...pick(settings, DESK),
      options: context.formatOf(settings.options),
      knockoutOptions: context.formatOf(settings.knockoutOptions ?? settings.options),
    },
    entrants,
    champion: view.champion && entrantIndex(view.champion),
    fixtures: view.fixtures.map(fixture),
    rounds: view.rounds.map(({ number, fixtures }) => ({
      number,
      fixtures: fixtures.map(fixtureIndex),
    })),
    leagues: view.leagues.map(({ fixtures, standings }) => ({
      fixtures: fixtures.map(fixtureIndex),
      standings: standings.map((row) => ({
        ...placed(row.entrant, row.place, row),
        ...pick(row, ['buchholz', 'decidedBy']),
      })),
    })),
    knockout: knockout?.fixtures.map(fixtureIndex) ?? null,
    ranking: view.ranking.map(({ entrant, place, tally }) => placed(entrant, place, tally)),
    people: mentions.people(),
  };
}
