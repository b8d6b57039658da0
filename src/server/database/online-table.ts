import type { Migration } from 'kysely';
import type { Offer, OnlinePhase } from '../../domain/core/online.ts';

/** The seats of an online game. Its moves are in the club's match of the same id. */
export interface OnlineRow {
  id: string;
  clubId: string;
  game: string;
  /** JSON. */
  options: string;
  rated: 0 | 1;
  phase: OnlinePhase;
  version: number;
  /** The player who invited, and their side. */
  host: string;
  hostSide: number;
  /** Null until somebody takes the seat that a link offers. */
  opponent: string | null;
  linkHash: string | null;
  /** Of the key that a guest's browser holds. */
  seatHash: string | null;
  offer: Offer | null;
  offerSide: number;
  rematch: string | null;
  /** In seconds: when the server ends a game in play, or removes any other row. */
  dueAt: number | string;
}

export const onlineTable: Migration = {
  async up({ schema }) {
    await schema
      .createTable('online')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('clubId', 'text', (column) =>
        column.notNull().references('club.id').onDelete('cascade'),
      )
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('options', 'text', (column) => column.notNull())
      .addColumn('rated', 'integer', (column) => column.notNull())
      .addColumn('phase', 'text', (column) => column.notNull())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('host', 'text', (column) => column.notNull())
      .addColumn('hostSide', 'integer', (column) => column.notNull())
      .addColumn('opponent', 'text')
      .addColumn('linkHash', 'text')
      .addColumn('seatHash', 'text')
      .addColumn('offer', 'text')
      .addColumn('offerSide', 'integer', (column) => column.notNull())
      .addColumn('rematch', 'text')
      .addColumn('dueAt', 'bigint', (column) => column.notNull())
      .execute();
    await schema.createIndex('online_by_club').on('online').column('clubId').execute();
    await schema.createIndex('online_by_due').on('online').column('dueAt').execute();
  },
};
