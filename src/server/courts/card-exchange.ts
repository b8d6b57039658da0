// Sync for a court card. It pushes as a member does, and pulls only its court's games and their players.

import type { MatchSummary } from '../../domain/club/summary.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import { hashId } from '../../domain/core/ids.ts';
import type { Authors } from '../../domain/records/sync/authors.ts';
import {
  keyOf,
  nameOf,
  type Pulled,
  type Standing,
  type SyncRequest,
} from '../../domain/records/sync/protocol.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import type { Database } from '../database/tables.ts';
import { snapshotOf } from '../public/cache.ts';
import { publicPerson } from '../public/people.ts';
import { isRestored, makeCursor, parseCursor } from '../sync/cursor.ts';
import { waitFor } from '../sync/exchange.ts';
import { listHeld } from '../sync/held.ts';
import { inClub, readRows } from '../sync/ledger.ts';
import { sinceThen, whole } from '../sync/pull.ts';
import { takePushes } from '../sync/push.ts';
import type { RecordRow } from '../sync/rows.ts';
import { briefOf, gamesOnCourt } from './brief.ts';
import { accessOf, type CardAccess } from './cards.ts';

/** A name and a colour, without the earlier names, photo and ratings that a player's record has. */
async function playersFor(
  database: Database,
  { club }: CardAccess,
  ids: readonly string[],
): Promise<Pulled[]> {
  const { memberOf } = (await snapshotOf(database, club)).club;
  return [...new Set(ids)].flatMap((id) => {
    const member = memberOf.get(id);
    if (!member) return [];
    const { name, look } = publicPerson(member);
    return { kind: 'player', id, record: withFormatVersion(newPlayer(id, name, 0, look)) };
  });
}

function peopleIn({ summary, authors }: RecordRow): string[] {
  const { scorers = [] } = JSON.parse(authors) as Authors;
  const { sides } = JSON.parse(summary ?? '') as MatchSummary;
  return [...sides.flat(), ...scorers.map(({ by }) => by)];
}

async function changedGames(
  { db }: Database,
  { club, card }: CardAccess,
  since: number,
): Promise<string[]> {
  if (since === 0 || since >= club.counter) return [];
  const rows = await db
    .selectFrom('record')
    .select('id')
    .where((row) => row.and({ clubId: club.id, tournament: card.tournament }))
    .where('position', '>', since)
    .execute();
  return rows.map(({ id }) => id);
}

/** Each of `records` is a `Pulled` in JSON. */
async function pullCourt(
  database: Database,
  access: CardAccess,
  request: SyncRequest,
): Promise<{ records: string[]; standing?: Standing }> {
  const { club, sender } = access;
  const court = briefOf(access);
  const seated = court.matches.flatMap(({ setup }) => setup.sides.flat());
  const players = await playersFor(database, access, seated);
  const stamp = hashId(JSON.stringify([court, players, club.heldStamp]));
  const isNew = stamp !== request.standing;

  const { since } = parseCursor(request.cursor);
  const games = gamesOnCourt(access);
  const wanted = request.want.flatMap((key) => nameOf(key) ?? []);
  const asWhole = new Set([
    ...wanted.flatMap(({ kind, id }) => (kind === 'match' ? id : [])),
    ...(isNew ? court.matches.flatMap(({ live, drawn }) => live ?? drawn ?? []) : []),
  ]);
  const names = [...asWhole, ...(await changedGames(database, access, since))]
    .filter((id) => games.has(id))
    .map((id) => ({ kind: 'match', id }) as const);
  const rows = await readRows(database.db, club.id, names);

  // A card that is refused keeps its games, so that they can still be handed over by link.
  const records = new Map(
    sender.refusal ? [] : wanted.map((name) => [keyOf(name), JSON.stringify(name)]),
  );
  const inGames = await playersFor(database, access, rows.flatMap(peopleIn));
  const needsPlayers = isNew || wanted.some(({ kind }) => kind === 'player');
  for (const one of [...(needsPlayers ? players : []), ...inGames])
    records.set(keyOf(one), JSON.stringify(one));
  for (const row of rows)
    records.set(keyOf(row), asWhole.has(row.id) ? whole(row) : sinceThen(row.clubId, row, since));
  if (!isNew) return { records: [...records.values()] };

  // Without their contents, which may be those of another court's game.
  const held = (await listHeld(database.db, club.id, { ...sender, role: 'member' })).map(
    ({ id, author, at, reason }) => ({
      id,
      author,
      at,
      reason,
      counts: {},
      matches: [],
      names: {},
    }),
  );
  return { records: [...records.values()], standing: { stamp, court, held } };
}

/** Gives a `SyncAnswer` or a `SyncWait` in JSON. */
export async function exchangeWithCard(
  database: Database,
  before: CardAccess,
  request: SyncRequest,
): Promise<string> {
  const { card, club, sender } = before;
  if (await isRestored(database.db, club, parseCursor(request.cursor))) return waitFor('restored');
  const pushes = request.pushes.map(({ id, changes, offered }) => ({ id, changes, offered }));
  const { results, isNewer } =
    pushes.length === 0
      ? { results: [], isNewer: false }
      : await inClub(database, club.id, (ledger) =>
          takePushes(ledger, { ...sender, device: request.device }, pushes),
        );
  if (isNewer && results.length === 0) return waitFor('serverIsOlder');

  const after = pushes.length === 0 ? before : await accessOf(database, card);
  const { records, standing } = await pullCourt(database, after, request);
  const { counter, stamp } = after.club;
  const cursor = makeCursor({ since: counter, after: counter, counter, stamp });
  return `{"records":[${records.join()}],${JSON.stringify({ results, cursor, standing }).slice(1)}`;
}
