import { plural } from '../format.ts';
import type * as english from '../molkky-club.ts';

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: 'Voitot',
  points: 'Pisteet',
  pointsAThrow: 'Pisteitä/heitto',
  missRate: 'Huti-%',
  finishingRate: 'Lopetus-%',
  overshoots: 'Ylitykset',
  fewestToWin: 'Vähiten heittoja voittoon',
  throws: (count: number): string => plural(count, { one: '# heitto', other: '# heittoa' }),
  chances: (count: number): string => plural(count, { one: '# yritys', other: '# yritystä' }),
  finishedGames: (count: number): string =>
    plural(count, { one: '# peli lopetettu 50:een', other: '# peliä lopetettu 50:een' }),
};
