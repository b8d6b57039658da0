import { API_PROBLEMS, type ApiProblem } from '../domain/core/api.ts';

/** Thrown anywhere in a route, it becomes the answer. */
export class Problem extends Error {
  constructor(
    readonly code: ApiProblem,
    readonly details: { retryAfter?: number; cause?: unknown } = {},
  ) {
    super(code, { cause: details.cause });
  }

  toResponse(): Response {
    const { code, details } = this;
    const headers = details.retryAfter ? { 'Retry-After': `${details.retryAfter}` } : undefined;
    return Response.json({ code }, { status: API_PROBLEMS[code], headers });
  }
}
