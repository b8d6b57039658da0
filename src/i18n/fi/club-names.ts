import type * as english from '../club-names.ts';

export const namesText: typeof english.namesText = {
  who: (name: string): string => `Kuka on ”${name}”?`,
  takenAs: (typed: string, name: string): string => `”${typed}” on ${name}.`,
  somebodyNew: 'Uusi pelaaja',
  somebodyElse: 'Joku muu',
  formerly: (names: string): string => `Aiemmin ${names}`,
  lastPlayed: (date: string, others: string): string => `Viimeksi ${date}, mukana ${others}`,
  joined: (date: string): string => `Lisätty ${date}, ei vielä pelejä`,
  nowCalled: (typed: string, names: string): string =>
    `”${typed}” on jo seurassa nimellä ${names}.`,
  addAnother: 'Lisää toinen samanniminen',
  shareName: 'He ovat eri henkilöt',
};
