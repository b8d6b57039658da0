import { formatNumber } from '../format.ts';
import type * as english from '../table.ts';

export const tableText: typeof english.tableText = {
  first: 'Première page',
  previous: 'Page précédente',
  next: 'Page suivante',
  last: 'Dernière page',
  pagesOf: (label: string): string => `Pages\u00a0: ${label}`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} sur ${formatNumber(count)}`,
  asTable: 'Afficher en tableau',
  fewer: 'Moins',
  more: 'Plus',
  score: 'Score',
  setShort: (set: number): string => `M${set}`,
  inSet: (name: string, set: number): string => `${name}, manche ${set}`,
};
