// Settles the full ties of a ranked table, whatever it was ranked on, by a play-off or a lot.
import type { MatchFormat } from '../../core/match-format.ts';
import { entrantsIn, type Fixture } from '../fixture.ts';
import type { FillResult } from '../results.ts';
import { roundToPair } from '../round-to-pair.ts';
import type { Standing } from '../standings.ts';
import type { TournamentState } from '../state.ts';
import type { Entrant } from '../tournament.ts';
import { playOffFixtures, playOffTable } from './play-off.ts';

/** Entrants whom no criterion separates, in a table that has ended. */
export interface Tie {
  /** As they are placed. */
  entrants: Entrant[];
  /** The best of the places that they fill. */
  place: number;
  /** From 1. Those whom a play-off leaves level are a tie of the next attempt. */
  attempt: number;
  by: 'seed' | 'lot' | 'playOff';
  /** Those of its play-off. */
  fixtures: Fixture[];
}

interface Table {
  fixtures: Fixture[];
  standings: Standing[];
}

interface Settling {
  plan: TournamentState;
  fillResult: FillResult;
  format: MatchFormat;
  group: number | null;
  /** Whether all its matches have a result. Otherwise it can have no play-off. */
  isPlayedOut: boolean;
  /** Gathers every tie that is found. */
  ties: Tie[];
}

/** The rows, with those of each full tie together. */
function levelsOf(rows: readonly Standing[]): Standing[][] {
  const levels: Standing[][] = [];
  for (const row of rows) (row.isLevel && levels.at(-1)?.push(row)) || levels.push([row]);
  return levels;
}

/** What was ordered for a tie also holds for those who remain of it after a correction. */
function covers(ids: readonly string[], entrants: readonly Entrant[]): boolean {
  return entrants.every(({ id }) => ids.includes(id));
}

/** The ids of the events that ordered this play-off, of which two phones may each have one. */
export function ordersOf(
  { playOffs }: Pick<TournamentState, 'playOffs'>,
  { entrants, attempt }: Pick<Tie, 'entrants' | 'attempt'>,
): string[] {
  return playOffs.flatMap((one) =>
    one.attempt === attempt && covers(one.tied, entrants) ? one.id : [],
  );
}

function lastRound(fixtures: readonly Fixture[]): number {
  return fixtures.reduce((last, { round }) => Math.max(last, round), 0);
}

type Verdict = Pick<Standing, 'entrant' | 'decidedBy'>;

/** `tied` is by seed. A play-off begins in the round after `after`. */
function settle(
  settling: Settling,
  tied: readonly Entrant[],
  { place, attempt, after }: { place: number; attempt: number; after: number },
): Verdict[] {
  const { plan, fillResult, format, group, isPlayedOut, ties } = settling;
  const isOrdered = isPlayedOut && ordersOf(plan, { entrants: [...tied], attempt }).length > 0;
  const stage = { kind: 'playOff', group, place } as const;
  const fixtures = isOrdered
    ? playOffFixtures(plan.settings, tied, { stage, attempt, after }).map(fillResult)
    : [];
  const lot = plan.lots.find((order) => covers(order, tied));

  // Where two phones chose differently, the lot stands unless the play-off has begun.
  const yieldsToLot = lot && fixtures.every(({ match }) => !match);
  const isGivenUp = plan.ended && fixtures.every(({ match, result }) => !match && !result);
  if (!isOrdered || yieldsToLot || isGivenUp) {
    const by = lot ? 'lot' : 'seed';
    const entrants = tied.toSorted((a, b) => (lot ? lot.indexOf(a.id) - lot.indexOf(b.id) : 0));
    ties.push({ entrants, place, attempt, by, fixtures: [] });
    return entrants.map((entrant) => ({ entrant, decidedBy: by }));
  }

  const table = playOffTable(tied, fixtures, format);
  const entrantsOf = (rows: readonly Standing[]): Entrant[] => rows.map(({ entrant }) => entrant);
  ties.push({ entrants: entrantsOf(table), place, attempt, by: 'playOff', fixtures });
  if (fixtures.some(({ result }) => !result)) {
    return table.map(({ entrant }) => ({
      entrant,
      decidedBy: plan.ended ? 'playOff' : 'openPlayOff',
    }));
  }
  return levelsOf(table).flatMap((level): Verdict[] => {
    if (level.length === 1) return level.map(({ entrant }) => ({ entrant, decidedBy: 'playOff' }));
    const first = place + (level[0]?.place ?? 1) - 1;
    const next = { place: first, attempt: attempt + 1, after: lastRound(fixtures) };
    return settle(settling, entrantsOf(level), next);
  });
}

/** The table with its ties settled, and with the matches of its play-offs after its own. */
export function settleTies(
  { fixtures, standings }: Table,
  plan: TournamentState,
  fillResult: FillResult,
  format: MatchFormat,
): Table & { ties: Tie[] } {
  const isAllPaired = plan.ended || roundToPair(plan) === null;
  const isPlayedOut = plan.started && isAllPaired && fixtures.every(({ result }) => result);
  if (!isPlayedOut && !plan.ended) return { fixtures, standings, ties: [] };

  const stage = fixtures[0]?.stage;
  const group = stage?.kind === 'table' ? stage.group : null;
  const ties: Tie[] = [];
  const settling = { plan, fillResult, format, group, isPlayedOut, ties };
  const after = lastRound(fixtures);
  const settled = levelsOf(standings).flatMap((level) => {
    const place = level[0]?.place ?? 1;
    if (level.length === 1 || level.every(({ played }) => played === 0)) return level;
    const rows = new Map(level.map((row) => [row.entrant, row]));
    return settle(settling, [...rows.keys()], { place, attempt: 1, after }).map(
      (verdict, index): Standing => ({
        ...(rows.get(verdict.entrant) as Standing),
        ...verdict,
        place: place + index,
      }),
    );
  });
  return {
    fixtures: [...fixtures, ...ties.flatMap((tie) => tie.fixtures)],
    standings: settled,
    ties,
  };
}

const PODIUM = 3;

/** Whether a tie is left to the seed although a podium place, or finals yet to begin, depend on it. */
export function isPressing(
  { knockout }: { knockout: { fixtures: readonly Fixture[] } | null },
  { by, place, entrants }: Tie,
): boolean {
  if (by !== 'seed') return false;
  if (!knockout) return place <= PODIUM;
  const theirs = knockout.fixtures.filter((one) =>
    entrantsIn(one).some((entrant) => entrants.includes(entrant)),
  );
  return theirs.length > 0 && theirs.every(({ match }) => !match);
}
