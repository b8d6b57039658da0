import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

const hands = (count: number): string => plural(count, { one: '# hand', other: '# hands' });

export const euchreText = dictionary('euchreText', {
  title: 'Euchre',
  movesHeading: 'Hands',
  hands,
  pairs: ['Odds', 'Evens'],
  to: (target: number): string => `To ${target}`,
  hand: (hand: number): string => `Hand ${hand}`,
  handOf: (hand: number, count: number): string => `Hand ${hand} of ${count}`,
  deals: (name: string): string => `${name} deals`,
  needs: (points: number): string => `needs ${points}`,
  nextDealer: 'Next',

  makers: 'Makers',
  pickMakers: 'Who made trumps?',
  pickResult: 'How many tricks?',
  result: 'Result',
  results: {
    made: '3 or 4 tricks',
    march: 'All five',
    alone: 'All five alone',
    euchred: 'Euchred',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'All five', alone: 'Alone', euchred: 'Euchre' },
  outcomes: {
    made: (scorers: string): string => `${scorers} made it`,
    march: (scorers: string): string => `${scorers} took all five`,
    alone: (scorers: string): string => `${scorers} took all five alone`,
    euchred: (scorers: string, makers: string): string => `${scorers} euchred ${makers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Total ${total}`,
  dealer: 'Dealer',
  whoDeals: 'Who deals?',
  dealerHelp: 'For the first deal, a misdeal, or a hand that everybody passed.',
  seat: (seat: number, pair: string): string => `Seat ${seat} · ${pair}`,
  dealPasses: (name: string): string => `The deal goes to ${name}`,

  handColumn: 'Hand',
  emptySheet: 'Hands appear here. Tap any of them to change it.',
  sheetHelp: 'Tap a hand to change it.',
  legend: 'E\u00a0euchre · A\u00a0alone · *\u00a0corrected',
  marks: { made: '', march: '', alone: 'A', euchred: 'E' },
  cell: (hand: number, event: string): string => `Hand ${hand}: ${event}`,
  change: (hand: number): string => `Change hand ${hand}`,
  race: 'Both scores, hand by hand',
  lone: (pair: string, count: number): string =>
    `${pair} took all five alone ${plural(count, { one: 'once', other: '# times' })}`,
  comeback: (pair: string, points: number): string =>
    `${pair} came from ${points} points behind to win`,
  refusals: {
    impossible: 'That is not a result that a hand can have.',
    notTwoPairs: 'Euchre is played by two pairs.',
  },
});
