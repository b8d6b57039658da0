import type { ComponentType, JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { href } from '../../platform/paths.ts';
import type { CLUB_ROUTES } from '../../platform/routes.ts';
import { isCourt } from '../../platform/space.ts';
import { MembersPage } from '../clubs/MembersPage.tsx';
import { CourtPage } from '../court/CourtPage.tsx';
import { NotFound } from '../NotFound.tsx';
import { NotificationsPage } from '../notifications/NotificationsPage.tsx';
import { LazyWatch } from '../watch/load.ts';
import { BringPage } from './BringPage.tsx';
import { SyncPage } from './SyncPage.tsx';

export { OneScorer } from '../court/OneScorer.tsx';
// In one chunk with the screens, since each chunk's name adds to the first load.
export { UnreadNotice } from '../notifications/UnreadNotice.tsx';
export { OnlineGames } from '../online/OnlineGames.tsx';
export { PlayOnline } from '../online/PlayOnline.tsx';
export { ClubBadge } from './ClubBadge.tsx';
export { LiveGames, NextMatch, YourSeason } from './HomeParts.tsx';
export { SyncNotices } from './SyncNotices.tsx';

const SCREENS: Partial<Record<(typeof CLUB_ROUTES)[number], ComponentType>> = {
  '/members': MembersPage,
  '/sync': SyncPage,
  '/bring': BringPage,
  '/notifications': NotificationsPage,
};

/** The screens that only a club's members have. */
export default function SpaceScreen(): JSX.Element {
  const { path } = useLocation();
  if (isCourt) return <CourtPage />;
  if (path.startsWith(href('/watch/'))) return <LazyWatch />;
  const [, Screen = NotFound] = Object.entries(SCREENS).find(([to]) => href(to) === path) ?? [];
  return <Screen />;
}
