import type * as english from '../export.ts';
import { plural } from '../format.ts';

export const exportText: typeof english.exportText = {
  title: 'Exporter',
  help: 'Des fichiers CSV qu’Excel, Numbers et Sheets ouvrent sans abîmer les accents. Joueurs, Tournois et Matchs se réimportent et donnent le même classement.',
  only: (count: number): string =>
    plural(count, {
      one: 'Seulement ce qui concerne le joueur sélectionné.',
      other: 'Seulement ce qui concerne les # joueurs sélectionnés.',
    }),
  everybody: 'Tout le club',
  files: 'Fichiers',
  sheets: {
    players: { label: 'Joueurs', detail: 'Noms, statuts et cotes de départ' },
    matches: { label: 'Matchs', detail: 'Chaque résultat, avec sa date et ses camps' },
    tournaments: { label: 'Tournois', detail: 'Formules, inscrits et vainqueurs' },
    rankings: { label: 'Classements', detail: 'Rang, Elo et taux de victoire par jeu' },
    partnerships: { label: 'Duos', detail: 'Les résultats de chaque duo' },
    report: { label: 'Bilan du club', detail: 'Classements et chiffres des graphiques' },
  },
  moveSheets: { molkky: 'Lancers', euchre: 'Mains' },
  moves: (game: string): string => `${game}\u00a0: le détail de toutes les saisies`,
  preparing: 'Préparation…',
  separator: 'Séparateur',
  separators: [
    { value: ',', label: 'Virgule', detail: 'Pour Excel en anglais ou en japonais\u00a0: 1016.5' },
    {
      value: ';',
      label: 'Point-virgule',
      detail: 'Pour Excel en français, allemand ou finnois\u00a0: 1016,5',
    },
  ],
  empty: 'Rien à exporter pour l’instant',
  emptyHelp:
    'Jouez une partie, saisissez un résultat ou importez un fichier. Le club de démo est exclu.',
};
