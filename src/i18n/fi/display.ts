import type * as english from '../display.ts';

export const displayText: typeof english.displayText = {
  title: 'Tulostaulu',
  fullScreen: 'Koko näyttö',
  close: 'Sulje tulostaulu',
};
