import type * as english from '../club-analytics.ts';

export const analyticsText: typeof english.analyticsText = {
  print: 'Bericht drucken',
  report: (date: string): string => `Vereinsbericht, ${date}`,
  distribution: 'Verteilung der Wertungen',
  distributionChart: 'Zahl der Spieler in jedem Wertungsbereich',
  distributionHelp: 'Aktive Spieler je Bereich, beschriftet mit dessen Untergrenze.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Spieler',
  heatmap: 'Spiele pro Tag',
  heatmapChart: (games: string, from: string, to: string): string =>
    `${games} von ${from} bis ${to}`,
  onDay: (date: string, games: string): string => `${date}: ${games}`,
  network: 'Paare',
  networkChart: 'Wer mit wem gespielt hat',
  networkHelp:
    'Je dicker die Linie, desto mehr gemeinsame Spiele. Gestrichelt: Das Paar gewinnt weniger als die Hälfte.',
  strongest: (count: number): string =>
    `Gezeigt sind die ${count} Spieler mit den festesten Partnern.`,
  pairsPrinted: (count: number, of: number): string =>
    `Aufgeführt sind die ${count} häufigsten von ${of} Paaren.`,
  noPairs: 'Paare erscheinen nach einem Spiel in Teams.',
  pair: 'Paar',
};
