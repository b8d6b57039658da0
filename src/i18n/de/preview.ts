import type * as english from '../en/preview.ts';

export const previewText: typeof english.previewText = {
  rankings: 'Rangliste',
  tournaments: 'Turniere',
  watchLive: 'Live zuschauen',
  about: 'Rangliste, Spieler und Turniere des Vereins.',
  games: { molkky: 'Mölkky', euchre: 'Euchre', kocurme: 'Köçürme' },
  rank: (rank: number, ranked: number): string => `Rang ${rank} von ${ranked}`,
  record: (wins: number, games: number): string => `${wins} von ${games} gewonnen`,
  statuses: { planned: 'Geplant', running: 'Läuft', finished: 'Beendet' },
  progress: (done: number, total: number): string => `${done} von ${total} gespielt`,
  entrants: (count: number): string => `Teilnehmer: ${count}`,
  wonBy: (name: string): string => `Gewonnen von ${name}`,
};
