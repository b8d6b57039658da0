import { useEffect, useState } from 'preact/hooks';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import { clubSlug } from '../../platform/space.ts';

const REFRESH_MS = 30_000;

export interface Asked<Body> {
  /** With a failure, it is the last that came. */
  body?: Body;
  failure?: ApiFailure;
  askAgain(): void;
}

/** So that going back finds a page as it was. It is in memory, and ends with the page. */
const lastBodies = new Map<string, unknown>();

/** One of the club's public answers, kept fresh while the page is in view. */
export function useAnswer<Body>(route: string): Asked<Body> {
  const [failed, setFailed] = useState<{ route?: string; failure?: ApiFailure }>({});
  const [attempt, setAttempt] = useState(0);
  const askAgain = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const refresh = (): void => void (document.hidden || askAgain());
    let timer: ReturnType<typeof setTimeout> | undefined;
    void callApi(`clubs/${clubSlug}${route}`).then((answer) => {
      if (signal.aborted) return;
      if (!answer.failure) lastBodies.set(route, answer.body);
      else if (answer.failure.code === 'NOT_FOUND') lastBodies.delete(route);
      setFailed({ route, failure: answer.failure });
      timer = setTimeout(refresh, REFRESH_MS);
    });
    addEventListener('online', refresh, { signal });
    document.addEventListener('visibilitychange', refresh, { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [route, attempt]);
  return {
    body: lastBodies.get(route) as Body | undefined,
    failure: failed.route === route ? failed.failure : undefined,
    askAgain,
  };
}
