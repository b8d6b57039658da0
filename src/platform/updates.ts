import { createStore } from 'zustand/vanilla';
import { keepExtra } from './extras.ts';

export interface UpdateState {
  offlineReady: boolean;
  /** Moves this tab to the new release; null while there is none. */
  apply: (() => void) | null;
}

export const updateStore = createStore<UpdateState>(() => ({ offlineReady: false, apply: null }));

/** Accepting an update reaches every tab, so a tab reloads only when it is not mid-game. */
export async function registerServiceWorker(
  isMidGame: () => boolean,
  language: string,
): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`);
  let controlled = navigator.serviceWorker.controller !== null;

  const registration = await workbox.register({ immediate: true });
  if (!registration) return;

  const apply = (): void => {
    if (registration.waiting) {
      navigator.serviceWorker.addEventListener(
        'controllerchange',
        () => isMidGame() || location.reload(),
      );
      workbox.messageSkipWaiting();
    } else {
      location.reload();
    }
  };
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) updateStore.setState({ apply });
  };

  workbox.addEventListener('waiting', offerIfWaiting);
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker to take over is this release; any later one was accepted in another tab.
    if (controlled) {
      updateStore.setState({ apply });
      // The files of this release are gone, so a screen that is not loaded yet needs the new one.
      addEventListener('vite:preloadError', () => isMidGame() || location.reload());
    }
    controlled = true;
  });
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState !== 'visible') return;
    offerIfWaiting();
    // Failing is normal: there is no signal.
    registration.update().catch(() => undefined);
  });
  offerIfWaiting();

  updateStore.setState({ offlineReady: await keepExtra(language) });
}
