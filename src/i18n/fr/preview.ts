import type * as english from '../en/preview.ts';

export const previewText: typeof english.previewText = {
  rankings: 'Classement',
  tournaments: 'Tournois',
  watchLive: 'Suivre en direct',
  about: 'Le classement, les joueurs et les tournois du club.',
  games: { molkky: 'Mölkky', euchre: 'Euchre', kocurme: 'Köçürme' },
  rank: (rank: number, ranked: number): string => `Rang ${rank} sur ${ranked}`,
  record: (wins: number, games: number): string => `Victoires\u00a0: ${wins} sur ${games}`,
  statuses: { planned: 'Prévu', running: 'En cours', finished: 'Terminé' },
  progress: (done: number, total: number): string => `Matchs joués\u00a0: ${done} sur ${total}`,
  entrants: (count: number): string => `Participants\u00a0: ${count}`,
  wonBy: (name: string): string => `Remporté par ${name}`,
};
