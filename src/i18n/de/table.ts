import { formatNumber } from '../format.ts';
import type * as english from '../table.ts';

export const tableText: typeof english.tableText = {
  first: 'Erste Seite',
  previous: 'Vorige Seite',
  next: 'Nächste Seite',
  last: 'Letzte Seite',
  pagesOf: (label: string): string => `Seiten von „${label}“`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} von ${formatNumber(count)}`,
  asTable: 'Als Tabelle zeigen',
  fewer: 'Weniger',
  more: 'Mehr',
  score: 'Punkte',
  setShort: (set: number): string => `Satz ${set}`,
  inSet: (name: string, set: number): string => `${name}, Satz ${set}`,
};
