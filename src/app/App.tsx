import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { LocationProvider, useLocation } from 'preact-iso';
import { overlayStore } from '../components/overlay.ts';
import { ToastHost } from '../components/Toast.tsx';
import { href } from '../platform/paths.ts';
import { isCourt } from '../platform/space.ts';
import { Broken } from '../screens/Broken.tsx';
import { useStore } from '../store/use-store.ts';
import { Header } from './Header.tsx';
import { BottomBar } from './Navigation.tsx';
import { Notices } from './Notices.tsx';
import { isGamePath, Routes } from './Routes.tsx';

function Screen(): JSX.Element {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => (error ? reset() : undefined), [useLocation().path]);
  return error ? <Broken /> : <Routes />;
}

function Shell(): JSX.Element {
  const inGame = isGamePath(useLocation().path);
  const overlay = useStore(overlayStore, (shown) => shown);
  return (
    <div class={`flex flex-col ${inGame ? 'h-dvh' : 'min-h-dvh'} print:block print:h-auto`}>
      <Header inGame={inGame} />
      <Notices inGame={inGame} />
      <main class="flex min-h-0 flex-1 flex-col print:block">
        <Screen />
      </main>
      {!inGame && !isCourt && <BottomBar />}
      {overlay}
      <ToastHost />
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <LocationProvider scope={href('/')}>
      <Shell />
    </LocationProvider>
  );
}
