import { sumBy } from 'es-toolkit';
import type { ClubRow } from '../clubs/access.ts';
import type { Database } from '../database/tables.ts';
import { Replica } from './replica.ts';
import type { Snapshot } from './snapshot.ts';

/** Room for one club at the limits, or for two hundred usual ones. */
const MOST = { clubs: 200, records: 250_000 };

/** By club id, the one that was asked for longest ago first. */
const replicas = new Map<string, Replica>();

function makeRoom(): void {
  let records = sumBy([...replicas.values()], ({ size }) => size);
  for (const [id, { size }] of replicas) {
    if (replicas.size === 1 || (replicas.size <= MOST.clubs && records <= MOST.records)) return;
    replicas.delete(id);
    records -= size;
  }
}

export async function snapshotOf(database: Database, club: ClubRow): Promise<Snapshot> {
  const replica = replicas.get(club.id) ?? new Replica();
  replicas.delete(club.id);
  replicas.set(club.id, replica);
  return replica.snapshot(database, club).finally(makeRoom);
}
