import { createStore } from 'zustand/vanilla';
import { keepExtra } from './extras.ts';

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

export async function registerServiceWorker(
  isMidGame: () => boolean,
  language: string,
): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { watchReleases } = await import('./releases.ts');
  const registered = await watchReleases(isMidGame, (apply) => updateStore.setState({ apply }));
  if (!registered) updateStore.setState({ offline: 'refused' });
  else if (await keepExtra(language)) updateStore.setState({ offline: 'ready' });
}
