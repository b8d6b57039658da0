import { dictionary } from './dictionary.ts';

/** Asking whom a typed name means. */
export const namesText = dictionary('namesText', {
  who: (name: string): string => `Who is “${name}”?`,
  takenAs: (typed: string, name: string): string => `“${typed}” is taken as ${name}.`,
  somebodyNew: 'Somebody new',
  somebodyElse: 'Somebody else',
  formerly: (names: string): string => `Formerly ${names}`,
  lastPlayed: (date: string, others: string): string => `Last played ${date}, with ${others}`,
  joined: (date: string): string => `Added ${date}; no games yet`,
  unanswered: (name: string): string => `First say who “${name}” is.`,
});
