import type * as english from '../club-analytics.ts';

export const analyticsText: typeof english.analyticsText = {
  print: 'Tulosta raportti',
  report: (date: string): string => `Seuran raportti, ${date}`,
  distribution: 'Elo-jakauma',
  distributionChart: 'Pelaajien määrä kullakin Elo-välillä',
  distributionHelp: 'Aktiiviset pelaajat Elo-väleittäin, välin alarajan mukaan.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Pelaajia',
  heatmap: 'Pelit päivittäin',
  heatmapChart: (games: string, from: string, to: string): string =>
    `${games} ajalla ${from}–${to}`,
  onDay: (date: string, games: string): string => `${date}: ${games}`,
  network: 'Parit',
  networkChart: 'Kuka on pelannut kenenkin kanssa',
  networkHelp:
    'Mitä paksumpi viiva, sitä enemmän yhteisiä pelejä. Katkoviiva: pari voittaa alle puolet peleistään.',
  strongest: (count: number): string =>
    `Kuvassa on ${count} pelaajaa, joilla on vakiintuneimmat parit.`,
  pairsPrinted: (count: number, of: number): string =>
    `Luettelossa on ${count} yleisintä paria (yhteensä ${of}).`,
  noPairs: 'Parit näkyvät, kun on pelattu joukkueina.',
  pair: 'Pari',
};
