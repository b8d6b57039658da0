import { dequal } from 'dequal';
import { compareText } from '../core/content.ts';
import type { MatchStatus, MatchView } from '../core/fold.ts';
import { isImported, type Setup } from '../core/match.ts';
import type { Seconds } from '../core/record.ts';
import { endedAt, type Revision, revisionsOf } from './revisions.ts';

/** Only `rated` counts in Elo. `isFinished` tells which count in every other figure. */
export const STANDINGS = [
  'rated',
  'unrated',
  'forfeited',
  'abandoned',
  'playing',
  'deleted',
  /** By its own log, or by its tournament once the club has been put together. */
  'void',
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
  /** A spreadsheet's row made it. */
  imported?: true;
  /** For a tournament's match, with what only standings need of it. */
  fixture?: NonNullable<Setup['fixture']> & {
    sets: number[][];
    loners?: number[][];
    forfeiting: number[];
    /** These three are what `standing` hides of a match that is deleted, void or in play. */
    status: MatchStatus;
    isVoid: boolean;
    rated: boolean;
  };
}

function standingOf(view: MatchView): MatchStanding {
  if (view.deleted) return 'deleted';
  if (view.status !== 'finished') return view.status;
  if (view.isVoid) return 'void';
  if (view.forfeited) return 'forfeited';
  return view.rated ? 'rated' : 'unrated';
}

export function summarise(view: MatchView): MatchSummary {
  const { game, playedAt, sequence, sides, fixture } = view.setup;
  const { places, scores, sets = [], loners } = view.outcome;
  const forfeiting = view.forcedEnd?.type === 'forfeited' ? view.forcedEnd.sides : [];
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
    ...(isImported(view.match.events) && { imported: true }),
    ...(fixture && {
      fixture: {
        ...fixture,
        sets,
        ...(loners && { loners }),
        forfeiting,
        status: view.status,
        isVoid: view.isVoid,
        rated: view.setup.rated,
      },
    }),
  };
}

/** By id. Null for a match that is gone. */
export type SummaryUpdates = ReadonlyMap<string, MatchSummary | null>;

/** The very same list when no update changes it, so that nothing is rated again for nothing. */
export function updateSummaries(
  all: readonly MatchSummary[],
  updates: SummaryUpdates,
): readonly MatchSummary[] {
  // From the newest back, which is where the few open matches nearly always are.
  const old: MatchSummary[] = [];
  for (let at = all.length - 1; at >= 0 && old.length < updates.size; at -= 1) {
    const match = all[at] as MatchSummary;
    if (updates.has(match.id)) old.push(match);
  }
  const fresh = [...updates.values()].filter((summary) => summary !== null);
  const same = old.length === fresh.length && old.every((one) => dequal(one, updates.get(one.id)));
  return same ? all : all.filter(({ id }) => !updates.has(id)).concat(fresh);
}

export function inPlayOrder(a: MatchSummary, b: MatchSummary): number {
  return a.playedAt - b.playedAt || a.sequence - b.sequence || compareText(a.id, b.id);
}

export function exists({ standing }: MatchSummary): boolean {
  return standing !== 'deleted';
}

export function hasEnded(match: MatchSummary): boolean {
  return exists(match) && match.standing !== 'playing';
}

/** Counts as a game played and, for its winner, as a win, whether or not it is rated. */
export function isFinished({ standing }: MatchSummary): boolean {
  return standing === 'rated' || standing === 'unrated' || standing === 'forfeited';
}
