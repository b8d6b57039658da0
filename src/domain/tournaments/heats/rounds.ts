// Publishing the rounds of heats, and fitting them to who is here.
import { minBy, range } from 'es-toolkit';
import { ok, refuse } from '../../core/result.ts';
import type { TournamentDecision } from '../decision.ts';
import { isCalled } from '../desk/calling.ts';
import { entrantsIn } from '../fixture.ts';
import { tableId } from '../published.ts';
import { activeEntrants } from '../state.ts';
import type { PairedMatch, Pairing } from '../tournament.ts';
import { fixtureById, type TournamentView } from '../view.ts';
import { dealHeats } from './deal.ts';
import { HEAT_SIZES, heatSizeOf } from './settings.ts';

const heatOf = (number: number, ids: readonly string[]): PairedMatch => ({
  number,
  sides: ids.map((id) => [id]) as PairedMatch['sides'],
});

export function pairHeats(
  view: TournamentView,
  earlier: readonly Pairing[],
  round: number,
): Pairing {
  const ids = activeEntrants(view).map(({ id }) => id);
  if (ids.length < 2) return { round, tables: [], resting: ids };
  const played = earlier.map(({ tables }) => tables.map(({ sides }) => sides.flat()));
  const heats = dealHeats(ids, heatSizeOf(view.settings), played);
  return { round, tables: heats.map((heat, index) => heatOf(index + 1, heat)), resting: [] };
}

/**
 * The rounds in which a heat was played without somebody who had left, now without them. Otherwise
 * their return would void it.
 */
export function heatsAsPlayed(view: TournamentView): Pairing[] {
  const byId = new Map(view.fixtures.map((fixture) => [fixture.id, fixture]));
  return view.pairings.flatMap(({ round, tables, resting }) => {
    const played = tables.map((table) => {
      const fixture = byId.get(tableId(round, table.number));
      const isShort = fixture?.match && fixture.sides.length < table.sides.length;
      return isShort
        ? heatOf(
            table.number,
            entrantsIn(fixture).map(({ id }) => id),
          )
        : table;
    });
    return played.some((table) => !tables.includes(table))
      ? { round, tables: played, resting }
      : [];
  });
}

/** Seats those who have come in a round that is under way, and moves nobody else. */
export function patchHeats(view: TournamentView, { round, tables, resting }: Pairing): Pairing {
  const active = activeEntrants(view).map(({ id }) => id);
  // Those who come play the earlier round first, and a heat that has been called cannot wait for them.
  const isAhead = view.fixtures.some(({ drawnRound, result }) => drawnRound < round && !result);
  const isOpen = (id: string): boolean =>
    !fixtureById(view, id)?.match && !(isAhead && isCalled(view, id));
  const heats = tables.map(({ number, sides }) => ({
    number,
    ids: sides.flat(),
    isOpen: isOpen(tableId(round, number)),
  }));
  const here = (ids: readonly string[]): string[] => ids.filter((id) => active.includes(id));
  const seated = new Set([...heats.flatMap(({ ids }) => ids), ...resting]);
  const waiting = active.filter((id) => !seated.has(id));
  const size = heatSizeOf(view.settings);

  const fillUpTo = (most: number): void => {
    while (waiting.length > 0) {
      const open = heats.filter(({ isOpen }) => isOpen);
      const smallest = minBy(open, ({ ids }) => here(ids).length);
      if (!smallest || here(smallest.ids).length >= most) return;
      const ids = [...here(smallest.ids), ...waiting.slice(0, 1)];
      if (ids.length < 2) return;
      smallest.ids = ids;
      waiting.shift();
    }
  };
  fillUpTo(size);
  if (waiting.length > 1) {
    const free = range(1, heats.length + waiting.length).filter((number) =>
      heats.every((heat) => heat.number !== number),
    );
    for (const ids of dealHeats(waiting.splice(0), size, [])) {
      heats.push({ number: free.shift() ?? 0, ids, isOpen: true });
    }
  }
  // One more on a court is better than a round without points.
  fillUpTo(HEAT_SIZES.max);
  return {
    round,
    tables: heats.map(({ number, ids }) => heatOf(number, ids)),
    resting: [...resting, ...waiting],
  };
}

/** Takes somebody who is absent out of one heat that has not begun. They score nothing that round. */
export function leaveOut(
  view: TournamentView,
  fixtureId: string,
  entrant: string,
): TournamentDecision {
  const fixture = fixtureById(view, fixtureId);
  const pairing = view.pairings.find(({ round }) => round === fixture?.drawnRound);
  if (!fixture || !pairing || fixture.match) return refuse('gone');
  const staying = entrantsIn(fixture).flatMap(({ id }) => (id === entrant ? [] : id));
  if (staying.length < 2 || staying.length === fixture.sides.length) return refuse('gone');
  const { round, resting } = pairing;
  const tables = pairing.tables.map((table) =>
    tableId(round, table.number) === fixtureId ? heatOf(table.number, staying) : table,
  );
  return ok([{ type: 'paired', round, tables, resting: [...resting, entrant] }]);
}
