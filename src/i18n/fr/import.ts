import type { Counts, Kind } from '../../domain/records/import-log.ts';
import { formatList, formatNumber, plural } from '../format.ts';
import type * as english from '../import.ts';

const THINGS: Record<Kind, { one: string; other: string }> = {
  players: { one: '# joueur', other: '# joueurs' },
  tournaments: { one: '# tournoi', other: '# tournois' },
  entrants: { one: '# inscrit', other: '# inscrits' },
  matches: { one: '# match', other: '# matchs' },
};

const things = (kind: Kind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: Counts): string =>
  `${plural(skipped, { one: '# ligne ignorée', other: '# lignes ignorées' })}, ${formatNumber(failed)} en erreur`;

export const importText: typeof english.importText = {
  title: 'Importer',
  choose: 'Choisir un fichier',
  chooseAnother: 'Choisir un autre fichier',
  drop: 'Importer une feuille de calcul',
  dropHelp:
    'Joueurs, tournois, inscrits ou résultats, en CSV ou Excel. Choisissez, déposez ou collez\u00a0: un aperçu s’affiche d’abord.',
  oneAtATime: 'Seul le premier fichier a été ouvert. Importez les autres ensuite.',
  paste: 'Coller des cellules',
  pasteLabel: 'Cellules copiées d’un tableur, avec leur en-tête',
  pasteRead: 'Aperçu',
  pasted: 'Cellules collées',
  discard: 'Fermer l’aperçu',
  templates: 'Modèles',
  templatesHelp:
    'Un en-tête et un ou deux exemples, à compléter. Vos propres en-têtes peuvent aussi convenir.',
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
  unknownKind: 'L’en-tête n’a pas été reconnu. Choisissez le type de fichier, puis ses colonnes.',
  oddResults:
    'Cela ressemble à des résultats, et non à une liste de joueurs. Fifty lit une ligne par match, avec ses camps et leurs scores, comme dans le modèle Matchs.',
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
  encoding: 'Encodage',
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16',
    'utf-16be': 'UTF-16, gros-boutiste',
    'windows-1252': 'Windows-1252 (occidental)',
    shift_jis: 'Shift-JIS (japonais)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (Europe centrale)',
    'windows-1251': 'Windows-1251 (cyrillique)',
    'windows-1254': 'Windows-1254 (turc)',
    'windows-1257': 'Windows-1257 (balte)',
  },
  doubtful: 'Certaines lettres semblent fausses. Choisissez l’encodage qui affiche bien les noms.',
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
  commit: (kind: Kind, count: number): string => `Importer ${things(kind, count)}`,
  busy: { reading: 'Lecture…', saving: 'Enregistrement…', undoing: 'Retrait…' },
  done: (kind: Kind, counts: Counts): string =>
    `Import terminé\u00a0: ${things(kind, counts.imported)}, ${leftOut(counts)}.`,
  downloadFailed: 'Télécharger les lignes en erreur',
  see: 'Voir',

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
