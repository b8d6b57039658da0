import { buildClub } from '../../domain/club/club.ts';
import { NO_SETTINGS } from '../../domain/club/settings.ts';
import { type MatchSummary, summarise, updateSummaries } from '../../domain/club/summary.ts';
import { foldWith } from '../../domain/core/fold.ts';
import { setupOf } from '../../domain/core/match.ts';
import { byId, type Records, someRecords } from '../../domain/records/kinds.ts';
import { type ClubWithTournaments, withTournaments } from '../../domain/tournaments/in-club.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from './ledger.ts';
import { recordIn } from './rows.ts';

/** The ids of the tournaments that these records are, or are matches of. */
export function tournamentsIn({ match, tournament }: Records): string[] {
  const named = match.flatMap((one) => setupOf(one).fixture?.tournament ?? []);
  return [...new Set([...named, ...tournament.map(({ id }) => id)])];
}

/** The club's players, and some of its tournaments with their matches, as `changed` would leave them. */
export async function readClubPart(
  ledger: Ledger,
  tournaments: readonly string[] = [],
  changed: Records = someRecords(),
): Promise<ClubWithTournaments> {
  const records = ledger.db.selectFrom('record').where('clubId', '=', ledger.club.id);
  const rows = await records.select('body').where('kind', '=', 'player').execute();
  const players = rows.map(({ body }) => recordIn({ kind: 'player', body }));

  await ledger.load(tournaments.map((id) => ({ kind: 'tournament', id })));
  const logs = tournaments.flatMap((id) => ledger.record('tournament', id) ?? []);
  const stored: MatchSummary[] = [];
  for (const id of tournaments) {
    const found = await records.select('summary').where('tournament', '=', id).execute();
    for (const { summary } of found) stored.push(JSON.parse(summary ?? '') as MatchSummary);
  }
  const updates = byId(changed.match.map((match) => summarise(foldWith(rulesFor, match))));
  const club = buildClub(
    updateSummaries(stored, updates),
    byId([...players, ...changed.player]),
    NO_SETTINGS,
  );
  return withTournaments(club, byId([...logs, ...changed.tournament]), rulesFor);
}
