import { dictionary } from './dictionary.ts';

/** Asking whom a typed name means. */
export const namesText = dictionary('namesText', {
  who: (name: string): string => `Who is “${name}”?`,
  takenAs: (typed: string, name: string): string => `“${typed}” means ${name}.`,
  somebodyNew: 'Somebody new',
  somebodyElse: 'Somebody else',
  formerly: (names: string): string => `Formerly ${names}`,
  lastPlayed: (date: string, others: string): string => `Last played ${date}, with ${others}`,
  joined: (date: string): string => `Added ${date}; no games yet`,
  nowCalled: (typed: string, names: string): string =>
    `“${typed}” is in the club already, as ${names}.`,
  addAnother: 'Add somebody else of that name',
  shareName: 'They are two people',
});
