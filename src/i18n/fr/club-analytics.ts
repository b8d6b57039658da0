import type * as english from '../club-analytics.ts';
import { formatNumber } from '../format.ts';

export const analyticsText: typeof english.analyticsText = {
  print: 'Imprimer le bilan',
  report: (date: string): string => `Bilan du club, ${date}`,
  distribution: 'Répartition des cotes',
  distributionChart: 'Nombre de joueurs par tranche de cotes',
  distributionHelp: 'Joueurs actifs par tranche, désignée par sa cote la plus basse.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Joueurs',
  heatmap: 'Parties par jour',
  heatmapChart: (games: string, from: string, to: string): string => `${games} du ${from} au ${to}`,
  onDay: (date: string, games: string): string => `${date}\u00a0: ${games}`,
  network: 'Duos',
  networkChart: 'Qui a joué avec qui',
  networkHelp:
    'Plus le trait est épais, plus le duo a joué. En pointillé, il gagne moins d’une fois sur deux.',
  strongest: (count: number): string =>
    `Seuls figurent les ${formatNumber(count)} joueurs aux partenaires les plus réguliers.`,
  pairsPrinted: (count: number, of: number): string =>
    `Les ${count} paires les plus régulières sur ${of} sont listées.`,
  noPairs: 'Les duos apparaissent après une partie en équipes.',
  pair: 'Duo',
};
