import { type SearchRequest, think } from './think.ts';

/** Leaves time to start the worker and show the move within a second. */
const THINKING_MS = 600;

addEventListener('message', ({ data }: MessageEvent<SearchRequest>) =>
  postMessage(think(data, THINKING_MS)),
);
