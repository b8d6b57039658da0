import { dequal } from 'dequal';
import type { AllSides } from '../../../tournaments/fixture.ts';
import { tableId } from '../../../tournaments/published.ts';
import { BOUNDS, isIndividual, roundCount } from '../../../tournaments/settings.ts';
import { activeEntrants } from '../../../tournaments/state.ts';
import type { PairedMatch, TournamentChange } from '../../../tournaments/tournament.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import { upTo } from '../fields.ts';
import type { AcceptedRow } from './row-matcher.ts';

/** A match, with the ids of the entrants on each side. */
export interface SeatedRow {
  match: AcceptedRow;
  sides: AllSides<string[]>;
}

function seatingOf(sides: readonly string[][]): string {
  return sides
    .map((side) => side.toSorted().join())
    .sort()
    .join(' ');
}

/**
 * In Swiss and with rotating partners, the file says who met whom. Its tables replace the published
 * ones that are in their way, unless those have been played.
 */
export function publishRounds(
  view: TournamentView,
  seated: readonly SeatedRow[],
): { changes: TournamentChange[]; fixtureIds: Map<AcceptedRow, string> } {
  const published = new Map(view.pairings.map(({ round, tables }) => [round, tables]));
  const rounds = new Map(published);
  const taken = new Set(view.fixtures.flatMap(({ id, match }) => (match ? id : [])));
  const fixtureIds = new Map<AcceptedRow, string>();
  let last = roundCount(view.settings, view.field);

  for (const { match, sides } of seated) {
    const entrants = sides.flat();
    const isInTheWay = (table: PairedMatch): boolean =>
      table.sides.flat().some((id) => entrants.includes(id));
    const isFree = (round: number): boolean =>
      !rounds
        .get(round)
        ?.some((table) => taken.has(tableId(round, table.number)) && isInTheWay(table));
    const { min, max } = BOUNDS.rounds;
    const round = match.round === '' ? upTo(max).find(isFree) : match.round;
    if (typeof round !== 'number' || round > max) {
      match.row.fail('Round', 'badNumber', min, max);
    } else if (!isFree(round)) {
      match.row.fail('Round', 'alreadyPlayed', round);
    } else {
      const tables = rounds.get(round) ?? [];
      let number = tables.find((table) => seatingOf(table.sides) === seatingOf(sides))?.number;
      if (number === undefined) {
        const kept = tables.filter((table) => !isInTheWay(table));
        number = typeof match.table === 'number' ? match.table : 1;
        while (kept.some((table) => table.number === number)) number += 1;
        rounds.set(
          round,
          [...kept, { number, sides }].sort((a, b) => a.number - b.number),
        );
      }
      taken.add(tableId(round, number));
      fixtureIds.set(match, tableId(round, number));
      last = Math.max(last, round);
    }
  }

  const changes: TournamentChange[] = [];
  if (last > roundCount(view.settings, view.field))
    changes.push({ type: 'amended', settings: { rounds: last } });
  for (const [round, tables] of rounds) {
    if (dequal(tables, published.get(round))) continue;
    const playing = new Set(tables.flatMap(({ sides }) => sides.flat()));
    const idle = activeEntrants(view).flatMap(({ id }) => (playing.has(id) ? [] : id));
    // A Swiss bye is a win. Two who are left over have a match that the file lacks.
    const rests = isIndividual(view.settings.format) || idle.length === 1;
    changes.push({ type: 'paired', round, tables, resting: rests ? idle : [] });
  }
  return { changes, fixtureIds };
}
