import type * as english from '../score-check.ts';

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `Pisteitä voi olla enintään ${most}.`,
  totalTooHigh: (most: number): string => `Pisteiden summa voi olla enintään ${most}.`,
  tooManySets: (most: number): string => `Ottelu on ohi ${most}. erän jälkeen.`,
  severalReached: (target: number): string => `Vain yksi voi voittaa pistemäärällä ${target}.`,
  noneReached: (target: number): string => `Kukaan ei ole saavuttanut pistemäärää ${target}.`,
  wrongHands: (hands: number): string => `Pisteet eivät sovi jakojen määrään (${hands}).`,
  wrongSides: (sides: number): string => `Tässä pelissä on ${sides} osapuolta.`,
  unfinished: 'Peli ei ole ohi näillä pisteillä.',
  wrongPlaces: 'Sijat ovat ristiriidassa pisteiden kanssa.',
  inSet: (set: number, reason: string): string => `Erä ${set}: ${reason}`,
  title: 'Onko tulos oikein?',
  saveAnyway: 'Tallenna silti',
  change: 'Muuta tulosta',
};
