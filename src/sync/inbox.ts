// The member's notifications, as this device keeps them.
import type { InboxRequest } from '../domain/records/sync/notifications.ts';
import type { SyncAnswer } from '../domain/records/sync/protocol.ts';
import type { SyncState } from './state.ts';

type Kept = Pick<SyncState, 'inbox' | 'read'>;

export function inboxRequest({ inbox, read = [] }: Kept): InboxRequest {
  const { timeZone = 'UTC' } = new Intl.DateTimeFormat().resolvedOptions();
  return { stamp: inbox?.stamp ?? '', timeZone, read };
}

/** Marks these as read, and notes those that were not, for the server. */
export function withRead({ inbox, read = [] }: Kept, ids: readonly string[]): Kept {
  if (!inbox) return {};
  const newly = inbox.list.flatMap(({ id, isRead }) => (!isRead && ids.includes(id) ? id : []));
  const list = inbox.list.map((one) => (newly.includes(one.id) ? { ...one, isRead: true } : one));
  return { inbox: { ...inbox, list }, read: [...read, ...newly] };
}

/** What was read here while the answer was on its way stays read. */
export function inboxAfter({ inbox, read = [] }: Kept, answer: SyncAnswer): Kept {
  return answer.inbox ? withRead({ inbox: answer.inbox }, read) : { inbox, read };
}
