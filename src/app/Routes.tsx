import type { ComponentType, JSX } from 'preact';
import { Route, Router, useLocation } from 'preact-iso';
import { focusHeadingAfterNavigation } from '../components/focus-heading.ts';
import { shieldLastTap } from '../components/taps.ts';
import { loadPractice } from '../games/registry.ts';
import { href } from '../platform/paths.ts';
import { ACCOUNT_ROUTES, ROUTES, type RoutePattern } from '../platform/routes.ts';
import { serverMail } from '../platform/server.ts';
import { clubSlug, isCourt, isVisitor } from '../platform/space.ts';
import { loadAccounts } from '../screens/account/load.ts';
import { LazyClub } from '../screens/club/lazy.ts';
import { lazyScreen } from '../screens/lazy-screen.ts';
import { Lobby } from '../screens/lobby/Lobby.tsx';
import { NotFound } from '../screens/NotFound.tsx';
import { loadSpace } from '../screens/space/load.ts';

const Game = lazyScreen(() => import('../screens/game/GameScreen.tsx'));
const History = lazyScreen(() => import('../screens/history/HistoryScreen.tsx'));
const PastSessions = lazyScreen(() => import('../screens/history/PastSessionsScreen.tsx'));
const PastSession = lazyScreen(() => import('../screens/history/PastSessionScreen.tsx'));
const Replay = lazyScreen(() => import('../screens/replay/ReplayScreen.tsx'));
const Display = lazyScreen(() => import('../screens/display/DisplayScreen.tsx'));
const Shared = lazyScreen(() => import('../screens/share/SharedScreen.tsx'));
const Paste = lazyScreen(() => import('../screens/share/PasteScreen.tsx'));
const Rules = lazyScreen(() => import('../screens/rules/RulesScreen.tsx'));
const Practice = lazyScreen(loadPractice);
const Tournaments = lazyScreen(() => import('../screens/tournaments/TournamentsScreen.tsx'));
const Sheets = lazyScreen(() => import('../screens/import/SheetsScreen.tsx'));
const Settings = lazyScreen(() => import('../screens/settings/SettingsScreen.tsx'));
const Account = lazyScreen(loadAccounts);
const ClubPages = lazyScreen(loadSpace);
const Visit = lazyScreen(() => import('../screens/visit/VisitScreen.tsx'));

/** The router hands a screen its route's parameters. */
const SCREENS: Record<RoutePattern, ComponentType<{ id: string }> | ComponentType> = {
  '/': Lobby,
  '/index.html': Lobby,
  '/game/:id': Game,
  '/history': History,
  '/history/past': PastSessions,
  '/history/past/:id': PastSession,
  '/replay/:id': Replay,
  '/display/:id': Display,
  '/shared': Shared,
  '/paste': Paste,
  '/rules/:game?': Rules,
  '/practice/:page?/:id?': Practice,
  '/club/:section?/:id?': LazyClub,
  '/tournaments/:id?/:section?': Tournaments,
  '/import': Sheets,
  '/export': Sheets,
  '/settings/:page?': Settings,
};

/** A court has a game, its replay, its display and its rules. */
const OWN_ROUTES = ROUTES.filter((route) => !isCourt || /game|play/.test(route));

/** A game or a drill being played or displayed fills the screen, and must not be interrupted. */
export function isGamePath(path: string): boolean {
  return ['/game/', '/display/', '/practice/throw/'].some((start) => path.startsWith(href(start)));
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
  focusHeadingAfterNavigation();
}

export function Routes(): JSX.Element {
  if (!isDecodable(useLocation().path)) return <NotFound />;
  return (
    <Router onRouteChange={arrive}>
      {[
        ...(isVisitor ? [] : OWN_ROUTES).map((route) => (
          <Route key={route} path={href(route)} component={SCREENS[route] as ComponentType} />
        )),
        ...(serverMail() && !isVisitor ? ACCOUNT_ROUTES : []).map((route) => (
          <Route key={route} path={href(route)} component={Account} />
        )),
        <Route
          key="other"
          default
          component={isVisitor && !isCourt ? Visit : clubSlug ? ClubPages : NotFound}
        />,
      ]}
    </Router>
  );
}
