import { rateCounter } from '../rate.ts';

/** Thirty for each of 200 phones behind one venue's address. */
export const READS_A_MINUTE = 6000;

// In memory, so that reading a page writes nothing to the database.
export const countRead = rateCounter({ points: READS_A_MINUTE, duration: 60 });
