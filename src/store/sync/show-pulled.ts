import { mergedInto, playerStatus } from '../../domain/core/player.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import { keyOf, nameOf } from '../../domain/records/sync/protocol.ts';
import { seatFinder } from '../../storage/device/seating.ts';
import { readRecords } from '../../storage/read.ts';
import { reseatInDraft, reseatingsFor } from '../play/reseating.ts';
import { pendingChanges } from '../saving/pending.ts';
import { readAllPlayers } from '../saving/reading.ts';
import { afterQueuedWrites, changeDevice, refresh } from '../saving/saving.ts';
import { appStore, withRecords } from '../state.ts';
import { storage } from '../storage.ts';
import { syncStore } from './status.ts';

function idsOf(kind: string, keys: readonly string[]): string[] {
  return keys
    .flatMap((key) => nameOf(key) ?? [])
    .flatMap((name) => (name.kind === kind ? name.id : []));
}

function replaced<Log extends { id: string }>(
  known: ReadonlyMap<string, Log>,
  ids: readonly string[],
  stored: readonly Log[],
): ReadonlyMap<string, Log> {
  if (ids.length === 0) return known;
  const going = new Set(ids);
  return withRecords(new Map([...known].filter(([id]) => !going.has(id))), stored);
}

/** Reading a record again only ever adds to the one in memory, and a pull can also take away. */
async function replaceInMemory(keys: readonly string[]): Promise<void> {
  const only = (kind: string): string[] => idsOf(kind, keys);
  const named = { player: only('player'), club: only('club'), tournament: only('tournament') };
  const { records } = await readRecords(storage, { ...named, match: [], import: [] });
  // What waits to be written is ahead of the database.
  const ahead = new Set(pendingChanges().map(keyOf));
  const isFree = (kind: string) => (id: string) => !ahead.has(`${kind}:${id}`);
  const swap = <Log extends { id: string }>(
    kind: keyof typeof named,
    known: ReadonlyMap<string, Log>,
    stored: Log[],
  ): ReadonlyMap<string, Log> =>
    replaced(
      known,
      named[kind].filter(isFree(kind)),
      stored.filter(({ id }) => isFree(kind)(id)),
    );
  appStore.setState(({ players, tournaments, club }) => ({
    players: swap('player', players, records.player),
    tournaments: tournaments && swap('tournament', tournaments, records.tournament),
    club: named.club.some(isFree('club')) ? records.club[0] : club,
  }));
}

/** The lobby offers the club's players, and follows one who was changed on another phone. */
async function followInLobby(ids: readonly string[]): Promise<void> {
  await readAllPlayers();
  const { players } = appStore.getState();
  const changed = ids.flatMap((id) => players.get(id) ?? []);
  const seats = reseatingsFor(mergeAll({ player: changed }));
  reseatInDraft(seats);
  const seatOf = seatFinder(players);
  const own = syncStore.getState().club?.membership.player ?? '';
  const active = changed.filter(
    (player) => playerStatus(player) === 'active' && !mergedInto(player),
  );
  const offered = [own, ...active.map(({ id }) => id)].flatMap((id) => seatOf(id) ?? []);
  await changeDevice({ type: 'playersChanged', seats }, { type: 'playersOffered', seats: offered });
}

/** Brings the screen up to date with the records that a pull has written, in this tab or another. */
export async function showPulled(keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return;
  const [matches, players] = [idsOf('match', keys), idsOf('player', keys)];
  if (matches.length < keys.length) await afterQueuedWrites(() => replaceInMemory(keys));
  await refresh(matches);
  if (players.length > 0) await followInLobby(players);
  appStore.setState(({ archiveVersion }) => ({ archiveVersion: archiveVersion + 1 }));
}
