import type { Pairing } from '../../../src/domain/tournaments/tournament.ts';
import type { TournamentView } from '../../../src/domain/tournaments/view.ts';

/** How often each two who have met at all were partners, and how often opponents. */
export function meetingsIn(rounds: readonly Pairing[]): {
  partners: number[];
  opponents: number[];
} {
  const [partners, opponents] = [new Map<string, number>(), new Map<string, number>()];
  for (const { sides } of rounds.flatMap(({ tables }) => tables)) {
    for (const a of sides.flat()) {
      for (const b of sides.flat().filter((other) => a < other)) {
        const met = sides.some((side) => side.includes(a) && side.includes(b))
          ? partners
          : opponents;
        met.set(`${a} ${b}`, (met.get(`${a} ${b}`) ?? 0) + 1);
      }
    }
  }
  return { partners: [...partners.values()], opponents: [...opponents.values()] };
}

/** For each entrant, the rounds that they sat out. */
export function restsIn({ entrants, pairings }: TournamentView): number[] {
  return entrants.map(({ id }) => pairings.filter(({ resting }) => resting.includes(id)).length);
}
