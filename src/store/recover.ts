import * as v from 'valibot';
import { mergeSettings } from '../club/settings.ts';
import { foldWith } from '../core/fold.ts';
import { notePlay } from '../core/listing.ts';
import { mergeMatches } from '../core/merge.ts';
import type { Backup, Records } from '../formats/backup.ts';
import { parseSettings } from '../formats/club-record.ts';
import { parseMatch } from '../formats/match-record.ts';
import { parsePlayer } from '../formats/player-record.ts';
import { parseTournament } from '../formats/tournament-record.ts';
import type { UnionLogs } from '../storage/commit.ts';
import { matchWrite } from '../storage/match-write.ts';
import { dropRescued, type Rescued } from '../storage/rescue.ts';
import { saveLogs } from './logs.ts';
import { mergeRecords } from './merging.ts';
import { loadRules, rulesFor } from './rules.ts';
import { inTurn, refresh, save, stashUnsaved } from './saving.ts';
import { appStore, withRecords } from './state.ts';

const stashSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    matches: v.array(v.unknown()),
    players: v.array(v.unknown()),
    club: v.optional(v.unknown()),
    tournaments: v.optional(v.array(v.unknown()), []),
  }),
);

function parseStash(text: string): (Records & UnionLogs) | null {
  const stash = v.safeParse(stashSchema, text);
  if (!stash.success) return null;
  const matches = stash.output.matches.map((raw) => parseMatch(raw, rulesFor));
  const players = stash.output.players.map(parsePlayer);
  if (!matches.every((match) => match.ok) || !players.every((player) => player.ok)) return null;
  const club = stash.output.club === undefined ? undefined : parseSettings(stash.output.club);
  const tournaments = stash.output.tournaments.map((raw) => parseTournament(raw, rulesFor));
  if (club?.ok === false || !tournaments.every((tournament) => tournament.ok)) return null;
  return {
    matches: matches.map(({ value }) => value),
    players: players.map(({ value }) => value),
    club: club?.value,
    tournaments: tournaments.map(({ value }) => value),
  };
}

/** The database still refuses, so the records go back into memory and wait to be written. */
function resume({ matches, players, club, tournaments }: Records & UnionLogs): void {
  // Several pages may have left the same match, each at a different length.
  const views = mergeMatches(matches)
    .map((match) => foldWith(rulesFor, match))
    .sort((a, b) => a.lastPlayedAt - b.lastPlayedAt);
  appStore.setState((state) => ({
    saving: state.saving === 'ok' ? 'failing' : state.saving,
    matches: withRecords(state.matches, views),
  }));
  saveLogs({ players, club, tournaments });
  for (const view of views) {
    void save({
      match: matchWrite(view.match, 0, players),
      index: (index) =>
        notePlay({ ...index, unfinished: [view.id, ...index.unfinished] }, view, view.lastPlayedAt),
    });
  }
}

/** Takes up what earlier pages could not save before they closed. */
export async function recover(stashes: readonly Rescued[]): Promise<void> {
  await loadRules();
  const found: Backup = { matches: [], players: [], unread: [] };
  const readable: string[] = [];
  for (const { key, text } of stashes) {
    const records = parseStash(text);
    if (records) {
      found.matches.push(...records.matches);
      found.players.push(...records.players);
      if (records.club) found.club = mergeSettings(found.club, records.club);
      found.tournaments = [...(found.tournaments ?? []), ...(records.tournaments ?? [])];
      readable.push(key);
    } else {
      found.unread.push({ key, value: text });
    }
  }

  try {
    await inTurn(() => mergeRecords(found, 'recent'));
    for (const { key } of stashes) dropRescued(key);
  } catch {
    resume(found);
    // This page carries them from here on, so that copies do not pile up with every reload.
    if (stashUnsaved()) for (const key of readable) dropRescued(key);
  }
  await refresh(null);
}
