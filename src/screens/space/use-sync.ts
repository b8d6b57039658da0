import { syncText } from '../../i18n/sync.ts';
import { pendingChanges } from '../../store/saving/pending.ts';
import { type SyncStatus, syncState, syncStore } from '../../store/sync/status.ts';
import { useApp, useStore } from '../../store/use-store.ts';
import type { SyncProblem } from '../../sync/link.ts';

export const STATE_ICONS = { saved: 'check', waiting: 'clock', held: 'flag' } as const;

export const useSync = (): SyncStatus => useStore(syncStore, (status) => status);

export function useSyncState(): keyof typeof STATE_ICONS {
  const isWriting = useApp(() => pendingChanges().length > 0);
  return useStore(syncStore, (status) => syncState(status, isWriting));
}

const PROBLEMS: Partial<Record<SyncProblem, keyof typeof syncText.problems>> = {
  NO_SIGNAL: 'noSignal',
  UNAUTHORIZED: 'loggedOut',
  FORBIDDEN: 'notMember',
  NOT_FOUND: 'notMember',
  otherAccount: 'otherAccount',
  appIsOlder: 'appIsOlder',
  serverIsOlder: 'serverIsOlder',
};

export const problemWords = (problem: SyncProblem): string =>
  syncText.problems[PROBLEMS[problem] ?? 'serverFails'];
