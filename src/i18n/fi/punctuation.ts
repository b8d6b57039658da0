import type * as english from '../punctuation.ts';

export const punctuation: typeof english.punctuation = {
  sentences: (parts: readonly string[]): string => parts.join('. '),
  series: (parts: readonly string[]): string => parts.join(', '),
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
  noted: (text: string, note: string): string => `${text} (${note})`,
};
