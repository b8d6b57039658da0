import { API_PROBLEMS, type ApiProblem } from '../domain/core/api.ts';
import { getField } from '../domain/core/content.ts';
import { rootHref } from './paths.ts';

/** Longer than the server waits for a mail to be taken. */
const PATIENCE_MS = 45_000;

export interface ApiFailure {
  code: ApiProblem | 'NO_SIGNAL';
  /** Until it is worth trying again, if the server says. */
  minutes?: number;
}

export type Answer = { body: unknown; failure?: undefined } | { failure: ApiFailure };

export async function readAnswer(response: Response): Promise<Answer> {
  // What is not JSON comes from something in between, such as a proxy or a venue's login page.
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return { body };
  const code = String(getField(body, 'code'));
  const seconds = Number(response.headers.get('Retry-After'));
  return {
    failure: {
      code: Object.hasOwn(API_PROBLEMS, code) ? (code as ApiProblem) : 'UNAVAILABLE',
      minutes: seconds > 0 ? Math.ceil(seconds / 60) : undefined,
    },
  };
}

/** A POST if there is something to send, and otherwise a GET. It never rejects. */
export function callApi(path: string, sent?: object): Promise<Answer> {
  const isJson = sent && !(sent instanceof Blob);
  return fetch(rootHref(`/api/${path}`), {
    method: sent ? 'POST' : 'GET',
    headers: {
      // Mails come in the language that is shown, which need not be the browser's.
      'Accept-Language': document.documentElement.lang,
      ...(isJson && { 'Content-Type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(sent) : (sent as Blob | undefined),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).then(readAnswer, () => ({ failure: { code: 'NO_SIGNAL' } }));
}
