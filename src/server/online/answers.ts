// What a seat is told: its own game, and of the club nothing but the two names and colours.
import type { Kysely } from 'kysely';
import { foldWith } from '../../domain/core/fold.ts';
import type { Match } from '../../domain/core/match.ts';
import type {
  ListedOnlineGame,
  OnlineGame,
  OnlinePerson,
  OnlineState,
} from '../../domain/core/online.ts';
import { lookOf, mergedInto, type Player, personOf, playerName } from '../../domain/core/player.ts';
import type { OnlineRow } from '../database/online-table.ts';
import type { Tables } from '../database/tables.ts';
import { rulesFor } from '../rules.ts';
import { readRows } from '../sync/ledger.ts';
import { recordIn } from '../sync/rows.ts';
import { playersOf } from './games.ts';

type Players = ReadonlyMap<string, Player>;

/** The players of these games, and those that they were merged into. */
async function readSeated(
  db: Kysely<Tables>,
  clubId: string,
  rows: readonly OnlineRow[],
): Promise<Players> {
  const players = new Map<string, Player>();
  let wanted = rows.flatMap(playersOf).filter((id) => id !== null);
  while (wanted.length > 0) {
    const names = wanted.map((id) => ({ kind: 'player', id }) as const);
    const stored = await readRows(db, clubId, names);
    const found = stored.map(({ body }) => recordIn({ kind: 'player', body }));
    for (const player of found) players.set(player.id, player);
    wanted = found.flatMap((one) => mergedInto(one) ?? []).filter((id) => !players.has(id));
  }
  return players;
}

async function readMatches(
  db: Kysely<Tables>,
  clubId: string,
  rows: readonly OnlineRow[],
): Promise<Match[]> {
  const names = rows.map(({ id }) => ({ kind: 'match', id }) as const);
  return (await readRows(db, clubId, names)).map(({ body }) => recordIn({ kind: 'match', body }));
}

function personFor(players: Players, id: string | null): OnlinePerson | null {
  const person = id && personOf(players, id);
  if (!person) return null;
  const { hue, emoji } = lookOf(person);
  return { id, name: playerName(person), look: { hue, emoji } };
}

function gameFor(row: OnlineRow, side: number, players: Players): OnlineGame {
  const { id, game, phase, version, offer, offerSide, rematch } = row;
  return {
    ...{ id, game, phase, version, side, rematch },
    options: JSON.parse(row.options),
    rated: row.rated === 1,
    isHost: side === row.hostSide,
    people: playersOf(row).map((player) => personFor(players, player)),
    offer: offer && { kind: offer, side: offerSide },
  };
}

/** The match is read after the row, so it is never older than `version` says. */
export async function stateFor(
  db: Kysely<Tables>,
  row: OnlineRow,
  side: number,
): Promise<Omit<OnlineState, 'nowMs'>> {
  const [match] = await readMatches(db, row.clubId, [row]);
  const game = gameFor(row, side, await readSeated(db, row.clubId, [row]));
  return { ...game, events: match?.events ?? [] };
}

/** A member's invitations, games in play and offers of a rematch. */
export async function listFor(
  db: Kysely<Tables>,
  clubId: string,
  player: string,
): Promise<ListedOnlineGame[]> {
  const rows = await db
    .selectFrom('online')
    .selectAll()
    .where('clubId', '=', clubId)
    .where(({ or, eb }) => or([eb('host', '=', player), eb('opponent', '=', player)]))
    .where(({ or, and, eb }) =>
      or([
        eb('phase', 'in', ['invited', 'playing']),
        and([eb('phase', '=', 'declined'), eb('host', '=', player)]),
        eb('offer', '=', 'rematch'),
      ]),
    )
    .orderBy('id')
    .execute();
  const players = await readSeated(db, clubId, rows);
  const inPlay = rows.filter(({ phase }) => phase === 'playing');
  const views = (await readMatches(db, clubId, inPlay)).map((one) => foldWith(rulesFor, one));
  const turns = new Map(views.map(({ id, rules, state }) => [id, rules.turn(state)]));
  return rows.map((row) => {
    const side = playersOf(row).indexOf(player);
    return { ...gameFor(row, side, players), isYourTurn: turns.get(row.id) === side };
  });
}
