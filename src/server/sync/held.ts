// The changes that wait for an organiser.
import { countBy } from 'es-toolkit';
import type { Kysely } from 'kysely';
import { summarise } from '../../domain/club/summary.ts';
import { isAtLeast, type Membership } from '../../domain/core/club-api.ts';
import { foldWith } from '../../domain/core/fold.ts';
import { playerName } from '../../domain/core/player.ts';
import { byKind, type Merge, mergeAll } from '../../domain/records/changes.ts';
import { mergeRecords } from '../../domain/records/kinds.ts';
import { COURT_LIMITS, courtOfAuthor } from '../../domain/records/sync/courts.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import {
  type Held,
  type HeldAbout,
  type HeldReason,
  keyOf,
} from '../../domain/records/sync/protocol.ts';
import type { Tables } from '../database/tables.ts';
import { newId } from '../ids.ts';
import { Problem } from '../problem.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from './ledger.ts';

const [MATCHES_SHOWN, NAMES_SHOWN] = [3, 24];

export interface OpenHeld {
  id: string;
  author: string;
  reason: HeldReason;
  keys: string[];
}

function aboutOf(records: readonly Merge[]): HeldAbout {
  const { match, player } = byKind(records);
  return {
    counts: countBy(records, ({ kind }) => kind),
    matches: match.slice(0, MATCHES_SHOWN).map((one) => summarise(foldWith(rulesFor, one))),
    names: Object.fromEntries(player.slice(0, NAMES_SHOWN).map((one) => [one.id, playerName(one)])),
  };
}

/** Phones then ask for the list again. */
export async function noteHeldChanged({ db, club }: Ledger): Promise<void> {
  club.heldStamp = newId();
  await db
    .updateTable('club')
    .set({ heldStamp: club.heldStamp })
    .where('id', '=', club.id)
    .execute();
}

/** Oldest first. */
export async function openHeld({ db, club }: Ledger): Promise<OpenHeld[]> {
  if (!club.heldStamp) return [];
  const rows = await db
    .selectFrom('held')
    .select(['id', 'author', 'reason', 'keys'])
    .where('clubId', '=', club.id)
    .orderBy('at')
    .execute();
  return rows.map((row) => ({ ...row, keys: JSON.parse(row.keys) }) as OpenHeld);
}

/** Whole records. Not for one that is `invalid`, which is kept as it was sent. */
export async function heldRecords({ db, club }: Ledger, id: string): Promise<Merge[]> {
  const query = db.selectFrom('held').select('body').where('clubId', '=', club.id);
  return JSON.parse((await query.where('id', '=', id).executeTakeFirstOrThrow()).body) as Merge[];
}

export async function removeHeld(ledger: Ledger, id: string): Promise<void> {
  const { db, club } = ledger;
  await db.deleteFrom('held').where('clubId', '=', club.id).where('id', '=', id).execute();
  await noteHeldChanged(ledger);
}

/** The author's held change that is about any of these records. */
export async function heldBeneath(
  ledger: Ledger,
  author: string,
  keys: readonly string[],
): Promise<OpenHeld | undefined> {
  const named = new Set(keys);
  return (await openHeld(ledger)).find(
    (held) =>
      held.author === author &&
      held.reason !== 'offered' &&
      held.reason !== 'invalid' &&
      held.keys.some((key) => named.has(key)),
  );
}

/** Gives its id. `sent` is kept in place of records that could not be read. */
export async function hold(
  ledger: Ledger,
  author: string,
  reason: HeldReason,
  records: readonly Merge[],
  sent = JSON.stringify(records),
): Promise<string> {
  const own = (await openHeld(ledger)).filter((held) => held.author === author);
  const most = courtOfAuthor(author) ? COURT_LIMITS.heldForCard : SYNC_LIMITS.heldForMember;
  if (own.length >= most) throw new Problem('TOO_MANY_REQUESTS', { retryAfter: 600 });
  const { db, club, now: at } = ledger;
  const id = newId();
  const [keys, about] = [JSON.stringify(records.map(keyOf)), JSON.stringify(aboutOf(records))];
  await db
    .insertInto('held')
    .values({ clubId: club.id, id, author, at, reason, keys, about, body: sent })
    .execute();
  await noteHeldChanged(ledger);
  return id;
}

export async function holdWith(
  ledger: Ledger,
  { id }: OpenHeld,
  added: readonly Merge[],
): Promise<string> {
  const earlier = await heldRecords(ledger, id);
  const records = mergeAll(mergeRecords([byKind(earlier), byKind(added)], rulesFor));
  await ledger.db
    .updateTable('held')
    .set({
      keys: JSON.stringify(records.map(keyOf)),
      about: JSON.stringify(aboutOf(records)),
      body: JSON.stringify(records),
    })
    .where('clubId', '=', ledger.club.id)
    .where('id', '=', id)
    .execute();
  await noteHeldChanged(ledger);
  return id;
}

/** A member sees their own. What they passed on after a restore is not theirs. */
export async function listHeld(
  db: Kysely<Tables>,
  clubId: string,
  { role, player }: Membership,
): Promise<Held[]> {
  const rows = await db
    .selectFrom('held')
    .select(['id', 'author', 'at', 'reason', 'about'])
    .where('clubId', '=', clubId)
    .$if(!isAtLeast(role, 'organiser'), (all) =>
      all.where('author', '=', player).where('reason', '!=', 'offered'),
    )
    .orderBy('at')
    .orderBy('id')
    .execute();
  return rows.map(({ about, at, ...row }) => ({ ...row, at: Number(at), ...JSON.parse(about) }));
}
