import { dictionary } from './dictionary.ts';

/** For text that code puts together from parts. */
export const punctuation = dictionary('punctuation', {
  sentences: (parts: readonly string[]): string => parts.join('. '),
  /** Clauses, or the items of a list that needs no "and". */
  series: (parts: readonly string[]): string => parts.join(', '),
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
  noted: (text: string, note: string): string => `${text} (${note})`,
});
