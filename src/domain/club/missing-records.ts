import type { Club } from './club.ts';
import { isFinished } from './summary.ts';

export const MISSING_KINDS = ['club', 'tournament', 'match', 'player'] as const;

/** A record that figures are worked out from, and that cannot be read. */
export interface MissingRecord {
  kind: (typeof MISSING_KINDS)[number];
  id: string;
  why: 'damaged' | 'newer';
  /** Differs each time that the record is lost, so that an answer covers only that time. */
  mark: string;
}

/** The lost tournaments that may have made a finished game void: one of `game`, or else of any. */
export function missingFromCounts(
  { matches }: Club,
  missing: readonly MissingRecord[],
  game?: string,
): MissingRecord[] {
  return missing.filter(
    ({ kind, id }) =>
      kind === 'tournament' &&
      matches.some(
        (match) =>
          match.fixture?.tournament === id && isFinished(match) && (!game || match.game === game),
      ),
  );
}

/** Those, and the club's settings, which hold the Elo start and K. */
export function missingFromRatings(
  club: Club,
  missing: readonly MissingRecord[],
  game?: string,
): MissingRecord[] {
  return [
    ...missing.filter(({ kind }) => kind === 'club'),
    ...missingFromCounts(club, missing, game),
  ];
}

/** A lost game or player makes no other record wrong, so figures go on without it, and say so. */
export function missingLeftOut(missing: readonly MissingRecord[]): MissingRecord[] {
  return missing.filter(({ kind }) => kind === 'match' || kind === 'player');
}
