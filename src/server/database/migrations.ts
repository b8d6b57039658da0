import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { clubTables } from './club-tables.ts';
import { courtTables } from './court-tables.ts';
import { notificationTables } from './notification-tables.ts';
import { onlineTable } from './online-table.ts';
import type { Database, Tables } from './tables.ts';
import { watchTables } from './watch-tables.ts';

/** Run in the order of their names. A released one is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': {
    async up({ schema }) {
      await schema
        .createTable('setting')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('counter')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('count', 'integer', (column) => column.notNull())
        .addColumn('endsAt', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('confirmation')
        .addColumn('userId', 'text', (column) =>
          column.primaryKey().references('user.id').onDelete('cascade'),
        )
        .addColumn('email', 'text', (column) => column.notNull())
        .addColumn('tokenHash', 'text', (column) => column.notNull().unique())
        .addColumn('endsAt', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
  '002-clubs': clubTables,
  '003-watch': watchTables,
  '004-courts': courtTables,
  '005-online': onlineTable,
  '006-notifications': notificationTables,
};

/** Any number that no other program on the database uses. */
const LOCK = 50_25_12;

async function refuseNewer(db: Kysely<Tables>): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new Error('It is from a newer version of Fifty, and was left as it is. Update Fifty.');
  }
}

/**
 * All or nothing, and in one process at a time. `migrateAccounts` makes better-auth's tables, to
 * which Fifty's own refer.
 */
export function migrate(
  { db, type }: Database,
  migrateAccounts: (within: Database) => Promise<void>,
): Promise<void> {
  // Kysely's migrator cannot run inside one of its transactions, so this one is begun by hand.
  return db.connection().execute(async (within) => {
    await sql.raw(type === 'sqlite' ? 'begin immediate' : 'begin').execute(within);
    try {
      if (type === 'postgres') await sql`select pg_advisory_xact_lock(${LOCK})`.execute(within);
      await refuseNewer(within);
      await migrateAccounts({ db: within, type });
      const provider = { getMigrations: async () => MIGRATIONS };
      const migrator = new Migrator({ db: within, provider, disableTransactions: true });
      const { error } = await migrator.migrateToLatest();
      if (error) throw error;
      await sql`commit`.execute(within);
    } catch (error) {
      await sql`rollback`.execute(within).catch(() => undefined);
      throw error;
    }
  });
}
