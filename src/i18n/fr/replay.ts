import { formatNumber } from '../format.ts';
import type * as english from '../replay.ts';

export const replayText: typeof english.replayText = {
  title: 'Revoir',
  result: 'Résultat',
  watch: 'Revoir du début',
  openGame: 'Ouvrir',
  controls: 'Commandes de lecture',
  first: 'Début',
  previous: 'Précédent',
  play: 'Lecture',
  pause: 'Pause',
  next: 'Suivant',
  last: 'Fin',
  speed: 'Vitesse',
  times: (speed: number): string => `${formatNumber(speed)}×`,
  timeline: 'Déroulement',
  start: 'Début',
  position: (position: number, count: number, event: string): string =>
    `${position} sur ${count}\u00a0: ${event}`,
};
