import { formatNumber } from '../format.ts';
import type * as english from '../replay.ts';

export const replayText: typeof english.replayText = {
  title: 'Replay',
  result: 'Ergebnis',
  watch: 'Von vorn ansehen',
  openGame: 'Öffnen',
  controls: 'Replay-Steuerung',
  first: 'Zum Anfang',
  previous: 'Schritt zurück',
  play: 'Abspielen',
  pause: 'Pause',
  next: 'Schritt vor',
  last: 'Zum Ende',
  speed: 'Tempo',
  times: (speed: number): string => `${formatNumber(speed)}×`,
  timeline: 'Zeitleiste',
  start: 'Beginn',
  position: (position: number, count: number, event: string): string =>
    `${position} von ${count}: ${event}`,
};
