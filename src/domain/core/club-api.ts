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

export const CLUB_LIMITS = {
  slugLength: 40,
  /** That one account may have created, unless the server names who creates clubs. */
  clubsEach: 5,
  players: 5_000,
  openInvitations: 500,
  invitationDays: 7,
} as const;

/** Whether it can name a club in an address: small letters and digits, with single hyphens between. */
export function isSlug(text: string): boolean {
  return text.length <= CLUB_LIMITS.slugLength && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text);
}

/** An account in a club's list of members. Its player's id names it in routes. */
export interface ListedMember {
  player: string;
  name: string;
  role: ClubRole;
  /** For organisers, and in one's own row. */
  email?: string;
  /** Likewise: the player that they say they are, until an organiser answers. */
  claim?: string;
  /** In one's own row only. */
  showsPartners?: boolean;
  hidesPresence?: boolean;
}

export interface ListedInvitation {
  id: string;
  /** The player of the organiser who issued it. */
  issuedBy: string;
  /** Seconds since 1970. */
  endsAt: number;
}

export function mayRemove(actor: ClubRole, other: ClubRole): boolean {
  return actor === 'owner' || (actor === 'organiser' && other === 'member');
}
