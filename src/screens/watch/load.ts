import { useEffect } from 'preact/hooks';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { readPreference } from '../../platform/preferences.ts';
import { clubSlug } from '../../platform/space.ts';
import { lazyScreen } from '../lazy-screen.ts';

type WatchParts = typeof import('./WatchScreen.tsx');

const loadWatch = (): Promise<WatchParts> => import('./WatchScreen.tsx');

export const LazyWatch = lazyScreen(loadWatch);

/** Undefined until they have come. No screen fails for want of them. */
export function useWatchParts(isWanted = true): WatchParts | undefined {
  const parts = useLoaded(
    () => (isWanted ? onceTranslated(loadWatch).catch(() => undefined) : undefined),
    [isWanted],
  );
  return isWanted ? parts : undefined;
}

/** A game that is shown live may have ended with no signal, and not be opened again. */
export function useResumedBroadcasts(): void {
  const parts = useWatchParts(!clubSlug && Boolean(readPreference('broadcasts')));
  useEffect(() => void parts?.keepBroadcasting(), [parts]);
}
