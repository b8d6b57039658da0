import * as v from 'valibot';
import { readBackup, takeRecord } from '../../domain/formats/backup.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import { mergeRecords, type Records, someRecords } from '../../domain/records/kinds.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { Stashed } from '../../storage/stash.ts';
import { now } from '../clock-and-ids.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { appStore } from '../state.ts';
import { stash } from '../storage.ts';
import { showThenWrite, writeThenShow } from './commit.ts';
import { stashUnsaved } from './saving.ts';

const stashSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([v.array(v.object({ key: v.string(), value: v.unknown() })), v.looseObject({})]),
);

function parseStash(text: string): Records | null {
  const stashed = v.safeParse(stashSchema, text);
  if (!stashed.success) return null;
  if (Array.isArray(stashed.output)) {
    const records = someRecords();
    return stashed.output.every((record) => !takeRecord(records, record, rulesFor))
      ? records
      : null;
  }
  // Format 1 left the fields of a backup.
  const backup = readBackup({ ...stashed.output, format: 1 }, rulesFor);
  return backup.ok && backup.value.bad.length === 0 ? backup.value.records : null;
}

/** Takes up what earlier pages could not save before they closed. It was allowed back then. */
export async function recover(stashes: readonly Stashed[]): Promise<void> {
  await loadRules();
  const parsed = stashes.map(({ key, text }) => ({ key, text, records: parseStash(text) }));
  // Several pages may have left the same match, each at a different length.
  const records = mergeRecords(
    parsed.flatMap((one) => one.records ?? []),
    rulesFor,
  );
  const unreadable = parsed.filter((one) => !one.records);
  const written = await writeThenShow([
    ...mergeAll(records),
    ...unreadable.map(({ key, text }): Change => ({ type: 'keptAside', key, value: text })),
    { type: 'filed', joinToday: 'recent', at: now() },
  ]);
  if (written.ok) {
    for (const { key } of stashes) stash.drop(key);
    return;
  }

  // The database still refuses, so the records go back into memory and wait to be written.
  appStore.setState(({ saving }) => ({ saving: saving === 'ok' ? 'failing' : saving }));
  const played = records.match.map(({ id }): Change => ({ type: 'played', match: id, at: now() }));
  showThenWrite([
    ...mergeAll(records),
    ...played,
    { type: 'filed', joinToday: 'recent', at: now() },
  ]);
  // This page carries them from here on, so that copies do not pile up with every reload.
  if (stashUnsaved()) for (const one of parsed) if (one.records) stash.drop(one.key);
}
