import { dequal } from 'dequal';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import {
  isDemo,
  mergedInto,
  mergePlayer,
  type Player,
  withMergeTargets,
} from '../../domain/core/player.ts';
import type { UnreadRecord } from '../../domain/formats/unread.ts';
import type { KindName, RecordOf } from '../../domain/records/kinds.ts';
import { gamesOf } from '../../domain/records/schemas/match.ts';
import { commitChanges } from '../../storage/commit.ts';
import { SET_ASIDE, storageKey } from '../../storage/database.ts';
import { parseAll, readStored, type Stored, type Unread } from '../../storage/read.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { type Absence, appStore, withRecords } from '../state.ts';
import { storage } from '../storage.ts';

export interface ReadMatches {
  views: MatchView[];
  absent: [string, Absence][];
}

export async function setAsideDamaged(records: readonly UnreadRecord[]): Promise<void> {
  if (records.length === 0) return;
  const changes = records.map(({ key, value }) => ({ type: 'setAside', key, value }) as const);
  // If even this write fails, the records stay where they are and are found again next time.
  const damaged = await commitChanges(storage, changes).then(
    (index) => index.damaged,
    () => records.map(({ key }) => key),
  );
  appStore.setState(({ index }) => ({ index: { ...index, damaged } }));
}

interface ReadKind<K extends KindName> {
  logs: RecordOf<K>[];
  unread: Unread[];
  /** How many of them a later release wrote. */
  newer: number;
}

/** Damaged records are set aside. The rules of the games that they name have to be loaded. */
export async function takeStored<K extends KindName>(
  kind: K,
  stored: readonly Stored[],
): Promise<ReadKind<K>> {
  const { logs, unread } = parseAll(kind, stored, rulesFor);
  const damaged = unread.filter(({ why }) => why === 'damaged');
  await setAsideDamaged(damaged);
  return { logs, unread, newer: unread.length - damaged.length };
}

/** All of a kind, or those with these ids. */
export async function readKind<K extends KindName>(
  kind: K,
  ids?: readonly string[],
): Promise<ReadKind<K>> {
  return takeStored(kind, await readStored(storage, kind, ids));
}

function showPlayers(stored: readonly Player[]): void {
  const { players } = appStore.getState();
  const changed = stored.flatMap((player) => {
    const known = players.get(player.id);
    if (dequal(player, known)) return [];
    const merged = known ? mergePlayer(known, player) : player;
    return dequal(merged, known) ? [] : merged;
  });
  appStore.setState({ players: withRecords(players, changed) });
}

/** Demo people are the only players that are ever erased, and that may be in another tab. */
function forgetErased(stored: readonly Player[]): void {
  const ids = new Set(stored.map(({ id }) => id));
  const { players } = appStore.getState();
  const kept = [...players].filter(([id, player]) => ids.has(id) || !isDemo(player));
  if (kept.length < players.size) appStore.setState({ players: new Map(kept) });
}

/** Puts every player in the store. Gives how many are too new for this release to read. */
export async function readAllPlayers(): Promise<number> {
  const { logs, newer } = await readKind('player');
  forgetErased(logs);
  showPlayers(logs);
  return newer;
}

/** Reads these players, and those that they were merged into. */
async function readPlayers(ids: readonly string[]): Promise<void> {
  const read = new Set<string>();
  for (let wanted = [...new Set(ids)]; wanted.length > 0; ) {
    for (const id of wanted) read.add(id);
    showPlayers((await readKind('player', wanted)).logs);
    wanted = withMergeTargets(appStore.getState().players, wanted)
      .flatMap((player) => mergedInto(player) ?? [])
      .filter((id) => !read.has(id));
  }
}

async function readLogs(ids: readonly string[]): Promise<ReadMatches> {
  if (ids.length === 0) return { views: [], absent: [] };
  const stored = await readStored(storage, 'match', ids);
  await loadRules(stored.flatMap(([, raw]) => gamesOf(raw)));
  const { logs, unread } = await takeStored('match', stored);
  const found = new Set(logs.map(({ id }) => id));
  const absent = ids.filter((id) => !found.has(id));
  // A migration or another tab may have set it aside already.
  const aside =
    absent.length > 0 ? await storage.transact('readonly', ({ keys }) => keys(SET_ASIDE)) : [];
  const whyNot = (id: string): Absence =>
    unread.find(({ key }) => key === storageKey('match', id))?.why ??
    (aside.some((key) => key.startsWith(`${SET_ASIDE}${storageKey('match', id)}:`))
      ? 'damaged'
      : 'missing');
  return {
    views: logs.map((match) => foldWith(rulesFor, match)),
    absent: absent.map((id) => [id, whyNot(id)]),
  };
}

/** Reads matches, and puts their players in the store. */
export async function readMatches(ids: readonly string[]): Promise<ReadMatches> {
  const read = await readLogs(ids);
  await readPlayers(read.views.flatMap(({ setup }) => setup.sides.flat()));
  return read;
}

const BATCH = 100;

/** For a long history: the screen stays responsive, and only one batch is in memory at a time. */
export async function readMatchesInBatches(
  ids: readonly string[],
  take: (read: ReadMatches, shareDone: number) => void,
): Promise<void> {
  for (let from = 0; from < ids.length; from += BATCH) {
    take(await readLogs(ids.slice(from, from + BATCH)), Math.min(1, (from + BATCH) / ids.length));
  }
}

/** Puts what was read into the store, except the matches that `keep` says are ahead in memory. */
export function showMatches({ views, absent }: ReadMatches, keep: (id: string) => boolean): void {
  appStore.setState((state) => {
    const matches = new Map(state.matches);
    const reasons = new Map(state.absent);
    for (const view of views) {
      reasons.delete(view.id);
      if (keep(view.id) || dequal(view.match, matches.get(view.id)?.match)) continue;
      matches.set(view.id, view);
    }
    for (const [id, why] of absent) {
      if (keep(id)) continue;
      matches.delete(id);
      // Setting a record aside makes it missing, but damaged is still the reason to give.
      if (why !== 'missing' || reasons.get(id) !== 'damaged') reasons.set(id, why);
    }
    return { matches, absent: reasons };
  });
}

/** Makes sure that these matches are in the store, or that it says why they are not. */
export async function openMatches(ids: readonly string[]): Promise<void> {
  const isOpen = (id: string): boolean => appStore.getState().matches.has(id);
  const wanted = ids.filter((id) => !isOpen(id));
  if (wanted.length === 0) return;
  const read = await readMatches(wanted).catch(
    (): ReadMatches => ({ views: [], absent: wanted.map((id) => [id, 'unavailable']) }),
  );
  showMatches(read, isOpen);
}
