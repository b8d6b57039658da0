import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTitle } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { readPreference } from '../../platform/preferences.ts';
import { clubDatabase, SPACE } from '../../platform/space.ts';
import { useApp } from '../../store/use-store.ts';
import { SpacePart } from '../space/SpacePart.tsx';
import { InstallInvite } from './InstallInvite.tsx';
import { NewGame } from './NewGame.tsx';

const TIMEOUT_MS = 1_500;

/** Whether a game in progress may be about to appear. A first visit has none, and never waits. */
function useAwaitingGame(inProgress: boolean): boolean {
  const ready = useApp((state) => state.ready);
  const [patient, setPatient] = useState(true);
  useEffect(() => void setTimeout(setPatient, TIMEOUT_MS, false), []);
  return patient && (inProgress || (!ready && !!navigator.serviceWorker?.controller));
}

export function Lobby(): JSX.Element {
  useTitle(null);
  const hasMatches = useApp(
    ({ index }) => !!(index.unfinished[0] ?? index.recent[0] ?? index.session?.matches[0]),
  );
  const hasGames = hasMatches || !!readPreference(`${SPACE}running`);
  const inProgress = useApp(({ index }) => index.unfinished.length > 0);
  // Its card goes on top, and would push the form away from under a finger.
  const held = useAwaitingGame(inProgress) ? 'not-has-data-current:opacity-0' : '';
  // A first visit has no games, and so loads neither the cards nor any rules.
  const games = useLoaded(
    () => (hasGames ? onceTranslated(() => import('./LobbyGames.tsx')) : undefined),
    [hasGames],
  );

  return (
    <div
      class={`mx-auto flex w-full max-w-6xl flex-col gap-6 px-3 pt-1 pb-8 sm:px-5 lg:pt-6 ${held}`}
    >
      {clubDatabase && <SpacePart name="OnlineGames" />}
      <div class="mx-auto grid w-full max-w-xl grid-cols-1 items-start gap-3 lg:max-w-none lg:grid-cols-[minmax(0,1.15fr)_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:gap-x-10">
        <NewGame>
          {clubDatabase && <SpacePart name="NextMatch" />}
          {games && <games.GameInProgress />}
          {clubDatabase && <SpacePart name="LiveGames" />}
        </NewGame>
        {games && <games.Today />}
      </div>
      {clubDatabase && <SpacePart name="YourSeason" />}
      {clubDatabase && <SpacePart name="PlayOnline" />}
      {games && <games.OtherGames />}
      <InstallInvite />
    </div>
  );
}
