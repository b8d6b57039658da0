import type { ColumnDefinitionBuilder as Column, Migration } from 'kysely';

export const required = (column: Column): Column => column.notNull();
export const zero = (column: Column): Column => column.notNull().defaultTo(0);
export const blank = (column: Column): Column => column.notNull().defaultTo('');
export const ofClub = (column: Column): Column =>
  column.notNull().references('club.id').onDelete('cascade');
export const ofUser = (column: Column): Column =>
  column.notNull().references('user.id').onDelete('cascade');

/** `tables.ts` says what the columns hold. */
export const clubTables: Migration = {
  async up({ schema }) {
    const steps = [
      schema
        .createTable('club')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('slug', 'text', (column) => column.notNull().unique())
        .addColumn('name', 'text', required)
        .addColumn('isPublic', 'integer', required)
        .addColumn('createdBy', 'text', required)
        .addColumn('createdAt', 'bigint', required)
        .addColumn('counter', 'integer', zero)
        .addColumn('stamp', 'text', blank)
        .addColumn('heldStamp', 'text', blank)
        .addColumn('players', 'integer', zero)
        .addColumn('matches', 'integer', zero),
      schema
        .createTable('member')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('userId', 'text', ofUser)
        .addColumn('role', 'text')
        .addColumn('player', 'text', required)
        .addColumn('claim', 'text')
        .addColumn('showsPartners', 'integer', zero)
        .addColumn('joinedAt', 'bigint', required)
        .addColumn('removedAtMs', 'bigint', zero)
        .addPrimaryKeyConstraint('member_key', ['clubId', 'userId']),
      schema.createIndex('member_by_user').on('member').column('userId'),
      schema
        .createTable('invitation')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('clubId', 'text', ofClub)
        .addColumn('tokenHash', 'text', (column) => column.notNull().unique())
        .addColumn('issuedBy', 'text', required)
        .addColumn('issuedAtMs', 'bigint', required)
        .addColumn('endsAt', 'bigint', required),
      schema
        .createTable('record')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('kind', 'text', required)
        .addColumn('id', 'text', required)
        .addColumn('position', 'integer', required)
        .addColumn('authors', 'text', required)
        .addColumn('lengths', 'text')
        .addColumn('hash', 'text')
        .addColumn('summary', 'text')
        .addColumn('tournament', 'text')
        .addColumn('endedAt', 'bigint')
        .addColumn('body', 'text', required)
        .addPrimaryKeyConstraint('record_key', ['clubId', 'kind', 'id']),
      schema.createIndex('record_by_position').on('record').columns(['clubId', 'position']),
      schema.createIndex('record_by_tournament').on('record').columns(['clubId', 'tournament']),
      schema
        .createTable('change')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('id', 'text', required)
        .addColumn('author', 'text', required)
        .addColumn('at', 'bigint', required)
        .addColumn('position', 'integer', required)
        .addColumn('stamp', 'text', required)
        .addColumn('held', 'text')
        .addPrimaryKeyConstraint('change_key', ['clubId', 'id']),
      schema.createIndex('change_by_position').on('change').columns(['clubId', 'position']),
      schema
        .createTable('held')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('id', 'text', required)
        .addColumn('author', 'text', required)
        .addColumn('at', 'bigint', required)
        .addColumn('reason', 'text', required)
        .addColumn('keys', 'text', required)
        .addColumn('about', 'text', required)
        .addColumn('body', 'text', required)
        .addPrimaryKeyConstraint('held_key', ['clubId', 'id']),
      schema
        .createTable('part')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('userId', 'text', ofUser)
        .addColumn('change', 'text', required)
        .addColumn('number', 'integer', required)
        .addColumn('endsAt', 'bigint', required)
        .addColumn('data', 'text', required)
        .addPrimaryKeyConstraint('part_key', ['clubId', 'userId', 'change', 'number']),
    ];
    for (const step of steps) await step.execute();
  },
};
