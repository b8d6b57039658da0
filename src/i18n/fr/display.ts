import type * as english from '../display.ts';

export const displayText: typeof english.displayText = {
  title: 'Tableau des scores',
  fullScreen: 'Plein écran',
  close: 'Fermer le tableau des scores',
};
