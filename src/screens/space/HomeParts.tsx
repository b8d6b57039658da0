// What a member's Home has beside the device's own.
import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { NO_SETTINGS, settingsOf } from '../../domain/club/settings.ts';
import { readSettings } from '../../store/club/settings.ts';
import { appStore } from '../../store/state.ts';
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

async function loadYourSeason(): Promise<typeof import('../seasons/YourSeason.tsx') | undefined> {
  await readSettings();
  const { seasons } = settingsOf(appStore.getState().club ?? NO_SETTINGS);
  return seasons?.some(({ deleted }) => !deleted) ? import('../seasons/YourSeason.tsx') : undefined;
}

/** This too reads the whole club, which one without seasons is spared. */
export function YourSeason(): JSX.Element | undefined {
  const version = useApp(({ ready, archiveVersion }) => ready && archiveVersion);
  const part = useLoaded(
    () => (version === false ? undefined : loadYourSeason().catch(() => undefined)),
    [version],
  );
  return part && <part.YourSeason />;
}
