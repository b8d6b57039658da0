import type { Kysely } from 'kysely';

/** Seconds since 1970. PostgreSQL gives a `bigint` as text. */
type Seconds = number | string;

/** Fifty's own tables. Those of users, sessions and passwords belong to better-auth. */
export interface Tables {
  setting: { name: string; value: string };
  /** Attempts of some kind, until the count starts again. */
  counter: { name: string; count: number; endsAt: Seconds };
  /** An address that a mailed link will make a user's own. */
  confirmation: { userId: string; email: string; tokenHash: string; endsAt: Seconds };
}

export interface Database {
  db: Kysely<Tables>;
  type: 'sqlite' | 'postgres';
}

export const nowInSeconds = (): number => Math.floor(Date.now() / 1000);
