import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { ImportCounts, ImportKind } from '../../domain/records/import-log.ts';
import type * as english from '../en/sheets.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const THINGS: Record<ImportKind, { one: string; other: string }> = {
  players: { one: '# joueur', other: '# joueurs' },
  tournaments: { one: '# tournoi', other: '# tournois' },
  entrants: { one: '# inscrit', other: '# inscrits' },
  matches: { one: '# match', other: '# matchs' },
};

const things = (kind: ImportKind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: ImportCounts): string =>
  `${plural(skipped, { one: '# ligne ignorée', other: '# lignes ignorées' })}, ${formatNumber(failed)} en erreur`;

export const importText: typeof english.importText = {
  title: 'Importer',
  choose: 'Choisir un fichier',
  chooseAnother: 'Choisir un autre fichier',
  drop: 'Importer une feuille de calcul',
  dropHelp:
    'Importez vos résultats, joueurs ou tournois depuis un fichier Excel ou CSV. Un aperçu s’affiche avant tout enregistrement.',
  oneAtATime: 'Seul le premier fichier a été ouvert. Importez les autres ensuite.',
  paste: 'Coller des cellules',
  pasteLabel: 'Cellules copiées d’un tableur, avec leur en-tête',
  pasteRead: 'Aperçu',
  pasted: 'Cellules collées',
  discard: 'Fermer l’aperçu',
  templates: 'Modèles',
  templatesHelp:
    'Vous partez de zéro\u00a0? Remplissez l’un de ces modèles. Un tableau que vous tenez déjà n’en a pas besoin.',
  kinds: {
    players: 'Joueurs',
    tournaments: 'Tournois',
    entrants: 'Inscrits',
    matches: 'Matchs',
  },
  ownKind: (game: string): string => `Résultats ${game}`,
  template: (kind: string): string => `Modèle «\u00a0${kind}\u00a0»`,

  reading: 'Lecture du fichier',
  kind: 'Type de fichier',
  unknownKind:
    'Fifty ne sait pas bien comment lire ce fichier. Indiquez ci-dessous à quoi il ressemble.',
  remembered: 'Lu comme le dernier fichier qui avait ces colonnes.',
  shape: 'Disposition',
  whichShape: 'Quelle image ressemble le plus à votre fichier\u00a0?',
  shapes: {
    matches: 'Un score à côté de chaque nom',
    scoreCell: 'Les deux scores dans une cellule',
    winners: 'Gagnant et perdant',
    seats: 'Quatre joueurs, deux scores',
    lists: 'Listes de noms et de scores',
    rows: 'Une ligne par joueur',
    grid: 'Une colonne par joueur',
  },
  whichColumns: 'Que contient chaque colonne\u00a0?',
  slots: {
    side: (number: number): string => `Joueur ou équipe ${number}`,
    player: (number: number): string => `Joueur ${number}`,
    score: (number: number): string => `Score ${number}`,
    bothScores: 'Les deux scores',
    winner: 'Gagnant',
    loser: 'Perdant',
    winnerScore: 'Score du gagnant',
    loserScore: 'Score du perdant',
    players: 'Liste des noms',
    scores: 'Liste des scores',
    gameNumber: 'Numéro du match',
    playerOrTeam: 'Joueur ou équipe',
    ownScore: 'Score',
    partner: 'Partenaire',
    date: 'Date',
  },
  noColumn: 'Aucune',
  confirmShape: 'Lire ainsi',
  unusedQuestion: (count: number): string =>
    plural(count, {
      one: 'Cette colonne semble importante, mais n’est pas lue. Que contient-elle\u00a0?',
      other:
        'Ces colonnes semblent importantes, mais ne sont pas lues. Que contiennent-elles\u00a0?',
    }),
  leaveOut: (count: number): string => plural(count, { one: 'L’ignorer', other: 'Les ignorer' }),
  pairs: 'Paires',
  pairQuestion: (text: string): string =>
    `«\u00a0${text}\u00a0», c’est combien de personnes\u00a0?`,
  people: (count: number): string => plural(count, { one: 'Une personne', other: '# personnes' }),
  checkPairs: 'vérifiez les paires',
  pairingQuestion: 'Qui joue avec qui\u00a0?',
  pairings: {
    inOrder: '1 et 2 contre 3 et 4',
    alternating: '1 et 3 contre 2 et 4',
  },
  winnersGet: (score: number): string =>
    `Seul le perdant a un score\u00a0: le gagnant reçoit donc l’objectif du jeu, ${score}.`,
  dropsScores: 'Si seul le gagnant a un score, le match est importé sans score.',
  noScores: (count: number): string =>
    plural(count, {
      one: '# match n’a pas de score. Il compte pour la cote, mais pas dans les points.',
      other: '# matchs n’ont pas de score. Ils comptent pour la cote, mais pas dans les points.',
    }),
  fillsDates: 'Une date vide est celle du dessus',
  noHeader: 'Pas d’en-tête',
  noVisibleSheet: 'Aucune feuille visible n’a de lignes à importer. Choisissez la feuille à lire.',
  hiddenSheet: (name: string): string => `${name} (masquée)`,
  setsStart: (before: number, after: number): string =>
    `La cote de départ du club passe aussi de ${before} à ${after}, comme dans le fichier.`,
  likeLine: (line: string): string => `La ligne ${line} fait peut-être partie du même match.`,
  withLine: (line: number): string => `Avec la ligne ${line}`,
  draw: 'Nul',
  whichNames: 'La liste a plusieurs colonnes. Choisissez celles qui contiennent les noms.',
  chooseOne: 'Choisir…',
  tournament: 'Dans le tournoi',
  noTournament: 'Aucun',
  needsTournament: 'Choisissez le tournoi où ajouter ces inscrits.',
  makeTournament: 'Nouveau tournoi',
  event: 'Lignes de l’épreuve',
  allEvents: 'Toutes les épreuves',
  game: 'Jeu',
  ratingsFor: 'Cotes valables pour',
  day: 'Date des lignes non datées',
  dateQuestion: (text: string): string => `Quel jour désigne «\u00a0${text}\u00a0»\u00a0?`,
  orders: { dmy: 'Jour d’abord', mdy: 'Mois d’abord', ymd: 'Année d’abord' },
  createPlayers: 'Créer les nouveaux joueurs',
  refusesPlayers: 'Toute ligne avec un nom inconnu est refusée.',
  columns: 'Colonnes',
  column: (letter: string, header: string): string => (header ? `${letter} · ${header}` : letter),
  allUsed: 'Toutes utilisées',
  notUsed: 'Non utilisée',
  unused: (headers: readonly string[]): string =>
    `${plural(headers.length, { one: 'Non utilisée', other: 'Non utilisées' })}\u00a0: ${headers.join(', ')}`,
  missing: (headers: readonly string[]): string =>
    `Aucune colonne trouvée pour ${formatList(headers)}. Choisissez sous Colonnes.`,
  file: 'Fichier',
  encodingQuestion:
    'Les lettres de ce fichier peuvent se lire de plusieurs façons. Où les noms sont-ils corrects\u00a0?',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252 (occidental)',
    shift_jis: 'Shift-JIS (japonais)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (Europe centrale)',
    'windows-1251': 'Windows-1251 (cyrillique)',
    'windows-1254': 'Windows-1254 (turc)',
    'windows-1257': 'Windows-1257 (balte)',
  },
  worksheet: 'Feuille',
  hasHeader: 'Contient une ligne d’en-tête',
  headerOn: (line: number): string => `En-tête à la ligne ${line}`,

  names: 'Noms',
  nearHelp: 'Ces personnes sont peut-être déjà là. Vérifiez chaque réponse.',
  whoIs: (name: string): string => `Qui est ${name}\u00a0?`,
  somebodyNew: (near: readonly string[]): string => `Nouveau membre, pas ${near.join(' ni ')}`,
  sameAs: (name: string, remembered: boolean): string =>
    `C’est ${name}${remembered ? ' (mémorisé)' : ''}`,
  newPlayers: (count: number): string =>
    plural(count, { one: '# nouveau joueur', other: '# nouveaux joueurs' }),
  matchedPlayers: (count: number): string =>
    plural(count, { one: '# joueur reconnu', other: '# joueurs reconnus' }),
  more: (count: number): string => plural(count, { one: '# autre', other: '# autres' }),
  setsK: (before: number, after: number): string =>
    `Le facteur K du club passe aussi de ${before} à ${after}, comme dans le fichier.`,

  questions: 'Lignes à vérifier',
  topics: {
    score: { no: 'Écarter la ligne', yes: 'L’importer telle quelle' },
    surplus: { no: 'Écarter la ligne', yes: 'L’importer sans eux' },
    repeat: {
      why: 'Un match avec ce résultat est déjà là.',
      yes: 'C’est le même match',
      no: 'C’est un autre match',
    },
    correction: {
      why: 'Cela ressemble à un match qui est déjà là.',
      yes: 'Cela corrige ce match',
      no: 'C’est un autre match',
    },
    outdated: {
      why: 'Ce match a été corrigé depuis.',
      yes: 'Revenir à celui du fichier',
      no: 'Garder la correction',
    },
    oneMatch: {
      yes: 'C’est un seul match',
      no: 'Ce sont des matchs distincts',
    },
    teams: {
      why: 'Les joueurs au même résultat semblent être partenaires.',
      yes: 'Ce sont deux équipes',
      no: 'Chacun jouait seul',
    },
    renamed: { yes: 'C’est le même, renommé', no: 'C’est un autre tournoi' },
    unplayed: { why: 'Personne n’a marqué.', no: 'Il n’a pas été joué', yes: 'Il a été joué' },
  },
  likeTournament: (name: string): string =>
    `«\u00a0${name}\u00a0» a la même date et les mêmes participants.`,
  corrects: 'Cela corrige un match déjà là.',
  here: 'Ici',
  inFile: 'Dans le fichier',
  round: (round: string): string => `Tour ${round}`,
  table: (table: string): string => `Table ${table}`,
  rowsToCheck: (count: number): string =>
    plural(count, { one: '# ligne à vérifier', other: '# lignes à vérifier' }),
  sameForAll: (count: number): string => `Pareil pour les ${formatNumber(count)}`,

  preview: 'Aperçu',
  line: 'Ligne',
  outcome: 'État',
  filters: { all: 'Tout', imported: 'Prêtes', skipped: 'Ignorées', failed: 'Erreurs' },
  verdicts: { add: 'Ajout', update: 'Modif.', skip: 'Ignorée', fail: 'Erreur' },
  answerFirst: 'Répondez d’abord ci-dessus',
  toCheck: (count: number): string =>
    plural(count, { one: '# nom proche', other: '# noms proches' }),
  leftOut,
  commit: (kind: ImportKind, count: number): string => `Importer ${things(kind, count)}`,
  busy: { reading: 'Lecture…', saving: 'Enregistrement…', undoing: 'Retrait…' },
  done: (kind: ImportKind, counts: ImportCounts): string =>
    `Import terminé\u00a0: ${things(kind, counts.imported)}, ${leftOut(counts)}.`,
  downloadFailed: 'Télécharger les lignes en erreur',
  see: 'Voir ce qui a été importé',

  history: 'Imports précédents',
  noHistory: 'Chaque import figure ici et peut être défait en bloc.',
  things,
  undo: 'Défaire',
  undoOne: (file: string): string => `Défaire l’import «\u00a0${file}\u00a0»`,
  undoTitle: 'Défaire cet import\u00a0?',
  undoHelp: (file: string): string => `Cela annule ce qui vient de «\u00a0${file}\u00a0».`,
  undoParts: {
    removes: 'Matchs retirés',
    edited: 'Modifiés depuis, et retirés aussi',
    reverts: 'Matchs remis comme avant',
    players: 'Joueurs retirés',
    tournaments: 'Tournois retirés',
    held: 'Matchs gardés, car ils ont une autre source',
    kept: 'Encore utiles ailleurs, et gardés',
    nothing: 'Aucun match, joueur ni tournoi n’est retiré.',
  },
  undoConfirm: 'Défaire l’import',
  isUndone: 'Défait',
  undone: (kept: readonly string[]): string =>
    kept.length === 0
      ? 'L’import a été défait.'
      : `L’import a été défait. Ce qui sert encore ailleurs est gardé\u00a0: ${formatList(kept)}.`,
};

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
    binary: `Ce fichier n’est ni un classeur Excel ni du texte que Fifty sait lire. ${SAVE_AS}`,
  },
  openQuote:
    'Un guillemet ouvre une cellule sans la refermer. Retirez-le, ou ajoutez-en un à la fin de la cellule.',
  writes: {
    cancelled: 'Annulé.',
    changed: 'Certains de ces matchs sont déjà enregistrés. Vérifiez de nouveau l’aperçu.',
    notSaved: 'Le stockage est plein ou en panne.',
    deviceIsNewer:
      'Cet appareil contient des données d’une version plus récente. Mettez d’abord Fifty à jour.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Ligne ${line}${column ? `, colonne ${column}` : ''}${header && ` (${header})`}\u00a0:`,
  rows: {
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
    badScores:
      'Écrivez les deux scores, comme 50-37. Si c’est le score d’un seul camp, indiquez lequel sous Colonnes.',
    scoreAsDate:
      'Le tableur a transformé ce score en date. Mettez la colonne au format texte et retapez le score.',
    listLengths: ([names, scores]) =>
      `Les noms (${names}) et les scores (${scores}) ne correspondent pas.`,
    twiceInMatch: ([name]) =>
      `${name} figure deux fois dans ce match. Une colonne distingue-t-elle les matchs\u00a0?`,
    partnerDiffers: ([line]) => `Le partenaire de la ligne ${line} a un autre résultat.`,
    opponentDiffers: ([line]) => `La ligne ${line}, celle de l’adversaire, a un autre score.`,
    noWinner: 'Cela ne dit pas qui a gagné.',
    twoWinners: ([name]) => `Cela contredit une autre cellule, qui indique ${name}.`,
    severalFirst: 'Plusieurs sont à la première place. S’agit-il de plusieurs matchs\u00a0?',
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
    otherTable: 'Autre tableau',
    otherEvent: 'Autre épreuve',
  },
};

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
