import type * as english from '../euchre.ts';
import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# Hand', other: '# Hände' });

export const euchreText: typeof english.euchreText = {
  title: 'Euchre',
  movesHeading: 'Hände',
  hands,
  pairs: ['Ungerade', 'Gerade'],
  to: (target: number): string => `Bis ${target}`,
  hand: (hand: number): string => `Hand ${hand}`,
  handOf: (hand: number, count: number): string => `Hand ${hand} von ${count}`,
  deals: (name: string): string => `${name} gibt`,
  needs: (points: number): string => `noch ${points}`,
  nextDealer: 'Dann',

  makers: 'Ansager',
  pickMakers: 'Wer sagte Trumpf an?',
  pickResult: 'Wie viele Stiche?',
  result: 'Ergebnis',
  results: {
    made: '3 oder 4 Stiche',
    march: 'Alle fünf',
    alone: 'Alle fünf solo',
    euchred: 'Euchre',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'Alle fünf', alone: 'Solo', euchred: 'Euchre' },
  outcomes: {
    made: (scorers: string): string => `Ansage erfüllt von ${scorers}`,
    march: (scorers: string): string => `Alle fünf für ${scorers}`,
    alone: (scorers: string): string => `Alle fünf im Solo für ${scorers}`,
    euchred: (scorers: string, makers: string): string => `Euchre für ${scorers} gegen ${makers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Gesamt ${total}`,
  dealer: 'Geber',
  whoDeals: 'Wer gibt?',
  dealerHelp: 'Für das erste Geben, nach einem Vergeben oder wenn alle gepasst haben.',
  seat: (seat: number, pair: string): string => `Sitz ${seat} · ${pair}`,
  dealPasses: (name: string): string => `Jetzt gibt ${name}`,

  handColumn: 'Hand',
  emptySheet: 'Hier erscheinen die Hände. Tippe auf eine, um sie zu ändern.',
  sheetHelp: 'Tippe auf eine Hand, um sie zu ändern.',
  legend: 'E\u00a0Euchre · S\u00a0Solo · *\u00a0korrigiert',
  marks: { made: '', march: '', alone: 'S', euchred: 'E' },
  cell: (hand: number, event: string): string => `Hand ${hand}: ${event}`,
  change: (hand: number): string => `Hand ${hand} ändern`,
  race: 'Beide Punktestände, Hand für Hand',
  lone: (pair: string, count: number): string =>
    `${pair}: ${plural(count, { one: 'einmal', other: '#-mal' })} alle fünf im Solo`,
  comeback: (pair: string, points: number): string =>
    `Sieg für ${pair} nach ${plural(points, { one: '# Punkt', other: '# Punkten' })} Rückstand`,
  refusals: {
    impossible: 'So kann eine Hand nicht ausgehen.',
    notTwoPairs: 'Euchre wird von zwei Paaren gespielt.',
  },
};
