import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../settings.ts';

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    plural(added, { one: '# nouvelle partie', other: '# nouvelles parties' }),
    updated > 0 && plural(updated, { one: '# mise à jour', other: '# mises à jour' }),
    unchanged > 0 && plural(unchanged, { one: '# déjà présente', other: '# déjà présentes' }),
    contested.length > 0 &&
      `${formatNumber(contested.length)} en deux versions, à départager dans Historique`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const settingsText: typeof english.settingsText = {
  title: 'Réglages',
  theme: 'Thème',
  themeNotes: { ceviz: 'Noyer, sombre', gece: 'Nuit, sombre', yesim: 'Jade, pour le soleil' },
  language: 'Langue',
  languageHelp: 'Une langue demande une connexion la première fois, puis fonctionne hors ligne.',
  languageUnavailable:
    'Impossible de charger cette langue. Connectez-vous à Internet, rechargez Fifty et réessayez.',
  records: 'Archives',
  keepRecords: 'Garder les archives du club',
  keepOn: 'À la fin d’une séance, les parties restent dans Séances passées.',
  keepOff:
    'Les parties terminées sont effacées à la fin de la séance ou à la fermeture du navigateur. Les parties inachevées et les séances passées restent.',
  backup: 'Sauvegarde',
  backupHelp:
    'Vos parties ne sont stockées que sur cet appareil. Une sauvegarde restaurée fusionne avec ce qui s’y trouve.',
  saveBackup: 'Créer une sauvegarde',
  restore: 'Restaurer une sauvegarde',
  restoring: 'Restauration…',
  describeMerge,
  restored: (counts: MergeCounts): string =>
    `Sauvegarde restaurée\u00a0: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# élément illisible a été mis de côté.',
      other: '# éléments illisibles ont été mis de côté.',
    }),
  problems: {
    empty: 'Ce fichier est vide.',
    cutOff: 'Cette sauvegarde est tronquée ou endommagée. Recopiez le fichier.',
    notABackup:
      'Ce n’est pas une sauvegarde Fifty. Choisissez le fichier .json tel que Fifty l’a enregistré.',
    newer: 'Cette sauvegarde vient d’une version plus récente. Mettez d’abord Fifty à jour.',
    tooLarge: `Ce fichier dépasse la limite de ${LIMITS.backupBytes / 1024 / 1024}\u00a0Mo.`,
    notSaved: 'Le stockage est plein ou en panne\u00a0: la sauvegarde n’a pas pu être restaurée.',
    changed: 'Les parties de cet appareil ont changé entre-temps. Réessayez.',
    deviceIsNewer:
      'Cet appareil contient des parties d’une version plus récente. Mettez d’abord Fifty à jour.',
  },
  nothingChanged: 'Rien n’a été modifié.',
  setAside: 'Mis de côté',
  setAsideHelp: 'Ces éléments sont illisibles. Ils sont gardés exactement tels quels.',
  downloadSetAside: 'Les télécharger',
  device: 'Sur cet appareil',
  offline: {
    ready: 'Prêt à fonctionner sans réseau.',
    notYet: 'Pas encore prêt à fonctionner hors ligne. Restez en ligne un instant.',
    insecure:
      'Cette adresse est en simple http\u00a0: Fifty ne s’ouvre que si son serveur est joignable. L’installation et l’usage hors ligne demandent https.',
    refused:
      'Le navigateur n’a pas enregistré Fifty pour l’usage hors ligne. Rechargez avec du réseau, hors navigation privée.',
  },
  installed: 'Installé comme application.',
  install: 'Installer Fifty',
  persistent: 'Le navigateur n’effacera pas vos parties pour libérer de l’espace.',
  notPersistent: 'Le navigateur peut effacer vos parties s’il manque d’espace.',
  protect: 'Protéger mes parties',
  protectRefused:
    'Le navigateur a refusé. Installer Fifty le fait souvent changer d’avis\u00a0; gardez une sauvegarde.',
};
