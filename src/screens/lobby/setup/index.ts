export { switchGame } from './load.ts';

export { planOrExplain } from './plan.ts';
export { Setup } from './Setup.tsx';
