// What a member's Home has beside the device's own.
import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { hasTournament } from '../../store/tournaments/reading.ts';
import { useApp } from '../../store/use-store.ts';
import { useWatchParts } from '../watch/load.ts';

export function LiveGames(): JSX.Element | undefined {
  const parts = useWatchParts();
  return parts && <parts.LiveGames />;
}

async function loadNextMatch(): Promise<typeof import('../watch/NextMatch.tsx') | undefined> {
  if (!(await hasTournament())) return undefined;
  return import('../watch/NextMatch.tsx').catch(() => undefined);
}

/** It has to read the whole club, which one without tournaments is spared. */
export function NextMatch(): JSX.Element | undefined {
  const version = useApp(({ ready, archiveVersion }) => ready && archiveVersion);
  const part = useLoaded(() => (version === false ? undefined : loadNextMatch()), [version]);
  return part && <part.NextMatch />;
}
