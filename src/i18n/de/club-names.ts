import type * as english from '../club-names.ts';

export const namesText: typeof english.namesText = {
  who: (name: string): string => `Wer ist „${name}“?`,
  takenAs: (typed: string, name: string): string => `„${typed}“ gilt als ${name}.`,
  somebodyNew: 'Jemand Neues',
  somebodyElse: 'Jemand anderes',
  formerly: (names: string): string => `Früher ${names}`,
  lastPlayed: (date: string, others: string): string =>
    `Zuletzt am ${date} gespielt, mit ${others}`,
  joined: (date: string): string => `Hinzugefügt am ${date}; noch keine Spiele`,
  nowCalled: (typed: string, names: string): string =>
    `„${typed}“ ist schon im Verein, als ${names}.`,
  addAnother: 'Jemand anderen mit diesem Namen hinzufügen',
  shareName: 'Es sind zwei Personen',
};
