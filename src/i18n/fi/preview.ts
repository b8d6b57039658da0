import type * as english from '../en/preview.ts';

export const previewText: typeof english.previewText = {
  rankings: 'Ranking',
  tournaments: 'Turnaukset',
  watchLive: 'Katso suorana',
  about: 'Seuran ranking, pelaajat ja turnaukset.',
  games: { molkky: 'Mölkky', euchre: 'Euchre', kocurme: 'Köçürme' },
  rank: (rank: number, ranked: number): string => `Sija ${rank}/${ranked}`,
  record: (wins: number, games: number): string => `${wins}/${games} voitettu`,
  statuses: { planned: 'Suunnitteilla', running: 'Käynnissä', finished: 'Päättynyt' },
  progress: (done: number, total: number): string => `${done}/${total} pelattu`,
  entrants: (count: number): string => `Osallistujia: ${count}`,
  wonBy: (name: string): string => `Voittaja: ${name}`,
};
