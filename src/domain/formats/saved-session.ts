import type { Seconds } from '../core/record.ts';

/** An afternoon of games. It belongs to one device, and leaves it only in a backup. */
export interface PlaySession {
  id: string;
  startedAt: Seconds;
  lastPlayedAt: Seconds;
  /** The matches that ended in it. */
  matches: string[];
}

/** As a backup holds it. */
export interface SavedSession extends PlaySession {
  /** It had not ended when the backup was saved. */
  isOpen?: true;
}
