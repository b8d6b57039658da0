import { buildClub } from '../../domain/club/club.ts';
import { NO_SETTINGS } from '../../domain/club/settings.ts';
import { summarise, updateSummaries } from '../../domain/club/summary.ts';
import { foldWith } from '../../domain/core/fold.ts';
import { setupOf } from '../../domain/core/match.ts';
import { byId, type Records, someRecords } from '../../domain/records/kinds.ts';
import { type ClubWithTournaments, withTournaments } from '../../domain/tournaments/in-club.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from './ledger.ts';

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
  const players = await ledger.all('player');
  await ledger.load(tournaments.map((id) => ({ kind: 'tournament', id })));
  const logs = tournaments.flatMap((id) => ledger.record('tournament', id) ?? []);
  const stored = (await Promise.all(tournaments.map((id) => ledger.summaries(id)))).flat();
  const updates = byId(changed.match.map((match) => summarise(foldWith(rulesFor, match))));
  const club = buildClub(
    updateSummaries(stored, updates),
    byId([...players, ...changed.player]),
    NO_SETTINGS,
  );
  return withTournaments(club, byId([...logs, ...changed.tournament]), rulesFor);
}
