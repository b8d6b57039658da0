import { messageSW, Workbox } from 'workbox-window';

const WORKER = new URL(`${import.meta.env.BASE_URL}sw.js`, location.href).href;

/** Where earlier releases kept languages, outside the precache. */
const OLD_CACHE = `fifty-extras-${import.meta.env.BASE_URL}sw.js`;

/**
 * Registering queues behind the browser's own check for a new release, which hangs on a weak
 * signal. So a worker that is there already is used without waiting for that.
 */
async function register(workbox: Workbox): Promise<ServiceWorkerRegistration | undefined> {
  const registering = workbox.register({ immediate: true }).catch(() => undefined);
  const known = await navigator.serviceWorker.getRegistration();
  // Another site of this origin may have a worker whose scope takes in ours.
  return known?.active?.scriptURL === WORKER ? known : registering;
}

/**
 * Registers the service worker, and offers each new release that it fetches. Accepting one reaches
 * every tab, so a tab reloads only when it is not mid-game. False if the browser refuses a worker.
 */
export async function watchReleases(
  isMidGame: () => boolean,
  offer: (apply: () => void) => void,
): Promise<boolean> {
  let controlled = navigator.serviceWorker.controller !== null;
  const workbox = new Workbox(WORKER);
  const registration = await register(workbox);
  if (!registration) return false;
  // After a forced reload the page has no worker, and an earlier one may still need its cache.
  if (controlled) void caches.delete(OLD_CACHE);

  const apply = (): void => {
    if (registration.waiting) {
      navigator.serviceWorker.addEventListener(
        'controllerchange',
        () => isMidGame() || location.reload(),
      );
      void messageSW(registration.waiting, { type: 'SKIP_WAITING' });
    } else {
      location.reload();
    }
  };
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offer(apply);
  };

  workbox.addEventListener('waiting', offerIfWaiting);
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker to take over is this release; any later one was accepted in another tab.
    if (controlled) {
      offer(apply);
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
  return true;
}
