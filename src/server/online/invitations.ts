// How an online game begins: by an invitation that is accepted, or as a rematch.
import * as v from 'valibot';
import { ColourDealer } from '../../domain/core/colours.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import { onlineId } from '../../domain/core/online-id.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import { findMember } from '../clubs/members.ts';
import { readPlayers } from '../clubs/people.ts';
import { sha256 } from '../database/counters.ts';
import type { OnlineRow } from '../database/online-table.ts';
import { newId, newToken } from '../ids.ts';
import { Problem } from '../problem.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from '../sync/ledger.ts';
import { LONGEST_WAIT, newMatch, updateGame, writeMatch } from './games.ts';
import type { Caller } from './seats.ts';

export interface Invitation {
  game: string;
  options: unknown;
  rated: boolean;
  /** A member's player, or null for a guest by link. */
  opponent: string | null;
}

type Terms = Pick<OnlineRow, 'game' | 'options' | 'rated' | 'host' | 'hostSide' | 'opponent'> &
  Partial<Pick<OnlineRow, 'linkHash' | 'seatHash'>>;

async function isMember(ledger: Ledger, player: string): Promise<boolean> {
  return Boolean((await findMember(ledger, 'player', player))?.role);
}

async function addGame({ db, club, now }: Ledger, terms: Terms): Promise<OnlineRow> {
  const open = await db
    .selectFrom('online')
    .select('id')
    .where('clubId', '=', club.id)
    .where('host', '=', terms.host)
    .where('phase', 'in', ['invited', 'playing'])
    .execute();
  if (open.length >= ONLINE_LIMITS.openEach) throw new Problem('TOO_MANY_GAMES');
  const row: OnlineRow = {
    ...{ id: onlineId(newId()), clubId: club.id, phase: 'invited', version: 0 },
    ...{ linkHash: null, seatHash: null, offer: null, offerSide: 0, rematch: null },
    dueAt: now + LONGEST_WAIT,
    ...terms,
  };
  await db.insertInto('online').values(row).execute();
  return row;
}

/** Whoever is invited moves first. `link` is the token for a guest. */
export async function invite(
  ledger: Ledger,
  host: string,
  { game, options, rated, opponent }: Invitation,
): Promise<{ id: string; link?: string }> {
  const rules = rulesFor(game);
  const parsed = rules?.resignation && v.safeParse(rules.optionsSchema, options);
  if (!parsed?.success) throw new Problem('BAD_REQUEST');
  if (opponent) {
    if (opponent === host || !(await isMember(ledger, opponent)))
      throw new Problem('INVALID_PLAYER');
    // One invitation at a time, so that nobody can fill another's Home.
    await ledger.db
      .deleteFrom('online')
      .where('clubId', '=', ledger.club.id)
      .where('host', '=', host)
      .where('opponent', '=', opponent)
      .where('phase', 'in', ['invited', 'declined'])
      .execute();
  }
  const link = opponent ? undefined : newToken();
  const { id } = await addGame(ledger, {
    ...{ game, options: JSON.stringify(parsed.output), rated: rated ? 1 : 0 },
    ...{ host, hostSide: 1, opponent, linkHash: link ? sha256(link) : null },
  });
  return { id, link };
}

async function begin(ledger: Ledger, row: OnlineRow): Promise<void> {
  if (!(await isMember(ledger, row.host))) throw new Problem('OPPONENT_LEFT');
  if (ledger.club.matches >= SYNC_LIMITS.matches) throw new Problem('TOO_MANY_MATCHES');
  await writeMatch(ledger, row, newMatch(ledger, row), row.host);
}

/** Always somebody new: a name that anybody can type must not play for a member's rating. */
async function addGuest(ledger: Ledger, name: string, host: string): Promise<string> {
  if (ledger.club.players >= SYNC_LIMITS.players) throw new Problem('TOO_MANY_PLAYERS');
  const dealer = new ColourDealer(await readPlayers(ledger.db, ledger.club.id));
  const guest = dealer.deal(newPlayer(newId(), name, ledger.now, undefined, true));
  await ledger.write([mergeRecord('player', guest)], host);
  return guest.id;
}

/** A member who opens a guest's link plays as themselves. */
export async function accept(
  ledger: Ledger,
  row: OnlineRow,
  { player, seatHash }: Caller,
  name: string | undefined,
): Promise<void> {
  let seat: Partial<OnlineRow> = { opponent: player };
  if (!player) {
    if (!name) throw new Problem('INVALID_NAME');
    if (!seatHash) throw new Problem('BAD_REQUEST');
    seat = { opponent: await addGuest(ledger, name, row.host), seatHash };
  }
  await updateGame(ledger, row, seat);
  await begin(ledger, { ...row, ...seat });
}

/** The same two on the same terms, and the other moves first. */
export async function beginRematch(ledger: Ledger, row: OnlineRow): Promise<void> {
  const { game, options, rated, host, hostSide, opponent, seatHash } = row;
  if (!seatHash && !(await isMember(ledger, opponent ?? ''))) throw new Problem('OPPONENT_LEFT');
  const terms = { game, options, rated, host, hostSide: 1 - hostSide, opponent, seatHash };
  const next = await addGame(ledger, terms);
  await begin(ledger, next);
  await updateGame(ledger, row, { offer: null, rematch: next.id });
}
