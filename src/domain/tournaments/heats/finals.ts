// What follows the rounds of heats: a final heat, or a knockout.
import { range } from 'es-toolkit';
import { singleElimination } from '../bracket.ts';
import { type BracketSeat, type Fixture, newFixture, placeOf } from '../fixture.ts';
import { hasGroupEnded, qualifiers } from '../groups.ts';
import { type Knockout, playKnockout } from '../knockout.ts';
import type { FillResult } from '../results.ts';
import { roundCount } from '../settings.ts';
import { playsThirdPlace, withSideBrackets } from '../side-brackets.ts';
import type { Standing } from '../standings.ts';
import type { TournamentState } from '../state.ts';
import { finalistCount, finishOf, HEAT_SIZES } from './settings.ts';

function finalHeat(seats: readonly BracketSeat[], round: number, fillResult: FillResult): Knockout {
  const stage = { kind: 'final', level: 0, levels: 1, position: 0 } as const;
  const sides = seats as Fixture['sides'] & BracketSeat[];
  const final = fillResult(newFixture('final', stage, sides, round, 0));
  const { result } = final;
  const progress = final.sides.flatMap(({ entrants }, side) =>
    (entrants ?? []).map(
      (entrant) => [entrant, HEAT_SIZES.max - (result ? placeOf(result, side) : 0)] as const,
    ),
  );
  return {
    fixtures: [final],
    numbers: new Map(),
    progress: new Map(progress),
    champion: final.sides[result?.winner ?? -1]?.entrants?.[0] ?? null,
  };
}

/** Null where the table decides. The finalists are known once every heat has a result. */
export function finalsOfHeats(
  { settings, entrants, field, started }: TournamentState,
  table: { fixtures: Fixture[]; standings: readonly Standing[] },
  fillResult: FillResult,
): Knockout | null {
  if (finishOf(settings) === 'table') return null;
  const count = Math.max(2, Math.min(finalistCount(settings, field), entrants.length));
  const ranked = table.standings.map(({ entrant }) => entrant);
  const through = started && hasGroupEnded(table) ? qualifiers(ranked, count) : null;
  const seats = range(count).map(
    (rank): BracketSeat => ({
      entrants: through?.slice(rank, rank + 1) ?? null,
      source: { from: 'table', place: rank + 1 },
      lateOrder: 0,
    }),
  );
  // A play-off adds rounds to the table's.
  const rounds = table.fixtures.reduce(
    (last, { round }) => Math.max(last, round),
    roundCount(settings, field),
  );
  if (finishOf(settings) === 'finalHeat') return finalHeat(seats, rounds + 1, fillResult);
  const main = singleElimination(count, playsThirdPlace(settings));
  return playKnockout(withSideBrackets(main, seats, settings), seats, fillResult, rounds);
}

/** How many places the finals have. */
export function finalistsIn({ knockout }: { knockout: Pick<Knockout, 'fixtures'> | null }): number {
  const sources = (knockout?.fixtures ?? []).flatMap(({ sides }) =>
    sides.map(({ source }) => source),
  );
  return Math.max(0, ...sources.map((source) => (source?.from === 'table' ? source.place : 0)));
}
