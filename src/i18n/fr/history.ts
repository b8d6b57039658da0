import { plural } from '../format.ts';
import type * as english from '../history.ts';

const games = (count: number): string => plural(count, { one: '# partie', other: '# parties' });

export const historyText: typeof english.historyText = {
  title: 'Historique',
  games,
  gamesHeading: 'Parties',
  tally: 'Victoires',
  wins: (count: number): string => plural(count, { one: '# victoire', other: '# victoires' }),
  empty: 'Aucune partie dans cette séance',
  emptyHelp: 'Les parties terminées s’affichent ici, avec le compte des victoires.',
  play: 'Jouer une partie',
  lastSession: (date: string): string => `Dernière séance\u00a0: ${date}`,
  past: 'Séances passées',
  noPast: 'Aucune séance passée',
  noPastHelp: 'Une séance arrive ici quand vous la terminez, ou après six heures sans jouer.',
  sessionMissing: 'Séance introuvable',
  sessionMissingHelp: 'Elle ne figure pas parmi les séances passées de cet appareil.',
  allDeleted: 'Toutes les parties de cette séance ont été supprimées.',
  more: 'Voir plus',
  mostWins: (names: string, wins: string): string => `${names}\u00a0: ${wins}`,
  open: 'Ouvrir',
  edit: 'Modifier',
  delete: 'Supprimer',
  deleted: 'Partie supprimée.',
  undo: 'Rétablir',
  incidents: 'Fautes, pénalités et éliminations',
  erasing:
    'Les archives du club ne sont pas gardées : ces parties seront effacées à la fin de la séance ou à la fermeture du navigateur.',
  erasingSetting: 'Modifier',
  endSession: 'Terminer la séance',
  endTitle: 'Terminer cette séance\u00a0?',
  endAsk:
    'L’historique sera vidé. Garder ces parties dans les séances passées ? L’effacement ne concerne que cette séance.',
  endKeeps: 'L’historique sera vidé, et ces parties resteront dans Séances passées.',
  endErases:
    'L’option «\u00a0Garder les archives du club\u00a0» est désactivée\u00a0: ces parties terminées seront effacées pour de bon.',
  unfinishedStay: 'Les parties inachevées sont toujours gardées.',
  keepRecords: 'Garder les parties',
  eraseRecords: 'Effacer les parties',
  endAndErase: 'Terminer et effacer',
};
