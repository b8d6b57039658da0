import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/results.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const games = (count: number): string => plural(count, { one: '# partie', other: '# parties' });

export const historyText: typeof english.historyText = {
  title: 'Historique',
  games,
  gamesHeading: 'Parties',
  tally: 'Victoires',
  wins: (count: number): string => plural(count, { one: '# victoire', other: '# victoires' }),
  empty: 'Pas encore de partie aujourd’hui',
  emptyHelp: 'Les parties terminées s’affichent ici, avec le compte des victoires.',
  play: 'Jouer une partie',
  lastSession: (date: string): string => `Dernière séance\u00a0: ${date}`,
  past: 'Séances passées',
  noPast: 'Aucune séance passée',
  noPastHelp:
    'Une séance regroupe les parties jouées à la suite. Elle arrive ici quand vous la terminez, ou après six heures sans jouer.',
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
    'L’option «\u00a0Garder les archives du club\u00a0» est désactivée\u00a0: ces parties seront effacées à la fin de la séance ou à la fermeture du navigateur.',
  erasingSetting: 'Modifier',
  endSession: 'Terminer la séance',
  endTitle: 'Terminer cette séance\u00a0?',
  endAsk:
    'Le compte des victoires repartira de zéro. Garder ces parties dans Séances passées, ou les effacer\u00a0? Aucune autre partie ne sera effacée.',
  endKeeps:
    'Le compte des victoires repartira de zéro. Ces parties restent dans l’historique et dans Séances passées.',
  endErases:
    'L’option «\u00a0Garder les archives du club\u00a0» est désactivée\u00a0: ces parties terminées seront effacées pour de bon.',
  unfinishedStay: 'Les parties inachevées sont toujours gardées.',
  keepRecords: 'Garder les parties',
  eraseRecords: 'Effacer les parties',
  endAndErase: 'Terminer et effacer',
  today: 'Aujourd’hui',
  allResults: 'Tous les résultats',
  earlier: 'Parties précédentes',
  underWay: (done: number, total: number): string =>
    `En cours · matchs joués\u00a0: ${done} sur ${total}`,
};

export const replayText: typeof english.replayText = {
  title: 'Revoir',
  result: 'Résultat',
  watch: 'Revoir du début',
  openGame: 'Ouvrir',
  controls: 'Commandes de lecture',
  first: 'Début',
  previous: 'Précédent',
  play: 'Lecture',
  pause: 'Pause',
  next: 'Suivant',
  last: 'Fin',
  speed: 'Vitesse',
  times: (speed: number): string => `${formatNumber(speed)}×`,
  timeline: 'Déroulement',
  start: 'Début',
  position: (position: number, count: number, event: string): string =>
    `${position} sur ${count}\u00a0: ${event}`,
};

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024}\u00a0Mo`;

export const shareText: typeof english.shareText = {
  title: 'Partager les résultats',
  handOver: 'Transférer cette partie',
  preview: (headline: string): string => `Carte de résultat\u00a0: ${headline}`,
  drawing: 'Création de la carte…',
  cardFailed: 'Ce navigateur n’a pas pu créer la carte. Le lien et le texte fonctionnent toujours.',
  sendImage: 'Envoyer l’image',
  downloadImage: 'Télécharger l’image',
  downloaded: 'L’image est dans vos téléchargements.',
  copyLink: 'Copier le lien',
  sendLink: 'Envoyer le lien',
  copyText: 'Copier le texte',
  linkCopied: 'Lien copié.',
  textCopied: 'Texte copié.',
  copyByHand: 'Le navigateur a refusé la copie. Copiez depuis ici\u00a0:',
  showQr: 'Code QR',
  showCard: 'Carte',
  qr: 'Code QR du lien',
  noQr: 'Trop de parties pour un code QR. Envoyez le lien, ou partagez une partie à la fois.',
  noLink: `Trop de parties pour un lien, limité à ${LINK_LIMIT}. Partagez une partie à la fois.`,
  print: 'Imprimer la feuille de marque',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `Victoire du jour pour ${names[0]}`;
    return names.length === 2 ? `${formatList(names)} se partagent la victoire` : 'Égalité en tête';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}, tout comme ${formatList(others)}`,
  contents: 'Ce qui est partagé',
  inLink:
    'Le lien contient aussi chaque coup avec son heure, et chaque faute ou pénalité avec son motif.',
  standings: 'Classement',
  games: 'Parties',
  winsOf: (wins: number, games: number): string => `${wins} sur ${games}`,
  winsCaption: 'parties gagnées',
  more: (count: number): string => plural(count, { one: '+# autre', other: '+# autres' }),
  footer: 'Points comptés avec Fifty',
  handOverSteps: [
    'Sur ce téléphone\u00a0: montrez le code ou envoyez le lien, puis arrêtez de compter.',
    'Sur l’autre\u00a0: scannez ou ouvrez, enregistrez et continuez.',
  ],
};

export const receiveText: typeof english.receiveText = {
  paste: 'Coller un lien partagé',
  pasteHelp:
    'Copiez le lien depuis votre messagerie et collez-le ici. Rien n’est gardé tant que vous ne touchez pas Enregistrer.',
  link: 'Lien partagé',
  open: 'Ouvrir le lien',
  pasteFirst: 'Collez d’abord un lien.',
  title: 'Parties partagées',
  notStored: 'Ces parties ne seront sur cet appareil qu’une fois enregistrées.',
  inSafari:
    'Fifty est sur votre écran d’accueil\u00a0? Cette appli ne voit pas ce que Safari enregistre. Copiez ce lien et collez-le dans son Historique.',
  back: 'Retour',
  save: 'Enregistrer',
  saveTitle: 'Enregistrer ces parties\u00a0?',
  willSave: (counts: string): string => `Vous obtiendrez\u00a0: ${counts}.`,
  alreadyHere: (count) =>
    plural(count, {
      one: 'Cette partie est déjà sur cet appareil.',
      other: 'Ces parties sont déjà sur cet appareil.',
    }),
  deletedHere: (count) =>
    plural(count, {
      one: '# a été supprimée ici et reste supprimée.',
      other: '# ont été supprimées ici et restent supprimées.',
    }),
  showSaved: 'Voir l’historique',
  addToToday: 'Ajouter à l’historique du jour',
  addToTodayHelp: 'Sinon, elles vont dans Séances passées, au jour où elles ont été jouées.',
  confirm: (count: number): string =>
    plural(count, { one: 'Enregistrer # partie', other: 'Enregistrer # parties' }),
  saved: (counts: string): string => `Enregistré\u00a0: ${counts}.`,
  cannotOpen: 'Impossible d’ouvrir ce lien',
  problems: {
    notALink: 'Ce n’est pas un lien de parties partagées. Il doit contenir «\u00a0/shared#\u00a0».',
    cutOff: 'Le lien est tronqué\u00a0: il en manque la fin. Redemandez-le et copiez-le en entier.',
    altered: 'Le lien a été modifié ou endommagé en route. Redemandez-le.',
    tooLarge: `Le lien contient trop de données\u00a0: plus de ${LINK_LIMIT}. Demandez moins de parties à la fois.`,
    newer: 'Le lien vient d’une version plus récente. Mettez Fifty à jour, puis rouvrez-le.',
    notSaved:
      'Le stockage est plein ou en panne\u00a0: les parties n’ont pas pu être enregistrées.',
    changed: 'Les parties de cet appareil ont changé entre-temps. Réessayez.',
    deviceIsNewer:
      'Cet appareil contient des parties d’une version plus récente. Mettez d’abord Fifty à jour.',
  },
  nothingChanged: 'Rien n’a été modifié.',
  saveToPlay: 'Enregistrez cette partie pour la continuer sur ce téléphone.',
};

export const mergeText: typeof english.mergeText = {
  whoIsWho: 'Qui est qui ?',
  whoIsWhoHelp:
    'Vous avez peut-être déjà ces joueurs. Fifty le demande une fois, et s’en souvient.',
  samePerson: 'Même personne',
  sameAs: (name) => `Même personne que ${name}`,
  yours: (name, games) =>
    `Chez vous : ${name}, ${plural(games, { one: '# partie', other: '# parties' })}`,
  somebodyElse: 'Quelqu’un d’autre',
  carryOn: 'Continuer',
  duplicates: 'Une partie ou deux ?',
  duplicatesHelp:
    'Ces parties ont peut-être été importées sur les deux appareils. Si une partie a deux résultats, vous choisirez dans l’historique.',
  here: 'Ici',
  arriving: 'Reçue',
  moreAlike: (count) =>
    `Et ${plural(count, { one: '# autre partie', other: '# autres parties' })} avec le même jour, les mêmes joueurs et le même résultat.`,
  oneGame: 'Une partie',
  twoGames: 'Deux parties',
  restoreTitle: 'Restaurer cette sauvegarde ?',
  willRestore: (counts) => `Vous obtiendrez\u00a0: ${counts}.`,
  alsoNew: (players, tournaments) =>
    `Nouveau ici : ${plural(players, { one: '# joueur', other: '# joueurs' })}, ${plural(tournaments, { one: '# tournoi', other: '# tournois' })}.`,
  bad: {
    damaged: (records) => `Endommagé dans cette sauvegarde : ${records}.`,
    newer: (records) => `Demande une version plus récente de Fifty : ${records}.`,
  },
  badHelp:
    'Le reste peut être restauré. Ce qui est illisible est mis de côté, et vous pouvez le télécharger dans Réglages.',
  more: (count) => `${count} de plus`,
  restore: 'Restaurer',
  restoreRest: 'Restaurer le reste',
  versions: 'Deux versions d’une partie',
  versionsHelp:
    'Cette partie a été notée différemment à deux endroits. Choisissez la version qui compte\u00a0; les autres sont conservées.',
  countsNow: 'Compte actuellement',
  otherVersion: 'Autre version',
  firstDifference: (move) => `La première différence est au coup ${move}.`,
  sameMoves: 'Les coups sont les mêmes. Le résultat ou les détails diffèrent.',
  endsHere: 'Rien de plus n’a été saisi.',
  noMoves: 'Un résultat sans le détail des coups.',
  unrated: 'Amicale',
  useVersion: 'Utiliser cette version',
  chosen: 'Cette version compte désormais.',
};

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
  records: 'Parties enregistrées',
  keepRecords: 'Garder les archives du club',
  keepOn: 'À la fin d’une séance, les parties restent dans Séances passées.',
  keepOff:
    'Les parties terminées sont effacées à la fin de la séance ou à la fermeture du navigateur. Les parties inachevées et les séances passées restent.',
  backup: 'Sauvegarde',
  backupHelp:
    'Vos parties ne sont enregistrées que sur cet appareil. Restaurer une sauvegarde ajoute ses parties aux vôtres.',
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
    notUtf8:
      'Un autre logiciel a modifié cette sauvegarde (elle n’est plus en UTF-8)\u00a0: les noms seraient mal lus. Choisissez le fichier tel que Fifty l’a enregistré.',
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
    'Le navigateur a refusé. Installer Fifty règle souvent le problème. D’ici là, gardez une sauvegarde.',
  pages: {
    device: 'Sur cet appareil',
    sounds: 'Sons et rappels',
    club: 'Nom du club et cotes',
    tournaments: 'Nouveaux tournois',
    pin: 'Code organisateur',
    spreadsheets: 'Feuilles de calcul',
  },
  allSettings: 'Tous les réglages',
};
