import type { MatchView } from '../../../core/fold.ts';
import type { Seconds } from '../../../core/record.ts';
import type { ImportLog } from '../../../records/import-log.ts';
import type { ClubWithTournaments } from '../../../tournaments/in-club.ts';
import type { ZoneAt } from '../dates.ts';
import type { SheetGame } from '../game-sheet.ts';

/** What a plan needs from outside the file. */
export interface ImportContext {
  club: ClubWithTournaments;
  games: readonly SheetGame[];
  imports: readonly ImportLog[];
  /** The matches that an earlier plan of this file named as `unread`; or simply all of them. */
  logs: ReadonlyMap<string, MatchView>;
  /** The file's name. */
  file: string;
  newId(): string;
  now: Seconds;
  zoneAt: ZoneAt;
}
