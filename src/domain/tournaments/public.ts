// What the server tells a visitor about tournaments. Entrants and fixtures go by their index.
import type { Person } from '../club/club.ts';
import type { MatchFormat } from '../core/match-format.ts';
import {
  type AllSides,
  type Fixture,
  type FixtureSlot,
  mapSides,
  type SlotSource,
} from './fixture.ts';
import type { ListedTournament, ShownTournament, TournamentHeading } from './shown.ts';
import type { Standing } from './standings.ts';
import type { EntrantTotals } from './totals.ts';
import type { Entrant, Lineup } from './tournament.ts';

export interface PublicTournaments {
  tournaments: ListedTournament[];
  people: Person[];
}

export interface PublicSlot {
  entrants: number[] | null;
  source?: SlotSource;
}

export interface PublicFixture
  extends Omit<Fixture, 'id' | 'sides' | 'meeting' | 'lateOrder' | 'match'> {
  sides: AllSides<PublicSlot>;
  /** It is a bye whoever comes into it. */
  isDrawnBye: boolean;
  /** Its number in a knockout. */
  number?: number;
}

export type PublicPlace = Omit<EntrantTotals, 'meetings'> & { entrant: number; place: number };

export interface PublicTournament
  extends TournamentHeading,
    Pick<ShownTournament, 'status' | 'ended' | 'roundDays' | 'drawnAt' | 'undrawn'> {
  /** A game's own options can name players, so only the format that they give is sent. */
  settings: ShownTournament['settings'] & { options: MatchFormat; knockoutOptions: MatchFormat };
  /** By seed. One who withdrew is `placed` if their group had ended by then. */
  entrants: (Lineup & { hasWithdrawn: boolean; placed: boolean; annulled: boolean })[];
  champion: number | null;
  fixtures: PublicFixture[];
  rounds: { number: number; fixtures: number[] }[];
  leagues: {
    fixtures: number[];
    standings: (PublicPlace & Pick<Standing, 'buchholz' | 'decidedBy'>)[];
  }[];
  knockout: number[] | null;
  ranking: PublicPlace[];
  people: Person[];
}

/** Puts the entrants and the fixtures in the place of their indexes. */
export function linkTournament(sent: PublicTournament): ShownTournament {
  const entrants = sent.entrants.map(
    ({ name, players, hasWithdrawn, placed, annulled }, index): Entrant => ({
      id: String(index),
      name,
      players,
      seed: index + 1,
      lateOrder: 0,
      lineups: [players],
      withdrawal: hasWithdrawn ? { position: 0, placed, annulled } : null,
    }),
  );
  const entrantAt = (index: number): Entrant => entrants[index] as Entrant;
  const slot = ({ entrants, source }: PublicSlot): FixtureSlot => ({
    entrants: entrants?.map(entrantAt) ?? null,
    source,
  });
  const fixtures = sent.fixtures.map(
    ({ sides, isDrawnBye, ...fixture }, index): Fixture => ({
      ...fixture,
      id: String(index),
      sides: mapSides(sides, slot),
      lateOrder: isDrawnBye ? Infinity : 0,
      meeting: 0,
      match: null,
    }),
  );
  const fixturesAt = (indexes: number[]): Fixture[] => indexes.flatMap((at) => fixtures[at] ?? []);
  const numbers = new Map(sent.fixtures.map(({ number = 0 }, index) => [String(index), number]));
  return {
    ...sent,
    entrants,
    champion: sent.champion === null ? null : entrantAt(sent.champion),
    fixtures,
    rounds: sent.rounds.map((round) => ({ ...round, fixtures: fixturesAt(round.fixtures) })),
    leagues: sent.leagues.map((league) => ({
      fixtures: fixturesAt(league.fixtures),
      ties: [],
      standings: league.standings.map((row) => ({
        ...row,
        entrant: entrantAt(row.entrant),
        meetings: [],
      })),
    })),
    knockout: sent.knockout && { fixtures: fixturesAt(sent.knockout), numbers },
    ranking: sent.ranking.map(({ entrant, place, ...tally }) => ({
      entrant: entrantAt(entrant),
      place,
      tally: { ...tally, meetings: [] },
    })),
    voided: [],
    context: { formatOf: (format) => format as MatchFormat, personOf: (id) => id },
  };
}
