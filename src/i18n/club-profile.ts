import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

export const profileText = dictionary('profileText', {
  missing: 'Player not found',
  missingHelp: 'The club on this device has no such player.',
  since: (date: string): string => `Member since ${date}`,
  manage: 'Manage',
  overLast: (count: number): string =>
    plural(count, { one: 'in the last rated game', other: 'in the last # rated games' }),
  wins: (count: number): string => plural(count, { one: '# win', other: '# wins' }),
  ofThemRated: (count: number): string => plural(count, { other: '# rated' }),
  outOf: (count: number): string => `of ${count}`,
  rating: 'Rating',
  chart: (from: string, to: string, games: string): string =>
    `Elo from ${from} to ${to} over ${games}`,
  history: 'Rating after each game',
  figures: (game: string): string => `${game} figures`,
  figuresHelp: 'From finished games that were scored move by move.',
  partners: 'Partners',
  partner: 'Partner',
  noPartners: 'Partners appear after a game in teams.',
  rivals: 'Head-to-head',
  opponent: 'Opponent',
  ahead: 'Ahead',
  level: 'Level',
  behind: 'Behind',
  recent: 'Recent games',
  won: 'Won',
  drew: 'Drew',
  lost: 'Lost',
  placed: (place: number, sides: number): string => `Place ${place} of ${sides}`,
  played: 'Played',
  withPartners: (result: string, partners: string): string => `${result} with ${partners}`,
});
