export { planOrExplain } from './plan.ts';
export { Setup } from './Setup.tsx';
