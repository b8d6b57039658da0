import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../problem.ts';

/** Thirty for each of 200 phones behind one venue's address. */
export const READS_A_MINUTE = 6000;

// In memory, so that reading a page writes nothing to the database.
const limiter = new RateLimiterMemory({ points: READS_A_MINUTE, duration: 60 });

export async function countRead(address: string): Promise<void> {
  await limiter.consume(address).catch(({ msBeforeNext }: RateLimiterRes) => {
    throw new Problem('TOO_MANY_REQUESTS', { retryAfter: Math.ceil(msBeforeNext / 1000) || 1 });
  });
}
