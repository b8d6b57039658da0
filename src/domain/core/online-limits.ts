export const ONLINE_LIMITS = {
  /** Invitations and games in play that one member has begun, in one club. */
  openEach: 20,
  /** How long an invitation lasts, a move may take, and the seats are kept after a game. */
  days: 7,
} as const;
