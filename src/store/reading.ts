import { sameContent } from '../core/content.ts';
import { foldWith, type MatchView } from '../core/fold.ts';
import { isDemo, mergedInto, mergePlayer, type Player, withMergeTargets } from '../core/player.ts';
import { gameOf, parseMatch } from '../formats/match-record.ts';
import { parsePlayer } from '../formats/player-record.ts';
import { MATCH, PLAYER, transact } from '../storage/database.ts';
import { setAsideAll } from '../storage/set-aside.ts';
import { loadRules, rulesFor } from './rules.ts';
import { type Absence, appStore, withRecords } from './state.ts';

type Stored = [key: string, value: unknown];

export interface ReadMatches {
  views: MatchView[];
  absent: [string, Absence][];
}

function readKeys(keys: readonly string[]): Promise<Stored[]> {
  return transact('readonly', (transaction) =>
    Promise.all(keys.map(async (key): Promise<Stored> => [key, await transaction.get(key)])),
  );
}

export async function setAsideDamaged(records: readonly Stored[]): Promise<void> {
  if (records.length === 0) return;
  // If even this write fails, the records stay where they are and are found again next time.
  const damaged = await setAsideAll(records).then(
    (index) => index.damaged,
    () => records.map(([key]) => key),
  );
  appStore.setState(({ index }) => ({ index: { ...index, damaged } }));
}

/** Gives how many of them a later release wrote. */
async function takePlayers(records: readonly Stored[]): Promise<number> {
  const { players } = appStore.getState();
  const changed: Player[] = [];
  const damaged: Stored[] = [];
  let newer = 0;
  for (const [key, raw] of records) {
    if (raw === undefined) continue;
    const parsed = parsePlayer(raw);
    if (parsed.ok) {
      const known = players.get(parsed.value.id);
      if (sameContent(parsed.value, known)) continue;
      const merged = known ? mergePlayer(known, parsed.value) : parsed.value;
      if (!sameContent(merged, known)) changed.push(merged);
    } else if (parsed.code === 'damaged') {
      damaged.push([key, raw]);
    } else {
      newer += 1;
    }
  }
  appStore.setState({ players: withRecords(players, changed) });
  await setAsideDamaged(damaged);
  return newer;
}

/** Demo people are the only players that are ever erased, and that may be in another tab. */
function forgetErased(records: readonly Stored[]): void {
  const stored = new Set(records.map(([key]) => key));
  const { players } = appStore.getState();
  const kept = [...players].filter(([id, player]) => stored.has(PLAYER + id) || !isDemo(player));
  if (kept.length < players.size) appStore.setState({ players: new Map(kept) });
}

/** Puts every player in the store. Gives how many are too new for this release to read. */
export async function readAllPlayers(): Promise<number> {
  const records = await transact('readonly', (transaction) => transaction.entries(PLAYER));
  forgetErased(records);
  return takePlayers(records);
}

/** Reads these players, and those that they were merged into. */
async function readPlayers(ids: readonly string[]): Promise<void> {
  const read = new Set<string>();
  for (let wanted = [...new Set(ids)]; wanted.length > 0; ) {
    for (const id of wanted) read.add(id);
    await takePlayers(await readKeys(wanted.map((id) => PLAYER + id)));
    wanted = withMergeTargets(appStore.getState().players, wanted)
      .flatMap((player) => mergedInto(player) ?? [])
      .filter((id) => !read.has(id));
  }
}

/** Damaged records are set aside. */
async function readLogs(ids: readonly string[]): Promise<ReadMatches> {
  const read: ReadMatches = { views: [], absent: [] };
  if (ids.length === 0) return read;
  const records = await readKeys(ids.map((id) => MATCH + id));
  await loadRules(
    records.map(([, raw]) => gameOf(raw)).flatMap((game) => (game.ok ? [game.value] : [])),
  );

  const damaged: Stored[] = [];
  for (const [key, raw] of records) {
    const id = key.slice(MATCH.length);
    const match = raw === undefined ? null : parseMatch(raw, rulesFor);
    if (match?.ok && match.value.id === id) {
      read.views.push(foldWith(rulesFor, match.value));
      continue;
    }
    const why = !match ? 'missing' : match.ok ? 'damaged' : match.code;
    read.absent.push([id, why]);
    if (why === 'damaged') damaged.push([key, raw]);
  }
  await setAsideDamaged(damaged);
  return read;
}

/** Reads matches, and puts their players in the store. */
export async function readMatches(ids: readonly string[]): Promise<ReadMatches> {
  const read = await readLogs(ids);
  await readPlayers(read.views.flatMap(({ setup }) => setup.sides.flat()));
  return read;
}

const BATCH = 100;

/** For a long history: the screen stays alive, and only one batch is in memory at a time. */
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
      if (keep(view.id) || sameContent(view.match, matches.get(view.id)?.match)) continue;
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
