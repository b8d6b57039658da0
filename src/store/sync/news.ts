import { createStore } from 'zustand/vanilla';
import type { News } from '../../domain/records/sync/watching.ts';
import { follow } from '../../sync/follow.ts';
import type { Schedule } from '../../sync/schedule.ts';
import { accountStore } from '../account/session.ts';
import { syncStore } from './status.ts';

/** `online` has members' players. It means nothing while the server is not heard. */
export const newsStore = createStore<{ isHeard: boolean; online: readonly string[] }>(() => ({
  isHeard: false,
  online: [],
}));

export const isHeard = (): boolean => newsStore.getState().isHeard;

/** A member's page pulls as soon as the server says that there is something to pull. */
export function hearNews(schedule: Schedule): void {
  const slug = syncStore.getState().club?.slug;
  if (!slug) return;
  let wasLost = false;
  const begin = (): (() => void) =>
    follow<News>(`clubs/${slug}/news`, {
      onUpdate({ counter, online }) {
        if (online) newsStore.setState({ online });
        if (counter !== undefined) schedule.soon();
      },
      onConnection(problem) {
        newsStore.setState({ isHeard: !problem });
        // Sync says what is wrong, and need not wait for its next try once all is well.
        if (problem) schedule.soon();
        else if (wasLost) void schedule.now();
        wasLost = Boolean(problem);
      },
    });
  let stop = begin();
  accountStore.subscribe(({ account }, before) => {
    if (account?.id === before.account?.id) return;
    stop();
    stop = begin();
  });
}
