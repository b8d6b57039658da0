import type * as english from '../euchre-setup.ts';

export const euchreSetupText: typeof english.euchreSetupText = {
  length: 'Pelin pituus',
  kinds: {
    target: { label: 'Tavoitteeseen', detail: 'Ensin perille ehtinyt pari voittaa' },
    hands: { label: 'Sovitut jaot', detail: 'Kuten seuroissa; voi päättyä tasan' },
  },
  numbers: { target: 'Tavoite', hands: 'Jakoja' },
  outOfRange: (least: number, most: number): string =>
    `Anna pituudeksi kokonaisluku väliltä ${least}–${most}.`,
  seating:
    'Euchre vaatii neljä pelaajaa istumajärjestyksessä. Paikat 1 ja 3 pelaavat paikkoja 2 ja 4 vastaan.',
};
