// The page's end of a stream. It uses fetch, since EventSource can send no token in a header.
import { delay } from 'es-toolkit';
import { STREAMS } from '../domain/records/sync/limits.ts';
import { type ApiFailure, readAnswer } from '../platform/api.ts';
import { rootHref } from '../platform/paths.ts';
import { readEvents } from './read-events.ts';
import { queueForStream } from './stream-slots.ts';

const SECOND = 1_000;
const LONGEST_RETRY = 10 * SECOND;
const SILENCE = 2.5 * STREAMS.heartbeatSeconds * SECOND;

/** How often a tab asks that has no stream of its own. */
const POLL = 1.5 * SECOND;

/** A refusal can pass too, as by a login in another tab. */
const AFTER_REFUSAL = 30 * SECOND;

export interface Follower<Update> {
  /** Such as a link's token. */
  headers?: Record<string, string>;
  /** If it throws, the stream begins again with everything. */
  onUpdate(update: Update): void;
  /** Undefined on each connection that works, with how far the server's clock is ahead, in ms. */
  onConnection?(problem: ApiFailure['code'] | undefined, clockAhead: number): void;
}

/** Follows `/api/PATH` while the page is seen, missing nothing. Gives the function that stops it. */
export function follow<Update>(path: string, follower: Follower<Update>): () => void {
  let known = '';
  let failures = 0;
  let running: AbortController | undefined;
  let leaveQueue: (() => void) | undefined;

  const take = (id: string, data: string): void => {
    known = '';
    follower.onUpdate(JSON.parse(data) as Update);
    known = id;
    failures = 0;
  };

  /** Gives how long to wait at least before the next one. */
  const connect = async (mayStream: boolean, stopped: AbortSignal): Promise<number> => {
    const request = new AbortController();
    const abort = (): void => request.abort();
    let watchdog = setTimeout(abort, SILENCE);
    stopped.addEventListener('abort', abort);
    try {
      const once = mayStream ? '' : `${path.includes('?') ? '&' : '?'}once`;
      const response = await fetch(rootHref(`/api/${path}${once}`), {
        headers: { ...follower.headers, ...(known && { 'Last-Event-ID': known }) },
        // Chromium makes a second tab's request wait for the first, in case it can be cached.
        cache: 'no-store',
        signal: request.signal,
      });
      if (!response.body || response.headers.get('Content-Type') !== 'text/event-stream') {
        const { failure } = await readAnswer(response);
        follower.onConnection?.(failure?.code ?? 'UNAVAILABLE', 0);
        return response.status >= 400 && response.status < 500 ? AFTER_REFUSAL : 0;
      }
      const ahead = Date.parse(response.headers.get('Date') ?? '') - Date.now();
      follower.onConnection?.(undefined, ahead || 0);
      await readEvents(response.body, (event) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(abort, SILENCE);
        if (event && !stopped.aborted) take(event.id, event.data);
        else if (known) failures = 0;
      });
      if (mayStream) return 0;
      failures = 0;
      return POLL;
    } catch {
      if (!stopped.aborted) follower.onConnection?.('NO_SIGNAL', 0);
      return 0;
    } finally {
      clearTimeout(watchdog);
      stopped.removeEventListener('abort', abort);
      abort();
    }
  };

  const run = async (mayStream: boolean): Promise<void> => {
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    while (!signal.aborted) {
      const least = await connect(mayStream, signal);
      // At random, so that a venue's phones do not all come back at once.
      const backOff = Math.min(LONGEST_RETRY, SECOND * 2 ** failures++) * Math.random();
      await delay(Math.max(least, backOff), { signal }).catch(() => undefined);
    }
  };

  const letGo = (): void => {
    running?.abort();
    leaveQueue?.();
    leaveQueue = undefined;
  };
  const begin = (): void => {
    letGo();
    failures = 0;
    if (!document.hidden) leaveQueue = queueForStream(run);
  };

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', begin, { signal });
  addEventListener('online', begin, { signal });
  // A stream over a network that has gone would stay silent, and look live.
  addEventListener('offline', begin, { signal });
  addEventListener('pagehide', letGo, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && begin(), { signal });
  begin();
  return () => {
    listening.abort();
    letGo();
  };
}
