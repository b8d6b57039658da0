import { LOCKOUT } from '../../domain/core/api.ts';
import type { Limit } from '../database/counters.ts';

/** Wrong passwords for one mail address, whether or not it has an account. */
export const FAILED_LOGINS: Limit = {
  name: 'login',
  most: LOCKOUT.failures,
  seconds: LOCKOUT.minutes * 60,
  restarts: true,
  problem: 'LOCKED',
};

/** So that nobody's inbox can be flooded from here. */
export const MAILS_TO_ADDRESS: Limit = {
  name: 'mail',
  most: 10,
  seconds: 3_600,
  problem: 'TOO_MANY_REQUESTS',
};

/** From one network address. Two hundred phones at a venue can each register and log in, with slips. */
export const ACCOUNT_WRITES: Limit = {
  name: 'write',
  most: 1_200,
  seconds: 600,
  problem: 'TOO_MANY_REQUESTS',
};

/** Of one account's data. Each goes through all the records of its clubs. */
export const DOWNLOADS: Limit = {
  name: 'download',
  most: 20,
  seconds: 600,
  problem: 'TOO_MANY_REQUESTS',
};
