import { sameContent } from '../core/content.ts';
import { endIdleSession } from '../core/device-index.ts';
import { comparePlayOrder, foldWith, type MatchView } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import { originalId } from '../core/ids.ts';
import { listMatch } from '../core/listing.ts';
import type { Match } from '../core/match.ts';
import { mergeMatches } from '../core/merge.ts';
import type { Backup } from '../formats/backup.ts';
import { parseMatch } from '../formats/match-record.ts';
import { stamp } from '../formats/version.ts';
import { LONG_PATIENCE_MS, MATCH, type Transaction, transact } from './database.ts';
import { putImports } from './import-logs.ts';
import { readIndex, Unwritable, writeIndex } from './index-record.ts';
import { cacheOutcomes } from './outcomes.ts';
import { type Filing, fileMatches } from './session-records.ts';
import { keepAside, setAside } from './set-aside.ts';
import { putTournaments } from './tournament-logs.ts';
import { isClubNewer, putLogs } from './union-logs.ts';

export interface MergeReport {
  added: number;
  updated: number;
  unchanged: number;
  /** New copies of matches that went two ways. */
  diverged: number;
}

export interface MergeOptions extends Filing {
  rulesFor: RulesLookup;
}

/** Reads every stored copy of the incoming matches. */
async function readCopies(
  transaction: Transaction,
  incoming: readonly Match[],
  rulesFor: RulesLookup,
): Promise<{ known: Map<string, Match>; damaged: [string, unknown][] }> {
  const originals = new Set(incoming.map(({ id }) => originalId(id)));
  const keys = (await transaction.keys(MATCH)).filter((key) =>
    originals.has(originalId(key.slice(MATCH.length))),
  );
  const values = await Promise.all(keys.map(transaction.get));
  const known = new Map<string, Match>();
  const damaged: [string, unknown][] = [];
  keys.forEach((key, position) => {
    const match = parseMatch(values[position], rulesFor);
    if (match.ok) known.set(match.value.id, match.value);
    else if (match.code === 'newer') throw new Unwritable('newer');
    else damaged.push([key, values[position]]);
  });
  return { known, damaged };
}

function planMerge(
  known: ReadonlyMap<string, Match>,
  incoming: readonly Match[],
  rulesFor: RulesLookup,
): { changed: MatchView[]; report: MergeReport } {
  const merged = mergeMatches([...known.values(), ...incoming]);
  const changed = merged
    .filter((match) => !sameContent(match, known.get(match.id)))
    .map((match) => foldWith(rulesFor, match))
    .sort(comparePlayOrder);
  const fresh = changed.filter(({ id, deleted }) => !known.has(id) && !deleted);
  const diverged = fresh.filter(({ contested }) => contested).length;
  const touched = new Set(changed.map(({ id }) => originalId(id)));
  const report = {
    added: fresh.length - diverged,
    updated: changed.filter(({ id }) => known.has(id)).length,
    unchanged: new Set(incoming.map(({ id }) => originalId(id)).filter((id) => !touched.has(id)))
      .size,
    diverged,
  };
  return { changed, report };
}

/** What `mergeIn` would do, without writing anything. */
export function previewMerge(
  matches: readonly Match[],
  rulesFor: RulesLookup,
): Promise<MergeReport> {
  return transact('readonly', async (transaction) => {
    const { known } = await readCopies(transaction, matches, rulesFor);
    return planMerge(known, matches, rulesFor).report;
  });
}

/** Merges records from elsewhere in one transaction: all of them, or none. */
export function mergeIn(
  { players, club, tournaments = [], imports = [], matches, unread }: Backup,
  options: MergeOptions,
): Promise<MergeReport> {
  const merge = async (transaction: Transaction): Promise<MergeReport> => {
    let index = endIdleSession(await readIndex(transaction), options.now);
    index = await writeIndex(transaction, index);
    const { known, damaged } = await readCopies(transaction, matches, options.rulesFor);
    for (const [key, value] of damaged) index = setAside(transaction, index, key, value);
    for (const { key, value } of unread) keepAside(transaction, key, value);
    if (club && (await isClubNewer(transaction))) throw new Unwritable('newer');
    index = await putLogs(transaction, index, { players, club });
    index = await putTournaments(transaction, index, tournaments, options.rulesFor);
    index = await putImports(transaction, index, imports);

    const { changed, report } = planMerge(known, matches, options.rulesFor);
    for (const view of changed) {
      transaction.put(MATCH + view.id, stamp(view.match));
      index = listMatch(index, view);
    }
    await cacheOutcomes(transaction, changed);
    await writeIndex(transaction, await fileMatches(transaction, index, changed, options));
    return report;
  };
  return transact('readwrite', merge, LONG_PATIENCE_MS);
}
