import { formatNumber } from '../format.ts';
import type * as english from '../table.ts';

export const tableText: typeof english.tableText = {
  first: 'Ensimmäinen sivu',
  previous: 'Edellinen sivu',
  next: 'Seuraava sivu',
  last: 'Viimeinen sivu',
  pagesOf: (label: string): string => `${label}: sivut`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} / ${formatNumber(count)}`,
  asTable: 'Näytä taulukkona',
  fewer: 'Vähemmän',
  more: 'Enemmän',
  score: 'Pisteet',
  setShort: (set: number): string => `Erä ${set}`,
  inSet: (name: string, set: number): string => `${name}, erä ${set}`,
};
