import { dictionary } from './dictionary.ts';
import { formatNumber } from './format.ts';

/** Tables, their pages, charts and score fields. */
export const tableText = dictionary('tableText', {
  first: 'First page',
  previous: 'Previous page',
  next: 'Next page',
  last: 'Last page',
  pagesOf: (label: string): string => `Pages of ${label}`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} of ${formatNumber(count)}`,
  asTable: 'Show as a table',
  fewer: 'Fewer',
  more: 'More',
  score: 'Score',
  setShort: (set: number): string => `Set ${set}`,
  inSet: (name: string, set: number): string => `${name}, set ${set}`,
});
