import { mergeSettings } from '../club/settings.ts';
import { withoutDemo } from '../club/without-demo.ts';
import { peek } from '../core/content.ts';
import { LIMITS } from '../core/limits.ts';
import { mergeMatches } from '../core/merge.ts';
import { mergePlayer } from '../core/player.ts';
import { ok, refuse } from '../core/result.ts';
import { type Backup, type BackupProblem, makeBackup, parseBackup } from '../formats/backup.ts';
import { parseSettings } from '../formats/club-record.ts';
import { parseImport } from '../formats/import-record.ts';
import { parseMatch } from '../formats/match-record.ts';
import { parsePlayer } from '../formats/player-record.ts';
import { parseTournament } from '../formats/tournament-record.ts';
import { describeUnread, type UnreadRecord } from '../formats/unread.ts';
import { datedFileName, download } from '../platform/download.ts';
import { readText } from '../platform/read-text.ts';
import type { ImportLog } from '../sheets/import-log.ts';
import {
  CLUB_KEY,
  IMPORT,
  LONG_PATIENCE_MS,
  MATCH,
  PLAYER,
  SET_ASIDE,
  TOURNAMENT,
  transact,
} from '../storage/database.ts';
import { Unwritable } from '../storage/index-record.ts';
import type { MergeReport } from '../storage/merge-in.ts';
import { type Tournament, withMerged } from '../tournaments/tournament.ts';
import { noteTime } from './club-preferences.ts';
import { mergeRecords } from './merging.ts';
import { loadRules, rulesFor } from './rules.ts';
import { allSavedRules, saveRules } from './saved-rules.ts';
import { inTurn, refresh } from './saving.ts';
import { now } from './sources.ts';
import { appStore } from './state.ts';

export type RestoreProblem = BackupProblem | { code: 'tooLarge' | 'notSaved' | 'deviceIsNewer' };

export type Restored =
  { ok: true; value: MergeReport & { unread: number } } | ({ ok: false } & RestoreProblem);

function readAll(prefix: string): Promise<[string, unknown][]> {
  return transact('readonly', (transaction) => transaction.entries(prefix), LONG_PATIENCE_MS);
}

function downloadJson(kind: string, text: string): void {
  download(new File([text], datedFileName(kind, 'json'), { type: 'application/json' }));
}

export async function setAsideRecords(): Promise<UnreadRecord[]> {
  return (await readAll(SET_ASIDE)).map(([key, kept]) => ({
    key: String(peek(kept, 'key') ?? key),
    value: peek(kept, 'value'),
  }));
}

export async function downloadSetAside(): Promise<void> {
  downloadJson('set-aside', `[${(await setAsideRecords()).map(describeUnread).join(',\n')}]\n`);
}

async function storedRecords(): Promise<Backup> {
  const stored: Backup = { players: [], matches: [], unread: await setAsideRecords() };
  for (const [key, value] of await readAll(MATCH)) {
    const match = parseMatch(value, rulesFor);
    if (match.ok) stored.matches.push(match.value);
    else stored.unread.push({ key, value });
  }
  for (const [key, value] of await readAll(PLAYER)) {
    const player = parsePlayer(value);
    if (player.ok) stored.players.push(player.value);
    else stored.unread.push({ key, value });
  }
  for (const [key, value] of await readAll(CLUB_KEY)) {
    const club = parseSettings(value);
    if (club.ok) stored.club = club.value;
    else stored.unread.push({ key, value });
  }
  const tournaments: Tournament[] = [];
  for (const [key, value] of await readAll(TOURNAMENT)) {
    const tournament = parseTournament(value, rulesFor);
    if (tournament.ok) tournaments.push(tournament.value);
    else stored.unread.push({ key, value });
  }
  const imports: ImportLog[] = [];
  for (const [key, value] of await readAll(IMPORT)) {
    const log = parseImport(value);
    if (log.ok) imports.push(log.value);
    else stored.unread.push({ key, value });
  }
  return { ...stored, tournaments, imports };
}

/**
 * Everything stored, and everything that is only in memory because writes fail.
 * False when the database could not be read, so that the file has only the latter.
 */
export async function downloadBackup(): Promise<boolean> {
  await loadRules();
  const stored = await storedRecords().catch(() => null);
  const memory = appStore.getState();

  const players = new Map(stored?.players.map((player) => [player.id, player]));
  for (const [id, player] of memory.players) players.set(id, mergePlayer(players.get(id), player));
  const open = [...memory.matches.values()].map(({ match }) => match);
  const matches = mergeMatches([...(stored?.matches ?? []), ...open]);

  const club = memory.club ? mergeSettings(stored?.club, memory.club) : stored?.club;
  const tournaments = [...withMerged(memory.tournaments, stored?.tournaments ?? []).values()];

  const records = withoutDemo([...players.values()], matches, tournaments);
  const { imports, unread = [] } = stored ?? {};
  const savedRules = allSavedRules();
  downloadJson(
    'backup',
    makeBackup({ ...records, club, tournaments, imports, savedRules, unread }, now()),
  );
  if (stored) noteTime('backed-up');
  return stored !== null;
}

/** Why a merge into the database was turned down. Nothing has changed in either case. */
export function mergeFailure(error: unknown): 'notSaved' | 'deviceIsNewer' {
  return error instanceof Unwritable && error.why === 'newer' ? 'deviceIsNewer' : 'notSaved';
}

export async function restoreBackup(file: File): Promise<Restored> {
  if (file.size > LIMITS.backupBytes) return refuse('tooLarge');
  // Reading fails for a file that has been moved, or that a cloud drive has not fetched.
  const [text] = await Promise.all([readText(file).catch(() => undefined), loadRules()]);
  if (text === undefined) return refuse('cutOff');
  if (text === null) return refuse('notABackup');
  const backup = parseBackup(text, rulesFor);
  if (!backup.ok) return backup;
  try {
    const report = await inTurn(() => mergeRecords(backup.value, 'recent'));
    saveRules(backup.value.savedRules ?? []);
    await refresh(null);
    return ok({ ...report, unread: backup.value.unread.length });
  } catch (error) {
    return refuse(mergeFailure(error));
  }
}
