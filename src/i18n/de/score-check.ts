import type * as english from '../score-check.ts';

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `Eine Seite kann nicht mehr als ${most} Punkte haben.`,
  totalTooHigh: (most: number): string =>
    `Die Punkte können zusammen nicht mehr als ${most} ergeben.`,
  tooManySets: (most: number): string => `Das Match ist nach Satz ${most} vorbei.`,
  severalReached: (target: number): string => `Nur eine Seite kann mit ${target} Punkten gewinnen.`,
  noneReached: (target: number): string => `Niemand hat ${target} erreicht.`,
  wrongHands: (hands: number): string => `Diese Punkte passen nicht zur Zahl der Hände (${hands}).`,
  wrongSides: (sides: number): string => `Dieses Spiel hat ${sides} Seiten.`,
  unfinished: 'Bei diesem Stand ist das Spiel nicht vorbei.',
  wrongPlaces: 'Die Plätze widersprechen den Punkten.',
  inSet: (set: number, reason: string): string => `Satz ${set}: ${reason}`,
  title: 'Stimmt dieses Ergebnis?',
  saveAnyway: 'Trotzdem speichern',
  change: 'Ergebnis ändern',
};
