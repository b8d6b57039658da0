import type {
  Channel,
  Inbox,
  Notification,
  NotificationKind,
} from '../../domain/records/sync/notifications.ts';
import { callApi } from '../../platform/api.ts';
import { clubSlug } from '../../platform/space.ts';
import { withRead } from '../../sync/inbox.ts';
import { readState, type SyncState, writeState } from '../../sync/state.ts';
import type { Attempt } from '../account/checks.ts';
import { afterQueuedWrites } from '../saving/saving.ts';
import { storage } from '../storage.ts';
import { syncStore } from '../sync/status.ts';
import { startSync } from '../sync/syncing.ts';

/** With no signal the server cannot take back a call or a reminder, so each has an end. */
export function currentIn(inbox: Inbox | undefined): Notification[] {
  return inbox?.list.filter(({ endsAt }) => endsAt * 1000 > Date.now()) ?? [];
}

/** If it cannot be stored, the inbox stays as the server last sent it. */
function changeKept(change: (state: SyncState) => Partial<SyncState>): Promise<void> {
  return afterQueuedWrites(async () => {
    const { inbox } = await storage.transact('readwrite', async (transaction) => {
      const state = await readState(transaction);
      const changed = { ...state, ...change(state) };
      writeState(transaction, changed);
      return changed;
    });
    syncStore.setState({ inbox });
  }).catch(() => undefined);
}

/** It needs no signal. */
export async function markRead(notifications: readonly Notification[]): Promise<void> {
  const ids = notifications.map(({ id }) => id);
  await changeKept((state) => withRead(state, ids));
  startSync()?.soon();
}

const ROUTES = { choices: 'me/notifications', defaults: 'notifications/defaults' } as const;

export async function chooseChannel(
  whose: keyof typeof ROUTES,
  kind: NotificationKind,
  channel: Channel,
): Attempt {
  const { failure } = await callApi(`clubs/${clubSlug}/${ROUTES[whose]}`, { kind, channel });
  if (failure) return failure;
  // With no stamp, so that the next sync fetches the server's own.
  await changeKept(({ inbox }) => ({
    inbox: inbox && { ...inbox, stamp: '', [whose]: { ...inbox[whose], [kind]: channel } },
  }));
  return undefined;
}
