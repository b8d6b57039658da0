import { dictionary } from './dictionary.ts';

export const analyticsText = dictionary('analyticsText', {
  print: 'Print report',
  report: (date: string): string => `Club report, ${date}`,
  distribution: 'Rating distribution',
  distributionChart: 'How many players are in each band of ratings',
  distributionHelp: 'Active players in each band, by its lowest rating.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Players',
  heatmap: 'Games by day',
  heatmapChart: (games: string, from: string, to: string): string =>
    `${games} from ${from} to ${to}`,
  onDay: (date: string, games: string): string => `${date}: ${games}`,
  network: 'Partnerships',
  networkChart: 'Who has played with whom',
  networkHelp:
    'A thicker line is more games together. A dashed one is a pair that wins under half.',
  strongest: (count: number): string =>
    `The ${count} players with the most regular partners are drawn.`,
  pairsPrinted: (count: number, of: number): string =>
    `The ${count} most regular of ${of} pairs are listed.`,
  noPairs: 'Partnerships appear after a game in teams.',
  pair: 'Pair',
});
