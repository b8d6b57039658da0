// Tournaments that are too large to tap in, made with the unit tests' helpers and stored whole.
import type { Page } from '@playwright/test';
import type { TournamentFormat } from '../../../src/domain/club/tournament-defaults.ts';
import { append, startMatch } from '../../../src/domain/core/match.ts';
import { newRecord } from '../../../src/domain/core/record.ts';
import { setupFor } from '../../../src/domain/records/fixture-changes.ts';
import { withFormatVersion } from '../../../src/domain/records/version.ts';
import { pairNextRound, startTournament } from '../../../src/domain/tournaments/commands.ts';
import { addEntrants } from '../../../src/domain/tournaments/entries.ts';
import type { Fixture } from '../../../src/domain/tournaments/fixture.ts';
import type { TournamentSettings } from '../../../src/domain/tournaments/settings.ts';
import { foldTournament, type TournamentView } from '../../../src/domain/tournaments/view.ts';
import { dueNow, matchAt, planned, run } from '../../unit/support/tournaments.ts';
import { seedLargeDatabase } from './database.ts';

const AT = 1_781_438_400;

/** A started tournament of teams of `size`, whose players are p1, p2 and so on. */
export function ofTeams(
  format: TournamentFormat,
  field: number,
  size: number,
  settings: Partial<TournamentSettings> = {},
): TournamentView {
  const lineups = Array.from({ length: field }, (_, team) => ({
    name: null,
    players: Array.from({ length: size }, (_, seat) => `p${team * size + seat + 1}`),
  }));
  const entered = run(planned(format, 0, settings), (view) => addEntrants(view, lineups));
  return run(entered, startTournament);
}

function bySeed(fixture: Fixture): ReturnType<typeof matchAt> {
  const seeds = fixture.sides.map(({ entrants }) => entrants?.[0]?.seed ?? 0);
  const places = seeds.map((seed) => seeds.filter((other) => other <= seed).length);
  return matchAt(fixture, [0, 0], { places, scores: places.map((place) => 58 - 8 * place) });
}

/** Plays all that is due so many times over, or to the end. The better seed wins. */
export function afterRounds(view: TournamentView, rounds = Infinity): TournamentView {
  if (view.nextRound) return afterRounds(run(view, pairNextRound), rounds);
  const due = dueNow(view);
  if (rounds === 0 || due.length === 0) return view;
  const matches = [...view.context.matches, ...due.map(bySeed)];
  return afterRounds(foldTournament(view.log, { ...view.context, matches }), rounds - 1);
}

export function recordsOf(view: TournamentView, nameOf: (number: number) => string) {
  const players = view.entrants
    .flatMap((entrant) => entrant.players)
    .map((id) => newRecord(id, { type: 'created', name: nameOf(Number(id.slice(1))) }, AT));
  const matches = view.fixtures.flatMap((fixture, sequence) => {
    if (!fixture.match) return [];
    const { id, places, scores } = fixture.match;
    const match = startMatch(id, { ...setupFor(view, fixture), playedAt: AT, sequence }, AT);
    return append(match, [{ type: 'recorded', outcome: { places, scores } }], AT);
  });
  return { player: players, tournament: [view.log], match: matches };
}

/** Stores a tournament, and gives its address. */
export async function storeTournament(
  page: Page,
  ...given: Parameters<typeof recordsOf>
): Promise<string> {
  const entries = Object.entries(recordsOf(...given)).flatMap(([kind, records]) =>
    records.map((record) => [`${kind}:${record.id}`, withFormatVersion(record)]),
  );
  await seedLargeDatabase(page, Object.fromEntries(entries));
  return `tournaments/${given[0].id}`;
}
