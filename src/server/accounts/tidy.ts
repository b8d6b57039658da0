import { nowInSeconds } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { CONFIRMATION_SECONDS } from './confirmations.ts';

/** Deletes what has run out, and the registrations that nobody confirmed. */
export async function tidyAccounts({ database: { db }, auth }: Services): Promise<void> {
  for (const table of [
    'counter',
    'confirmation',
    'invitation',
    'part',
    'watchLink',
    'broadcast',
    'presence',
  ] as const) {
    await db.deleteFrom(table).where('endsAt', '<=', nowInSeconds()).execute();
  }
  const { adapter } = await auth.$context;
  for (const model of ['session', 'verification']) {
    await adapter.deleteMany({
      model,
      where: [{ field: 'expiresAt', operator: 'lt', value: new Date() }],
    });
  }
  const stale = new Date(Date.now() - 7 * CONFIRMATION_SECONDS * 1000);
  await adapter.deleteMany({
    model: 'user',
    where: [
      { field: 'emailVerified', value: false },
      { field: 'createdAt', operator: 'lt', value: stale },
    ],
  });
}
