import { formatNumber } from '../format.ts';
import type * as english from '../replay.ts';

export const replayText: typeof english.replayText = {
  title: 'Uusinta',
  result: 'Tulos',
  watch: 'Katso alusta',
  openGame: 'Avaa',
  controls: 'Uusinnan ohjaimet',
  first: 'Alkuun',
  previous: 'Edellinen',
  play: 'Toista',
  pause: 'Tauko',
  next: 'Seuraava',
  last: 'Loppuun',
  speed: 'Nopeus',
  times: (speed: number): string => `${formatNumber(speed)}×`,
  timeline: 'Aikajana',
  start: 'Alku',
  position: (position: number, count: number, event: string): string =>
    `${position}/${count}: ${event}`,
};
