import { BACKUP_DUE, type Bounds } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club-settings.ts';

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'Club',
  name: 'Nom du club',
  start: 'Elo de départ',
  k: 'Facteur K',
  eloHelp:
    'K est la variation maximale d’une cote en une partie. Tout changement recalcule les cotes.',
  save: 'Enregistrer les réglages',
  unsaved: 'Ces modifications ne sont pas encore enregistrées.',
  discard: 'Abandonner',
  saved: 'Réglages du club enregistrés.',
  tooLong: `Le nom du club compte au plus ${LIMITS.nameLength} caractères.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${min} à ${max}.`,
  newer:
    'Les réglages du club viennent d’une version plus récente. Mettez Fifty à jour pour les modifier.',
  partnerships: 'Suivre les duos',
  partnershipsHelp: 'Affiche les partenaires dans les profils et les statistiques.',
  alerts: 'Sons et rappels',
  switches: {
    sounds: { label: 'Sons', help: 'Une note à chaque saisie, un air pour la victoire.' },
    'remind-backup': {
      label: 'Rappel de sauvegarde',
      help: `Dans le club, après ${BACKUP_DUE.results} résultats ou ${BACKUP_DUE.days} jours sans sauvegarde.`,
    },
    'remind-unfinished': {
      label: 'Rappel de partie inachevée',
      help: 'Dans le club, quand une partie attend depuis un jour.',
    },
  },
};
