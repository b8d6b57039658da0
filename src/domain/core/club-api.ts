// What the app and the server agree on about a club and its people.

/** Each may do all that those before it may. */
export const CLUB_ROLES = ['member', 'organiser', 'owner'] as const;

export type ClubRole = (typeof CLUB_ROLES)[number];

export function isAtLeast(role: ClubRole, lowest: ClubRole): boolean {
  return CLUB_ROLES.indexOf(role) >= CLUB_ROLES.indexOf(lowest);
}

/** What one account is in one club. */
export interface Membership {
  account: string;
  role: ClubRole;
  /** The player that joining made. It may since have been merged into another. */
  player: string;
}

export interface ClubInfo {
  id: string;
  slug: string;
  name: string;
  isPublic: boolean;
  /** Absent for a visitor. */
  membership?: Membership;
}
