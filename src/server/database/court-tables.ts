import type { Migration } from 'kysely';

/** `tables.ts` says what the columns hold. */
export const courtTables: Migration = {
  async up({ schema }) {
    await schema
      .createTable('card')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('clubId', 'text', (column) =>
        column.notNull().references('club.id').onDelete('cascade'),
      )
      .addColumn('tournament', 'text', (column) => column.notNull())
      .addColumn('court', 'integer', (column) => column.notNull())
      .addColumn('tokenHash', 'text', (column) => column.notNull().unique())
      .addColumn('revokedAt', 'bigint')
      .addColumn('heardAt', 'bigint')
      .execute();
    await schema
      .createIndex('card_by_tournament')
      .on('card')
      .columns(['clubId', 'tournament'])
      .execute();
  },
};
