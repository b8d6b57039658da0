import { lazyScreen } from '../lazy-screen.ts';

/** Shared by the router and the lobby: once preloaded, the router shows it without suspending. */
export const LazyClub = lazyScreen(() => import('./ClubScreen.tsx'));
