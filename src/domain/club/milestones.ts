import { soleWinner } from '../core/places.ts';
import type { Player } from '../core/player.ts';
import { type Club, type Member, sideOf } from './club.ts';
import { isFinished, type MatchSummary } from './summary.ts';

/** Something that a game sees in one player's counts of one match. */
export interface Feat<Counts = unknown> {
  /** Such as "First five-throw game". */
  title: string;
  isIn(counts: Counts): boolean;
}

/** None is stored, so a correction moves one to another match or takes it back. */
export type Milestone = { match: MatchSummary } & (
  | { kind: 'firstWin' }
  | { kind: 'wins' | 'games'; count: number }
  | { kind: 'feat'; title: string }
);

const ROUND = { wins: [100, 1000], games: [100, 500, 1000] };

/** The finished matches of one game that a member played, rated or not, in order. */
export function playedBy({ matches }: Club, member: Member, game: string): MatchSummary[] {
  return matches.filter(
    (match) => match.game === game && isFinished(match) && sideOf(match, member) >= 0,
  );
}

/** Those that every game has. They need results only, so typed-in ones count. */
export function resultMilestones(played: readonly MatchSummary[], member: Member): Milestone[] {
  const won = played.filter((match) => soleWinner(match.places) === sideOf(match, member));
  const first = won.find(({ standing }) => standing !== 'forfeited');
  const round = (kind: keyof typeof ROUND, matches: readonly MatchSummary[]): Milestone[] =>
    ROUND[kind].flatMap((count) => {
      const match = matches[count - 1];
      return match ? { kind, count, match } : [];
    });
  return [
    ...(first ? [{ kind: 'firstWin', match: first } as const] : []),
    ...round('wins', won),
    ...round('games', played),
  ];
}

/** `counted` is in the order of play. */
export function featMilestones<Counts>(
  counted: readonly { match: MatchSummary; counts: Counts }[],
  feats: readonly Feat<Counts>[],
): Milestone[] {
  return feats.flatMap((feat) => {
    const first = counted.find(({ counts }) => feat.isIn(counts));
    return first ? { kind: 'feat', title: feat.title, match: first.match } : [];
  });
}

/**
 * The record came in a link, so its player has games elsewhere. A link moves the opening event
 * from its own position, which is 0, or its time in format 1.
 */
export function cameByLink({ events: [opening] }: Player): boolean {
  return opening !== undefined && opening.position !== 0 && opening.position !== opening.at;
}

/** A device numbers its games one after another, so one that was erased leaves a gap. */
export function lacksGames({ matches, practice }: Club): boolean {
  const all = [...matches, ...practice];
  const numbers = new Set(all.map(({ sequence }) => sequence));
  return all.some(
    ({ sequence, imported }) => !imported && sequence > 0 && !numbers.has(sequence - 1),
  );
}
