import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';
import type * as english from '../share.ts';

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024}\u00a0Mo`;

export const shareText: typeof english.shareText = {
  title: 'Partager les résultats',
  handOver: 'Transférer cette partie',
  handOverHelp:
    'Ouvrez le lien sur l’autre téléphone et choisissez Enregistrer. La partie y reprend où elle en est.',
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
};

export const receiveText: typeof english.receiveText = {
  paste: 'Coller un lien partagé',
  pasteHelp:
    'Copiez le lien depuis votre messagerie et collez-le ici. Rien n’est stocké avant que vous choisissiez Enregistrer.',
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
      one: '# a été supprimée ici, et le reste.',
      other: '# ont été supprimées ici, et le restent.',
    }),
  showSaved: 'Enregistré : afficher',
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
    tooLarge: `Le lien est trop gros\u00a0: décompressé, il dépasse ${LINK_LIMIT}.`,
    newer: 'Le lien vient d’une version plus récente. Mettez Fifty à jour, puis rouvrez-le.',
    notSaved:
      'Le stockage est plein ou en panne\u00a0: les parties n’ont pas pu être enregistrées.',
    changed: 'Les parties de cet appareil ont changé entre-temps. Réessayez.',
    deviceIsNewer:
      'Cet appareil contient des parties d’une version plus récente. Mettez d’abord Fifty à jour.',
  },
  nothingChanged: 'Rien n’a été modifié.',
};
