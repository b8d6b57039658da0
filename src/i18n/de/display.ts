import type * as english from '../display.ts';

export const displayText: typeof english.displayText = {
  title: 'Anzeigetafel',
  fullScreen: 'Vollbild',
  close: 'Anzeigetafel schließen',
};
