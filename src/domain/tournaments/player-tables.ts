// Tables of players who change partners, and are ranked only on the games that they played.
import type { TieBreak } from '../club/tournament-defaults.ts';
import type { TournamentSettings } from './settings.ts';
import type { EntrantTotals } from './totals.ts';

export const PROGRESSIVE_TIE_BREAKS: readonly TieBreak[] = ['points', 'won', 'loners'];

type Kind = Pick<TournamentSettings, 'format' | 'progressive'>;

export function isProgressive({ format, progressive }: Kind): boolean {
  return format === 'rotating' && progressive === true;
}

/** In such a table a rest is worth nothing. With plain rotating partners it is worth a draw. */
export function isPlayerTable(settings: Kind): boolean {
  return settings.format === 'clubNight' || isProgressive(settings);
}

const PER_GAME = {
  winShare: ({ won }: EntrantTotals): number => won,
  meanPoints: ({ points }: EntrantTotals): number => points,
  meanDifference: ({ points, conceded }: EntrantTotals): number => points - conceded,
};

export type PerGame = keyof typeof PER_GAME;

export function isPerGame(criterion: TieBreak): criterion is PerGame {
  return Object.hasOwn(PER_GAME, criterion);
}

/** Null for somebody who has not played. */
export function perGame(tally: EntrantTotals, criterion: PerGame): number | null {
  return tally.played > 0 ? PER_GAME[criterion](tally) / tally.played : null;
}

/** Where a progressive's rests are unequal, points count for each round played. */
export function criteriaInForce(
  settings: Kind & Pick<TournamentSettings, 'criteria'>,
  tallies: Iterable<EntrantTotals>,
): TieBreak[] {
  const { criteria } = settings;
  if (!isProgressive(settings)) return criteria;
  const rests = [...tallies].flatMap((tally) =>
    tally.played + tally.rests > 0 ? tally.rests : [],
  );
  if (new Set(rests).size <= 1) return criteria;
  return [...new Set(criteria.map((one) => (one === 'points' ? 'meanPoints' : one)))];
}
