import type * as english from '../euchre-setup.ts';

export const euchreSetupText: typeof english.euchreSetupText = {
  length: 'Spiellänge',
  kinds: {
    target: { label: 'Bis zum Ziel', detail: 'Das Paar, das es zuerst erreicht, gewinnt' },
    hands: { label: 'Feste Zahl Hände', detail: 'Wie im Verein; Unentschieden möglich' },
  },
  numbers: { target: 'Ziel', hands: 'Hände' },
  outOfRange: (least: number, most: number): string =>
    `Die Länge muss eine ganze Zahl von ${least} bis ${most} sein.`,
  seating: 'Euchre braucht vier Spieler, in Sitzordnung. Sitz 1 und 3 spielen gegen Sitz 2 und 4.',
};
