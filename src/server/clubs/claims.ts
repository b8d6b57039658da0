// A member says which of the club's existing players they are.
import { isDemo, isGuest, personOf, playerStatus } from '../../domain/core/player.ts';
import { appendEvents } from '../../domain/core/record.ts';
import { type Merge, mergeRecord } from '../../domain/records/changes.ts';
import { Problem } from '../problem.ts';
import type { Ledger } from '../sync/ledger.ts';
import type { MemberRow } from './members.ts';
import { matchesOf, readPlayers, sideWith, withMerged } from './people.ts';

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
  const played = await matchesOf(db, club.id, withMerged(players, own.id));
  if (played.some((match) => sideWith(match, theirs) >= 0)) throw new Problem('PLAYED_TOGETHER');
  const merged = appendEvents(own, [{ type: 'merged', into: person.id }], now);
  // A guest who has joined the club is a member, with their games.
  const joined = isGuest(person) ? [appendEvents(person, [{ type: 'madeMember' }], now)] : [];
  return [merged, ...joined].map((player) => mergeRecord('player', player));
}
