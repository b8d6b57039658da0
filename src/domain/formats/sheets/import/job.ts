import type { SettingsLog } from '../../../club/settings.ts';
import type { MatchView } from '../../../core/fold.ts';
import type { Match, MatchChange } from '../../../core/match.ts';
import type { ImportEffects } from '../../../records/import-log.ts';
import type { NamedLineup } from '../../../tournaments/entrant-list.ts';
import type { Tournament } from '../../../tournaments/tournament.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import type { SheetDate } from '../dates.ts';
import type { SheetGame } from '../game-sheet.ts';
import type { PairReader } from '../pairs.ts';
import type { Synonyms } from '../words.ts';
import type { ImportContext } from './context.ts';
import type { ImportOptions } from './options.ts';
import type { ParsedSheet } from './parsed-sheet.ts';
import type { ImportedPerson, PlayerResolver } from './resolve-players.ts';
import type { PlannedRow } from './row.ts';

/** What the preview has to say about how scores that the file leaves out were dealt with. */
export interface ImportNotes {
  /** What a winner was given, beside a loser's score. */
  winningScore?: number;
  /** A winner's score alone was left out. */
  dropsScores?: true;
}

type Assumed = 'game' | 'day' | 'pairing';

/** What the planner of one kind of file is given, and what it fills in. */
export interface ImportJob extends ImportContext {
  table: ParsedSheet;
  options: ImportOptions;
  /** The rows that are left to decide. */
  rows: PlannedRow[];
  people: PlayerResolver;
  pairs: PairReader;
  /** These two remember their answers, since a log has few different dates and scores. */
  dateIn: (text: string) => SheetDate | null;
  setsIn: (text: string) => number[][] | null;
  gameWords: Synonyms<string>;
  target: TournamentView | undefined;
  assumed: Set<Assumed>;
  notes: ImportNotes;
  traces: ImportEffects;
  unread: Set<string>;
  written: {
    matches: Match[];
    /** What it adds to the matches that are here. */
    edits: { view: MatchView; changes: MatchChange[] }[];
    tournaments: Tournament[];
    club?: SettingsLog;
  };
}

export function importLogOf({ logs, unread }: ImportJob, match: string): MatchView | undefined {
  if (!logs.has(match)) unread.add(match);
  return logs.get(match);
}

/** A side or an entrant, once its players are found. */
export interface ImportTeam extends Pick<NamedLineup, 'name'> {
  people: ImportedPerson[];
}

export function assume<Name extends Assumed>(job: ImportJob, name: Name): ImportOptions[Name] {
  job.assumed.add(name);
  return job.options[name];
}

export function gameFor(job: ImportJob, row: PlannedRow): SheetGame {
  const { options, games, target, gameWords } = job;
  const id =
    row.word('Game', gameWords) ??
    options.layout.own?.game.id ??
    target?.game ??
    assume(job, 'game');
  const game = games.find((candidate) => candidate.id === id) ?? games[0];
  if (!game) throw new Error('No game is registered');
  return game;
}

/** Writes a tournament that was there before, and notes which of its events are the import's. */
export function amendTarget(job: ImportJob, before: Tournament, after: Tournament): void {
  const known = new Set(before.events.map(({ id }) => id));
  const events = after.events.flatMap(({ id }) => (known.has(id) ? [] : id));
  if (after.events.length === job.club.tournaments.get(after.id)?.log.events.length) return;
  job.written.tournaments.push(after);
  job.traces.amended.push({ tournament: after.id, events });
}
