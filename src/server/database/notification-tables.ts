import type { ColumnDefinitionBuilder as Column, Migration } from 'kysely';
import { blank, ofClub, ofUser, required, zero } from './club-tables.ts';

const noChoices = (column: Column): Column => column.notNull().defaultTo('{}');

/** `tables.ts` says what the columns hold. */
export const notificationTables: Migration = {
  async up({ schema }) {
    const steps = [
      schema.alterTable('club').addColumn('defaultChannels', 'text', noChoices),
      schema.alterTable('member').addColumn('channels', 'text', noChoices),
      schema.alterTable('member').addColumn('language', 'text', blank),
      schema.alterTable('member').addColumn('timeZone', 'text', blank),
      schema.alterTable('member').addColumn('inboxStamp', 'text', blank),
      schema.alterTable('held').addColumn('isNotified', 'integer', zero),
      schema
        .createTable('notification')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('userId', 'text', ofUser)
        .addColumn('kind', 'text', required)
        .addColumn('subject', 'text', required)
        .addColumn('topic', 'text', required)
        .addColumn('id', 'text', required)
        .addColumn('about', 'text', required)
        .addColumn('at', 'bigint', required)
        .addColumn('endsAt', 'bigint', required)
        .addColumn('isRead', 'integer', zero)
        .addColumn('isWithdrawn', 'integer', zero)
        .addColumn('mailAt', 'bigint')
        .addColumn('mailTries', 'integer', zero)
        .addColumn('mailedAt', 'bigint', zero)
        .addPrimaryKeyConstraint('notification_key', ['clubId', 'userId', 'kind', 'subject']),
      schema.createIndex('notification_by_topic').on('notification').columns(['clubId', 'topic']),
      schema.createIndex('notification_by_mail').on('notification').column('mailAt'),
      schema
        .createTable('eventDay')
        .addColumn('clubId', 'text', ofClub)
        .addColumn('tournament', 'text', required)
        .addColumn('date', 'text', required)
        .addPrimaryKeyConstraint('event_day_key', ['clubId', 'tournament']),
      schema
        .createTable('unsubscribeLink')
        .addColumn('tokenHash', 'text', (column) => column.primaryKey())
        .addColumn('clubId', 'text', ofClub)
        .addColumn('userId', 'text', ofUser)
        .addColumn('kind', 'text', required)
        .addColumn('endsAt', 'bigint', required),
    ];
    for (const step of steps) await step.execute();
  },
};
