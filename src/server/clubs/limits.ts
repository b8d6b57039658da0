import type { Limit } from '../database/counters.ts';

/** By one account, to clubs, their members and their invitations. */
export const CLUB_WRITES: Limit = {
  name: 'club',
  most: 600,
  seconds: 600,
  problem: 'TOO_MANY_REQUESTS',
};

/** From one network address. Two hundred phones at a venue can each open an invitation and join. */
export const INVITATION_USES: Limit = {
  name: 'invitation',
  most: 2_400,
  seconds: 600,
  problem: 'TOO_MANY_REQUESTS',
};
