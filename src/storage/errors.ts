import type { Unreadable } from '../domain/records/version.ts';

/** A match is not the one that a change was built on, as when another tab got there first. */
export class ConflictError extends Error {
  constructor(readonly match: string) {
    super(`Match ${match} has changed`);
  }
}

/** In the way until the database is repaired (damaged, older) or the app is updated (newer). */
export class UnwritableError extends Error {
  constructor(readonly why: Unreadable | 'older') {
    super(`A record is in the way: ${why}`);
  }
}

/** `changed`: a record is no longer the one that was planned for. `cancelled`: by the user. */
export type CommitProblem = 'changed' | 'cancelled';

/** Why nothing was written. */
export type WriteProblem = CommitProblem | 'notSaved' | 'deviceIsNewer';
