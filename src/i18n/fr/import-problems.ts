import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/table.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../import-problems.ts';

type Details = readonly (string | number)[];

const MB = 1024 * 1024;
const SAVE_AS = 'Enregistrez-le en .xlsx ou en CSV UTF-8.';

const range = ([min, max]: Details): string => (min === max ? `${min}` : `de ${min} à ${max}`);

export const problemText: typeof english.problemText = {
  nothingChanged: 'Rien n’a été modifié.',
  files: {
    empty: 'Ce fichier est vide.',
    noRows: 'Ce fichier n’a qu’une ligne. Il faut un en-tête, puis des lignes en dessous.',
    tooLarge: `Ce fichier dépasse la limite de ${LIMITS.sheetBytes / MB}\u00a0Mo.`,
    unpacksTooLarge: `Une fois décompressé, ce classeur dépasse la limite de ${LIMITS.workbookBytes / MB}\u00a0Mo.`,
    tooManyRows: `Ce fichier dépasse la limite de ${formatNumber(LIMITS.sheetRows)} lignes.`,
    tooManyColumns: `Ce fichier dépasse la limite de ${MOST_COLUMNS} colonnes.`,
    tooManyCells: `Ce classeur s’étend sur plus de ${formatNumber(LIMITS.workbookCells)} cellules. Supprimez toute cellule égarée loin de ses tableaux, ou enregistrez la feuille en CSV.`,
    unreadable: 'Impossible d’ouvrir ce fichier. S’il a changé, choisissez-le de nouveau.',
    badWorkbook: `Ce fichier est une archive zip ou un classeur endommagé. ${SAVE_AS}`,
    readerMissing:
      'La partie de Fifty qui lit les classeurs n’a pas pu être chargée, comme après une mise à jour. Rechargez, puis choisissez de nouveau le fichier.',
    oldExcel: `C’est un ancien classeur .xls, ou un classeur à mot de passe. ${SAVE_AS}`,
    openDocument: `C’est un fichier OpenDocument. ${SAVE_AS}`,
    archive: 'C’est une archive compressée. Décompressez-la d’abord.',
    pdf: 'C’est un PDF. Choisissez la feuille de calcul dont il est issu.',
    backup: 'C’est une sauvegarde Fifty. Restaurez-la dans Réglages.',
    markup: `Ce fichier est une page web, du XML ou du JSON, pas un tableau. ${SAVE_AS}`,
    utf32: `Ce fichier est en UTF-32. ${SAVE_AS}`,
    binary: 'Ce fichier n’est ni du texte ni un classeur Excel.',
  },
  writes: {
    cancelled: 'Annulé.',
    overtaken: 'Certains de ces matchs sont déjà enregistrés. Vérifiez de nouveau l’aperçu.',
    notSaved: 'Le stockage est plein ou en panne.',
    deviceIsNewer:
      'Cet appareil contient des données d’une version plus récente. Mettez d’abord Fifty à jour.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Ligne ${line}${column ? `, colonne ${column}` : ''}${header && ` (${header})`}\u00a0:`,
  rows: {
    openQuote: 'Un guillemet est ouvert sans être refermé.',
    hugeCell: `Une cellule peut contenir au plus ${formatNumber(LIMITS.cellLength)} caractères.`,
    extraCells:
      'Il y a plus de cellules que d’en-têtes. Une valeur contient-elle un séparateur\u00a0?',
    cutOff: 'Le fichier s’arrête au milieu de cette ligne.',
    cellError: ([text]) =>
      `«\u00a0${text}\u00a0» est une erreur de tableur. Corrigez la formule ou saisissez la valeur.`,
    missing: 'Il manque une valeur.',
    badNumber: (bounds) => `Il faut un nombre entier (${range(bounds)}).`,
    badWord: (words) => `Il faut l’une de ces valeurs\u00a0: ${words.join(', ')}.`,
    badDate: 'Ce n’est pas une date. Écrivez-la ainsi\u00a0: 2026-06-14.',
    badTime: 'Ce n’est pas une heure. Écrivez-la ainsi\u00a0: 18:30.',
    future: 'Cette date est dans le futur.',
    badId: 'Ce n’est pas ce que Fifty a écrit. Laissez vide pour une nouvelle ligne.',
    idRepeated: 'Une ligne précédente a cet ID. Laissez vide pour un nouveau match.',
    badLog:
      'Le journal est endommagé ou ne correspond pas à la ligne. Videz-le pour partir des colonnes.',
    newerLog: 'Ce tournoi demande une version plus récente de Fifty.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    garbled: ([text]) =>
      `«\u00a0${text}\u00a0» contient une lettre illisible. Essayez un autre encodage, ou retapez ce nom.`,
    comma: ([text]) =>
      `«\u00a0${text}\u00a0» est-il un seul nom\u00a0? Mettez «\u00a0&\u00a0» entre partenaires et «\u00a0;\u00a0» entre inscrits.`,
    unknownPlayer: ([name]) => `Personne ne s’appelle «\u00a0${name}\u00a0».`,
    namesakes: ([name]) =>
      `Plusieurs joueurs s’appellent «\u00a0${name}\u00a0». Indiquez lequel sous Noms.`,
    samePerson: ([name]) => `${name} figure deux fois dans cette ligne.`,
    sameTeamName: 'Deux équipes portent le même nom.',
    sideCount: (bounds) => `Ce match doit compter ${range(bounds)} camps.`,
    sideSize: (bounds) => `Nombre de joueurs attendu par camp\u00a0: ${range(bounds)}.`,
    badSets: 'Chaque camp doit avoir un score par manche, par exemple 50 | 32.',
    setTotal: ([total]) => `Le total des manches est de ${total}.`,
    badTable: (names) =>
      `Une table est un numéro à partir de 1, ou l’une de ces valeurs\u00a0: ${names.join(', ')}.`,
    badWinner: (words) =>
      `Laissez le vainqueur vide, ou mettez l’une de ces valeurs\u00a0: ${words.join(', ')}.`,
    wrongWinner: ([winner]) => `Cela contredit les points, qui donnent «\u00a0${winner}\u00a0».`,
    surplus: `Un match admet ${LIMITS.maxSides} camps, et un camp ${LIMITS.playersPerSide} joueurs. Celui-ci est de trop.`,
    otherGame: 'Ce tournoi concerne un autre jeu.',
    played:
      'Ce match a été saisi coup par coup. Une ligne ne peut changer ni son jeu, ni son nombre de camps ou de joueurs.',
    alreadyPlayed: ([round]) => `L’un de ces camps a un autre match au tour ${round}.`,
    noFixture: 'Le tournoi n’a aucun match à jouer entre ces camps.',
    otherDraw:
      'Ces matchs ne suivent pas le tableau. Ajoutez d’abord les inscrits et fixez les têtes de série.',
    level: 'Un match à élimination doit avoir un vainqueur.',
  },
  skips: {
    known: 'Déjà là',
    differs: 'Corrigé depuis',
    deleted: 'Supprimé ici',
    repeated: 'Doublon',
    bye: 'Exempt',
    unplayed: 'Non joué',
    header: 'En-tête',
    total: 'Total',
    otherEvent: 'Autre épreuve',
  },
};
