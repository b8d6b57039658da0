import { dequal } from 'dequal';
import { mapValues } from 'es-toolkit';
import { type Merge, mergeRecord } from '../../domain/records/changes.ts';
import {
  type Erasure,
  eraseFrom,
  erasureOf,
  namesIn,
  refersTo,
} from '../../domain/records/erasure.ts';
import type { HeldAbout } from '../../domain/records/sync/protocol.ts';
import { noteHeldChanged } from '../sync/held.ts';
import type { Ledger } from '../sync/ledger.ts';
import { recordIn } from '../sync/rows.ts';
import { readPlayers, recordsNaming, wholePerson } from './people.ts';

/** An invalid change is kept as it was sent, so it can have any shape. */
function fromUnread(json: string, { mentions, standIn }: Erasure): string {
  return json
    .replace(/"(photo|emoji)":"(?:[^"\\]|\\.)*"/g, '"$1":""')
    .replace(/"((?:[^"\\]|\\.)*)"/g, (whole, text: string) =>
      mentions(text) ? JSON.stringify(standIn) : whole,
    );
}

async function eraseFromHeld(ledger: Ledger, erasure: Erasure): Promise<void> {
  const { db, club } = ledger;
  const rows = await db.selectFrom('held').selectAll().where('clubId', '=', club.id).execute();
  const theirs = rows.filter(
    ({ author, reason, body }) =>
      refersTo(body, erasure) || (reason === 'invalid' && erasure.ids.includes(author)),
  );
  for (const held of theirs) {
    const about = JSON.parse(held.about) as HeldAbout;
    about.names = mapValues(about.names, (name, id) =>
      erasure.ids.includes(id) ? erasure.standIn : name,
    );
    const body =
      held.reason === 'invalid'
        ? fromUnread(held.body, erasure)
        : JSON.stringify((JSON.parse(held.body) as Merge[]).map((one) => eraseFrom(one, erasure)));
    const row = db.updateTable('held').where('clubId', '=', club.id).where('id', '=', held.id);
    await row.set({ body, about: JSON.stringify(about) }).execute();
  }
  if (theirs.length > 0) await noteHeldChanged(ledger);
}

/** If an organiser has merged them with another account's player, the rest is that account's. */
async function playersToErase({ db, club }: Ledger, player: string): Promise<string[]> {
  const ids = wholePerson(await readPlayers(db, club.id), player);
  const members = db.selectFrom('member').select('player').where('clubId', '=', club.id);
  return (await members.where('player', 'in', ids).execute()).length > 1 ? [player] : ids;
}

/** The records are stored in place of the old ones, so phones replace theirs at the next pull. */
export async function eraseName(
  ledger: Ledger,
  player: string,
  accountName: string,
  standIn: string,
): Promise<void> {
  const { db, club } = ledger;
  const ids = await playersToErase(ledger, player);
  const rows = await recordsNaming(db, club.id, ids);
  const records = rows.map((row) => mergeRecord(row.kind, recordIn(row)));
  const names = [accountName, ...records.flatMap((record) => namesIn(record, ids))];
  const erasure = erasureOf(ids, names, standIn);
  const changed = records.flatMap((record) => {
    const erased = eraseFrom(record, erasure);
    return dequal(erased, record) ? [] : erased;
  });
  await ledger.write(changed, player);
  await eraseFromHeld(ledger, erasure);
}
