import { createStore } from 'zustand/vanilla';
import { keepExtra } from './extras.ts';

export interface UpdateState {
  offlineReady: boolean;
  /** Moves this tab to the new release; null while there is none. */
  apply: (() => void) | null;
}

export const updateStore = createStore<UpdateState>(() => ({ offlineReady: false, apply: null }));

export async function registerServiceWorker(
  isMidGame: () => boolean,
  language: string,
): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { watchReleases } = await import('./releases.ts');
  const registered = await watchReleases(isMidGame, (apply) => updateStore.setState({ apply }));
  if (registered) updateStore.setState({ offlineReady: await keepExtra(language) });
}
