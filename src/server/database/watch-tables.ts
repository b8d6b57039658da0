import type { ColumnDefinitionBuilder as Column, Migration } from 'kysely';

type Seconds = number | string;

export interface WatchTables {
  /** Lets anybody watch one match of a club. `userId` issued it. */
  watchLink: { tokenHash: string; clubId: string; match: string; userId: string; endsAt: Seconds };
  /** One game from a device's own space. `body` is a `Watched` in JSON, or null until one has come. */
  broadcast: {
    id: string;
    userId: string;
    tokenHash: string;
    body: string | null;
    /** Raised by each write. */
    version: number;
    endsAt: Seconds;
  };
  /** One open stream of a member's. Those of a process that has died run out. */
  presence: { id: string; clubId: string; userId: string; endsAt: Seconds };
}

const key = (column: Column): Column => column.primaryKey();
const required = (column: Column): Column => column.notNull();
const of = (table: string) => (column: Column) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

export const watchTables: Migration = {
  async up({ schema }) {
    const steps = [
      schema.alterTable('record').addColumn('heardAt', 'bigint'),
      schema
        .createIndex('record_in_play')
        .on('record')
        .columns(['clubId', 'heardAt'])
        .where('heardAt', 'is not', null),
      schema
        .alterTable('member')
        .addColumn('hidesPresence', 'integer', (column) => column.notNull().defaultTo(0)),
      schema
        .createTable('watchLink')
        .addColumn('tokenHash', 'text', key)
        .addColumn('clubId', 'text', of('club'))
        .addColumn('match', 'text', required)
        .addColumn('userId', 'text', of('user'))
        .addColumn('endsAt', 'bigint', required),
      schema.createIndex('watch_link_by_match').on('watchLink').columns(['clubId', 'match']),
      schema
        .createTable('broadcast')
        .addColumn('id', 'text', key)
        .addColumn('userId', 'text', of('user'))
        .addColumn('tokenHash', 'text', (column) => column.notNull().unique())
        .addColumn('body', 'text')
        .addColumn('version', 'integer', required)
        .addColumn('endsAt', 'bigint', required),
      schema.createIndex('broadcast_by_user').on('broadcast').column('userId'),
      schema
        .createTable('presence')
        .addColumn('id', 'text', key)
        .addColumn('clubId', 'text', of('club'))
        .addColumn('userId', 'text', of('user'))
        .addColumn('endsAt', 'bigint', required),
      schema.createIndex('presence_by_club').on('presence').column('clubId'),
    ];
    for (const step of steps) await step.execute();
  },
};
