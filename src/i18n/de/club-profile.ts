import type * as english from '../club-profile.ts';
import { plural } from '../format.ts';

export const profileText: typeof english.profileText = {
  missing: 'Person nicht gefunden',
  missingHelp: 'Im Verein auf diesem Gerät gibt es sie nicht.',
  since: (date: string): string => `Mitglied seit ${date}`,
  manage: 'Verwalten',
  overLast: (count: number): string =>
    plural(count, {
      one: 'im letzten gewerteten Spiel',
      other: 'in den letzten # gewerteten Spielen',
    }),
  wins: (count: number): string => plural(count, { one: '# Sieg', other: '# Siege' }),
  ofThemRated: (count: number): string => plural(count, { other: '# gewertet' }),
  outOf: (count: number): string => `von ${count}`,
  rating: 'Wertung',
  chart: (from: string, to: string, games: string): string =>
    `Elo von ${from} auf ${to}, über ${games}`,
  history: 'Wertung nach jedem Spiel',
  figures: (game: string): string => `${game} in Zahlen`,
  figuresHelp: 'Aus beendeten Spielen, die Zug für Zug erfasst wurden.',
  partners: 'Partner',
  partner: 'Partner',
  noPartners: 'Partner erscheinen nach einem Spiel in Teams.',
  rivals: 'Direkter Vergleich',
  opponent: 'Gegner',
  ahead: 'Vorn',
  level: 'Gleich',
  behind: 'Hinten',
  recent: 'Letzte Spiele',
  won: 'Sieg',
  drew: 'Remis',
  lost: 'Niederlage',
  placed: (place: number, sides: number): string => `Platz ${place} von ${sides}`,
  played: 'Gespielt',
  withPartners: (result: string, partners: string): string => `${result} mit ${partners}`,
};
