import { createStore } from 'zustand/vanilla';

export interface UpdateState {
  /** `insecure`: the page came over plain http. `refused`: the browser started no worker. */
  offline: 'ready' | 'notYet' | 'insecure' | 'refused';
  /** Moves this tab to the new release; null while there is none. */
  apply: (() => void) | null;
}

function offlineAtStart(): UpdateState['offline'] {
  if (!isSecureContext) return 'insecure';
  return 'serviceWorker' in navigator ? 'notYet' : 'refused';
}

export const updateStore = createStore<UpdateState>(() => ({
  offline: offlineAtStart(),
  apply: null,
}));

export async function registerServiceWorker(isMidGame: () => boolean): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { watchReleases } = await import('./releases.ts');
  const registered = await watchReleases(isMidGame, (apply) => updateStore.setState({ apply }));
  if (!registered) return updateStore.setState({ offline: 'refused' });
  await navigator.serviceWorker.ready;
  updateStore.setState({ offline: 'ready' });
}
