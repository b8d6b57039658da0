import type { Fixture } from './fixture.ts';
import type { Entrant } from './tournament.ts';
import type { TournamentView } from './view.ts';

export interface PlayerSeat {
  fixture: Fixture;
  side: number;
}

/** Gives where an entrant plays in each of the view's rounds, by the draw. Undefined where they do not. */
export function roundsOfPlayers({
  rounds,
  fixtures,
}: Pick<TournamentView, 'rounds' | 'fixtures'>): (entrant: Entrant) => (PlayerSeat | undefined)[] {
  const seats = new Map<string, PlayerSeat>();
  for (const fixture of fixtures.filter(({ stage }) => stage.kind === 'table')) {
    for (const [side, { entrants }] of fixture.sides.entries()) {
      for (const { id } of entrants ?? [])
        seats.set(`${fixture.drawnRound} ${id}`, { fixture, side });
    }
  }
  return ({ id }) => rounds.map(({ number }) => seats.get(`${number} ${id}`));
}
