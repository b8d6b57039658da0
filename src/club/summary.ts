import { compareText } from '../core/content.ts';
import type { MatchView } from '../core/fold.ts';
import type { Seconds } from '../core/record.ts';
import { endedAt, type Revision, revisionsOf } from './revisions.ts';

/** Only `rated` counts in ratings and figures. */
export const STANDINGS = [
  'rated',
  'unrated',
  'forfeited',
  'abandoned',
  'playing',
  'deleted',
  'contested',
] as const;

export type MatchStanding = (typeof STANDINGS)[number];

/** All that the club needs of a match, short of its throws. */
export interface MatchSummary {
  id: string;
  game: string;
  standing: MatchStanding;
  playedAt: Seconds;
  sequence: number;
  endedAt: Seconds;
  sides: string[][];
  places: number[];
  scores: number[];
  revisions: readonly Revision[];
}

function standingOf(view: MatchView): MatchStanding {
  if (view.deleted) return 'deleted';
  if (view.contested) return 'contested';
  if (view.status !== 'finished') return view.status;
  if (view.forfeited) return 'forfeited';
  return view.rated ? 'rated' : 'unrated';
}

export function summarise(view: MatchView): MatchSummary {
  const { game, playedAt, sequence, sides } = view.setup;
  const { places, scores } = view.outcome;
  return {
    id: view.id,
    game,
    standing: standingOf(view),
    playedAt,
    sequence,
    endedAt: endedAt(view),
    sides,
    places,
    scores,
    revisions: revisionsOf(view),
  };
}

export function inPlayOrder(a: MatchSummary, b: MatchSummary): number {
  return a.playedAt - b.playedAt || a.sequence - b.sequence || compareText(a.id, b.id);
}

/** Neither deleted nor a second version of another match. */
export function exists({ standing }: MatchSummary): boolean {
  return standing !== 'deleted' && standing !== 'contested';
}

export function hasEnded(match: MatchSummary): boolean {
  return exists(match) && match.standing !== 'playing';
}
