import { plural } from '../format.ts';
import type * as english from '../molkky-club.ts';

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: 'Siege',
  points: 'Punkte',
  pointsAThrow: 'Punkte pro Wurf',
  missRate: 'Fehlwurfquote',
  finishingRate: 'Abschlussquote',
  overshoots: 'Überworfen',
  fewestToWin: 'Wenigste Würfe zum Sieg',
  throws: (count: number): string => plural(count, { one: '# Wurf', other: '# Würfe' }),
  chances: (count: number): string => plural(count, { one: '# Chance', other: '# Chancen' }),
  finishedGames: (count: number): string =>
    plural(count, { one: '# Spiel mit 50 beendet', other: '# Spiele mit 50 beendet' }),
};
