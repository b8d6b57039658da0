import type { JSX } from 'preact';
import { useTitle } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/language.ts';
import { useApp } from '../../store/use-store.ts';
import { InstallInvite } from './InstallInvite.tsx';
import { NewGame } from './NewGame.tsx';

export function Lobby(): JSX.Element {
  useTitle(null);
  const hasGames = useApp(({ index }) => index.unfinished.length + index.recent.length > 0);
  const inProgress = useApp(({ index }) => index.unfinished.length > 0);
  // A first visit has no games, and so loads neither the cards nor any rules.
  const games = useLoaded(
    () => (hasGames ? onceTranslated(() => import('./LobbyGames.tsx')) : undefined),
    [hasGames],
  );

  return (
    <div class="mx-auto flex w-full max-w-6xl flex-col gap-6 px-3 pt-1 pb-8 sm:px-5 lg:pt-6">
      <div
        class={`mx-auto grid w-full max-w-xl items-start gap-5 ${inProgress ? 'lg:max-w-none lg:grid-cols-2 lg:gap-10' : ''}`}
      >
        {games && <games.GameInProgress />}
        <NewGame />
      </div>
      {games && <games.OtherGames />}
      <InstallInvite />
    </div>
  );
}
