// A member says which of the club's existing players they are.
import { exists, type MatchSummary } from '../../domain/club/summary.ts';
import { isDemo, personOf, playerStatus } from '../../domain/core/player.ts';
import { appendEvents } from '../../domain/core/record.ts';
import { type Merge, mergeRecord } from '../../domain/records/changes.ts';
import { Problem } from '../problem.ts';
import type { Ledger } from '../sync/ledger.ts';
import type { MemberRow } from './members.ts';
import { matchesOf, readPlayers, withMerged } from './people.ts';

async function haveMet({ db, club }: Ledger, ids: string[], others: string[]): Promise<boolean> {
  const rows = await matchesOf(db, club.id, ids).select('summary').execute();
  return rows.some(({ summary }) => {
    const match = JSON.parse(summary ?? '') as MatchSummary;
    const lineup = match.sides.flat();
    return exists(match) && [ids, others].every((some) => some.some((id) => lineup.includes(id)));
  });
}

/** What confirming the claim would write: nothing, if they are that player already. */
export async function planClaim(
  ledger: Ledger,
  member: MemberRow,
  claimed: string,
): Promise<Merge[]> {
  const { db, club, now } = ledger;
  const players = await readPlayers(db, club.id);
  const [own, person] = [players.get(member.player), personOf(players, claimed)];
  if (!own || !person || isDemo(person) || playerStatus(person) === 'deleted') {
    throw new Problem('INVALID_PLAYER');
  }
  if (personOf(players, own.id) === person) return [];
  const theirs = withMerged(players, person.id);
  // Somebody who has left keeps their player, for when they come back.
  const members = await db
    .selectFrom('member')
    .select('player')
    .where('clubId', '=', club.id)
    .execute();
  if (members.some(({ player }) => theirs.includes(player))) throw new Problem('PLAYER_TAKEN');
  if (await haveMet(ledger, withMerged(players, own.id), theirs))
    throw new Problem('PLAYED_TOGETHER');
  return [mergeRecord('player', appendEvents(own, [{ type: 'merged', into: person.id }], now))];
}
