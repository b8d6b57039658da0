// Which of a club's matches a forecast learns from: only those that had ended when its own began.
import type { MatchView } from '../../core/fold.ts';
import type { Evidence, Forecaster } from '../../core/forecaster.ts';
import { type Club, isDemoMatch } from '../club.ts';
import { isFinished, type MatchSummary } from '../summary.ts';

/** How many of the latest matches with moves in them count. */
export const LATEST = { ofClub: 100, ofPlayer: 40 };
/** Typed-in results have no moves, so the search goes this many times as far back. */
const REACH = 3;

/** `sides` are members' ids, so that merged players are one. */
export interface PlayedMatch
  extends Pick<MatchSummary, 'id' | 'playedAt' | 'sequence' | 'endedAt' | 'sides'> {
  isDemo: boolean;
}

export function playedMatchOf(club: Club, match: MatchSummary): PlayedMatch {
  const { id, playedAt, sequence, endedAt } = match;
  const sides = match.sides.map((ids) => ids.map((own) => club.memberOf.get(own)?.id ?? own));
  return { id, playedAt, sequence, endedAt, sides, isDemo: isDemoMatch(club, match) };
}

/** The club's finished matches that may have moves in them, in order. */
export function playedMatches(club: Club, game: string): PlayedMatch[] {
  return club.matches
    .filter((match) => match.game === game && isFinished(match) && !match.imported)
    .map((match) => playedMatchOf(club, match));
}

/** A match, or with `at` one player's part in it. */
interface Source {
  id: string;
  at?: [side: number, seat: number];
}

/** Newest first. */
export interface Sources {
  club: Source[];
  /** By side and seat. */
  players: Source[][][];
}

function isBefore(other: PlayedMatch, { playedAt, sequence }: PlayedMatch): boolean {
  const beganFirst = (other.playedAt - playedAt || other.sequence - sequence) < 0;
  return beganFirst && other.endedAt <= playedAt;
}

export function sourcesOf(match: PlayedMatch, played: readonly PlayedMatch[]): Sources {
  const club: Source[] = [];
  const byPlayer = new Map(match.sides.flat().map((id): [string, Source[]] => [id, []]));
  for (let at = played.length - 1; at >= 0; at -= 1) {
    const other = played[at] as PlayedMatch;
    // Made-up games say nothing about real players.
    if (!isBefore(other, match) || other.isDemo !== match.isDemo) continue;
    if (club.length < REACH * LATEST.ofClub) club.push({ id: other.id });
    other.sides.forEach((ids, side) => {
      ids.forEach((id, seat) => {
        const own = byPlayer.get(id);
        if (own && own.length < REACH * LATEST.ofPlayer)
          own.push({ id: other.id, at: [side, seat] });
      });
    });
  }
  return { club, players: match.sides.map((ids) => ids.map((id) => byPlayer.get(id) ?? [])) };
}

/** Gives those of the matches that can be read. */
export type ReadMatches = (ids: string[]) => Promise<MatchView[]>;

/** Gives a function that gathers evidence, and reads no match twice. */
export function evidenceReader(
  forecaster: Forecaster,
  read: ReadMatches,
): (sources: Sources) => Promise<Evidence> {
  const observed = new Map<string, number[][][]>();

  async function observeAll(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    for (const id of ids) observed.set(id, []);
    for (const { id, setup, steps } of await read(ids)) {
      observed.set(
        id,
        setup.sides.map((seats, side) =>
          seats.map((_, seat) => forecaster.observe(steps, side, seat)),
        ),
      );
    }
  }

  function movesIn({ id, at }: Source): number[] {
    const sides = observed.get(id) ?? [];
    // Not `flat()`, which is many times slower.
    const all = (): number[] => ([] as number[]).concat(...([] as number[][]).concat(...sides));
    return at ? (sides[at[0]]?.[at[1]] ?? []) : all();
  }

  async function latest(sources: readonly Source[], wanted: number): Promise<number[]> {
    const found: number[][] = [];
    for (let from = 0; from < sources.length && found.length < wanted; ) {
      const batch = sources.slice(from, from + wanted - found.length);
      await observeAll(batch.map(({ id }) => id).filter((id) => !observed.has(id)));
      found.push(...batch.map(movesIn).filter(({ length }) => length > 0));
      from += batch.length;
    }
    return ([] as number[]).concat(...found);
  }

  return async ({ club, players }) => {
    const evidence: Evidence = { club: await latest(club, LATEST.ofClub), players: [] };
    for (const seats of players) {
      const side: number[][] = [];
      for (const own of seats) side.push(await latest(own, LATEST.ofPlayer));
      evidence.players.push(side);
    }
    return evidence;
  };
}
