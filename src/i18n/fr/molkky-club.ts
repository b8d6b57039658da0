import { plural } from '../format.ts';
import type * as english from '../molkky-club.ts';

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: 'Vict.',
  points: 'Points',
  pointsAThrow: 'Points par lancer',
  missRate: 'Taux de ratés',
  finishingRate: 'Taux de finition',
  overshoots: 'Dépassements',
  fewestToWin: 'Victoire la plus rapide (lancers)',
  throws: (count: number): string => plural(count, { one: '# lancer', other: '# lancers' }),
  chances: (count: number): string => plural(count, { one: '# occasion', other: '# occasions' }),
  finishedGames: (count: number): string =>
    plural(count, { one: '# partie finie à 50', other: '# parties finies à 50' }),
};
