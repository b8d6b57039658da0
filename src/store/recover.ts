import * as v from 'valibot';
import { foldWith } from '../core/fold.ts';
import { notePlay } from '../core/listing.ts';
import type { Records } from '../formats/backup.ts';
import { parseMatch } from '../formats/match-record.ts';
import { parsePlayer } from '../formats/player-record.ts';
import { matchWrite } from '../storage/match-write.ts';
import { dropRescued, type Rescued } from '../storage/rescue.ts';
import { mergeRecords } from './merging.ts';
import { loadRules, rulesFor } from './rules.ts';
import { inTurn, refresh, save } from './saving.ts';
import { appStore, withRecords } from './state.ts';

const stashSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ matches: v.array(v.unknown()), players: v.array(v.unknown()) }),
);

function parseStash(text: string): Records | null {
  const stash = v.safeParse(stashSchema, text);
  if (!stash.success) return null;
  const matches = stash.output.matches.map((raw) => parseMatch(raw, rulesFor));
  const players = stash.output.players.map(parsePlayer);
  if (!matches.every((match) => match.ok) || !players.every((player) => player.ok)) return null;
  return { matches: matches.map(({ value }) => value), players: players.map(({ value }) => value) };
}

/** The database still refuses, so the records go back into memory and wait to be written. */
function resume({ matches, players }: Records): void {
  const views = matches.map((match) => foldWith(rulesFor, match));
  appStore.setState((state) => ({
    saving: state.saving === 'ok' ? 'failing' : state.saving,
    matches: withRecords(state.matches, views),
    players: withRecords(state.players, players),
  }));
  for (const view of views) {
    void save({
      match: matchWrite(view.match, 0, players),
      index: (index) =>
        notePlay({ ...index, unfinished: [view.id, ...index.unfinished] }, view, view.lastPlayedAt),
    });
  }
}

/** Takes up what an earlier page could not save before it closed. */
export async function recover(stashes: readonly Rescued[]): Promise<void> {
  await loadRules();
  for (const { key, text } of stashes) {
    const records = parseStash(text);
    const backup = records
      ? { ...records, unread: [] }
      : { matches: [], players: [], unread: [{ key, value: text }] };
    try {
      await inTurn(() => mergeRecords(backup, 'recent'));
      dropRescued(key);
    } catch {
      if (records) resume(records);
    }
  }
  await refresh(null);
}
