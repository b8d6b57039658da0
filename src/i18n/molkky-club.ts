import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

export const molkkyClubText = dictionary('molkkyClubText', {
  wins: 'Wins',
  points: 'Points',
  pointsAThrow: 'Points a throw',
  missRate: 'Miss rate',
  finishingRate: 'Finishing rate',
  overshoots: 'Overshoots',
  fewestToWin: 'Fewest throws to win',
  throws: (count: number): string => plural(count, { one: '# throw', other: '# throws' }),
  chances: (count: number): string => plural(count, { one: '# chance', other: '# chances' }),
  finishedGames: (count: number): string =>
    plural(count, { one: '# game finished on 50', other: '# games finished on 50' }),
});
