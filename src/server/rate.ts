import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from './problem.ts';

/** Gives a function that counts a request in this process, and refuses one past the rate. */
export function rateCounter(rate: {
  points: number;
  duration: number;
}): (subject: string) => Promise<void> {
  const limiter = new RateLimiterMemory(rate);
  return async (subject) => {
    await limiter.consume(subject).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Problem('TOO_MANY_REQUESTS', { retryAfter: Math.ceil(msBeforeNext / 1000) || 1 });
    });
  };
}
