// What the app and the server agree on about courts. docs/reference/courts.md describes it.
import type { Setup } from '../../core/match.ts';
import type { Fixture } from '../../tournaments/fixture.ts';
import type { PublicTournament } from '../../tournaments/public.ts';
import type { TournamentSettings } from '../../tournaments/settings.ts';

export const COURT_LIMITS = {
  /** That a court's phone is told of, and so can score with no signal. */
  matchesAhead: 20,
  cardsForTournament: 1_000,
  heldForCard: 100,
  /** For so long a revoked card can still hand in what it had scored. */
  revokedDays: 7,
  quietSeconds: 120,
} as const;

export type CardRefusal = 'revoked' | 'over';

/** A card's changes are by this author, where a member's are by their player. */
export const cardAuthor = ({ id, court }: { id: string; court: number }): string =>
  `court:${court}:${id}`;

/** Undefined if the author is a member. */
export function courtOfAuthor(author: string): number | undefined {
  const [, court] = /^court:(\d+):/.exec(author) ?? [];
  return court ? Number(court) : undefined;
}

/** A fixture that has both its sides and no result. */
export interface CourtMatch extends Pick<Fixture, 'stage' | 'round' | 'time' | 'due'> {
  setup: Omit<Setup, 'playedAt' | 'sequence'>;
  /** The id of the game that is being played for it. */
  live?: string;
  /** That of a drawn game, which the next one replaces. */
  drawn?: string;
}

/** All that a court's phone knows of its event. */
export interface CourtBrief {
  event: Pick<TournamentSettings, 'name' | 'format'> & { game: string };
  /** What the court is called, if it has a name. */
  place?: string;
  refusal?: CardRefusal;
  /** In playing order. */
  matches: CourtMatch[];
  /** The court learns of each match only when it is called. */
  isCalling?: true;
  /** The ids of the court's games that the tournament no longer counts. */
  voided: string[];
}

/** The answer to a scan. */
export interface OpenedCard {
  id: string;
  court: number;
  club: string;
  refusal?: CardRefusal;
}

export interface IssuedCard {
  id: string;
  court: number;
  token: string;
}

/** A court as the desk sees it. */
export interface CourtState {
  court: number;
  /** How many of its cards work. */
  cards: number;
  /** Since its phone or its live game was last heard from. Absent if neither ever was. */
  silentSeconds?: number;
}

/** What a visitor's big screen shows. */
export interface Display {
  version: string;
  /** Absent if the screen has this version. */
  tournament?: PublicTournament;
  /** The sets of each game in play, by the index of its fixture. */
  live: Record<number, number[][]>;
}
