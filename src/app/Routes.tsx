import type { JSX } from 'preact';
import { Route, Router, useLocation } from 'preact-iso';
import { noteArrival } from '../components/arrival.ts';
import { shieldLastTap } from '../components/taps.ts';
import { href } from '../platform/paths.ts';
import { LazyClub } from '../screens/club/lazy.ts';
import { lazyScreen } from '../screens/lazy-screen.ts';
import { Lobby } from '../screens/lobby/Lobby.tsx';
import { NotFound } from '../screens/NotFound.tsx';

const Game = lazyScreen(() => import('../screens/game/GameScreen.tsx'));
const History = lazyScreen(() => import('../screens/history/HistoryScreen.tsx'));
const PastSessions = lazyScreen(() => import('../screens/history/PastSessionsScreen.tsx'));
const PastSession = lazyScreen(() => import('../screens/history/PastSessionScreen.tsx'));
const Replay = lazyScreen(() => import('../screens/replay/ReplayScreen.tsx'));
const Display = lazyScreen(() => import('../screens/display/DisplayScreen.tsx'));
const Shared = lazyScreen(() => import('../screens/share/SharedScreen.tsx'));
const Paste = lazyScreen(() => import('../screens/share/PasteScreen.tsx'));
const Rules = lazyScreen(() => import('../screens/rules/RulesScreen.tsx'));
const Tournaments = lazyScreen(() => import('../screens/tournaments/TournamentsScreen.tsx'));
const Sheets = lazyScreen(() => import('../screens/import/SheetsScreen.tsx'));
const Settings = lazyScreen(() => import('../screens/settings/SettingsScreen.tsx'));

/** A game being played or displayed fills the screen, and must not be interrupted. */
export function isGamePath(path: string): boolean {
  return path.startsWith(href('/game/')) || path.startsWith(href('/display/'));
}

/** The router throws on a stray `%`, which would blank the page. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

function arrive(): void {
  shieldLastTap();
  noteArrival();
}

export function Routes(): JSX.Element {
  if (!isDecodable(useLocation().path)) return <NotFound />;
  return (
    <Router onRouteChange={arrive}>
      <Route path={href('/')} component={Lobby} />
      <Route path={href('/index.html')} component={Lobby} />
      <Route path={href('/game/:id')} component={Game} />
      <Route path={href('/history')} component={History} />
      <Route path={href('/history/past')} component={PastSessions} />
      <Route path={href('/history/past/:id')} component={PastSession} />
      <Route path={href('/replay/:id')} component={Replay} />
      <Route path={href('/display/:id')} component={Display} />
      <Route path={href('/shared')} component={Shared} />
      <Route path={href('/paste')} component={Paste} />
      <Route path={href('/rules/:game?')} component={Rules} />
      <Route path={href('/club/:section?/:id?')} component={LazyClub} />
      <Route path={href('/tournaments/:id?/:section?')} component={Tournaments} />
      <Route path={href('/import')} component={Sheets} />
      <Route path={href('/export')} component={Sheets} />
      <Route path={href('/settings')} component={Settings} />
      <Route default component={NotFound} />
    </Router>
  );
}
