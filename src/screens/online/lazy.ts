import { lazyScreen } from '../lazy-screen.ts';

export const LazyOnline = lazyScreen(() => import('./OnlineScreen.tsx'));
