import type * as english from '../euchre.ts';
import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# jako', other: '# jakoa' });

export const euchreText: typeof english.euchreText = {
  title: 'Euchre',
  movesHeading: 'Jaot',
  hands,
  pairs: ['Parittomat', 'Parilliset'],
  to: (target: number): string => `${target} pisteeseen`,
  hand: (hand: number): string => `Jako ${hand}`,
  handOf: (hand: number, count: number): string => `Jako ${hand}/${count}`,
  deals: (name: string): string => `${name} jakaa`,
  needs: (points: number): string => `vielä ${points}`,
  nextDealer: 'Sitten',

  makers: 'Valtin tekijät',
  pickMakers: 'Kuka teki valtin?',
  pickResult: 'Montako tikkiä?',
  result: 'Tulos',
  results: {
    made: '3–4 tikkiä',
    march: 'Kaikki viisi',
    alone: 'Viisi yksin',
    euchred: 'Pieti',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'Kaikki', alone: 'Yksin', euchred: 'Pieti' },
  outcomes: {
    made: (scorers: string): string => `${scorers} onnistuivat`,
    march: (scorers: string): string => `${scorers} veivät kaikki viisi`,
    alone: (scorers: string): string => `${scorers} veivät kaikki viisi yksin`,
    euchred: (scorers: string, makers: string): string =>
      `${makers} pietiin, pisteet saivat ${scorers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Yhteensä ${total}`,
  dealer: 'Jakaja',
  whoDeals: 'Kuka jakaa?',
  dealerHelp: 'Ensimmäiseen jakoon, jakovirheen jälkeen tai kun kaikki passasivat.',
  seat: (seat: number, pair: string): string => `Paikka ${seat} · ${pair}`,
  dealPasses: (name: string): string => `Jakovuoron saa ${name}`,

  handColumn: 'Jako',
  emptySheet: 'Jaot näkyvät tässä. Muuta jakoa napauttamalla sitä.',
  sheetHelp: 'Muuta jakoa napauttamalla sitä.',
  legend: 'P\u00a0pieti · Y\u00a0yksin · *\u00a0korjattu',
  marks: { made: '', march: '', alone: 'Y', euchred: 'P' },
  cell: (hand: number, event: string): string => `Jako ${hand}: ${event}`,
  change: (hand: number): string => `Muuta jakoa ${hand}`,
  race: 'Molempien pisteet jako jaolta',
  lone: (pair: string, count: number): string =>
    `${pair} veivät kaikki viisi yksin ${plural(count, { one: 'kerran', other: '# kertaa' })}`,
  comeback: (pair: string, points: number): string =>
    `${pair} nousivat voittoon ${points} pisteen takaa`,
  refusals: {
    impossible: 'Jako ei voi päättyä näin.',
    notTwoPairs: 'Euchre on kahden parin peli.',
  },
};
