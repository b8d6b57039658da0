import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import type * as english from '../en/tournaments.ts';
import { formatNumber, plural } from '../format.ts';

function ordinal(number: number): string {
  return `${number}${number === 1 ? 'er' : 'e'}`;
}

/** A to Z, then numbers. */
function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

export const tournamentText: typeof english.tournamentText = {
  title: 'Tournois',
  all: 'Tous les tournois',
  formats: {
    roundRobin: 'Poule unique',
    singleElimination: 'Élimination directe',
    doubleElimination: 'Double élimination',
    swiss: 'Système suisse',
    rotating: 'Partenaires tournants',
    groups: 'Poules et phase finale',
    heats: 'Séries',
    clubNight: 'Soirée club',
  },
  statuses: {
    planned: 'Prévu',
    running: 'En cours',
    finished: 'Terminé',
    archived: 'Archivé',
    deleted: 'Supprimé',
  },
  criteria: {
    matchPoints: 'Points de match',
    buchholz: 'Buchholz',
    sets: 'Manches gagnées',
    points: 'Points marqués',
    difference: 'Différence de points',
    miniTable: 'Face-à-face',
    best: 'Meilleur score',
    seed: 'Tête de série',
    won: 'Parties gagnées',
    winShare: 'Part de victoires',
    meanPoints: 'Points par tour',
    meanDifference: 'Écart moyen de points',
    loners: 'Solos réussis',
  },
  entrants: (count: number): string => plural(count, { one: '# inscrit', other: '# inscrits' }),
  progress: (done: number, total: number): string =>
    `${plural(done, { one: '# joué', other: '# joués' })} sur ${formatNumber(total)}`,
  ordinal,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}–${drawn}–${lost}` : `${won}–${lost}`,

  round: (round: number): string => `Tour ${round}`,
  group: (group: number): string => `Poule ${groupLetter(group)}`,
  court: (court: number): string => `Terrain ${court}`,
  whenFree: (court: number): string => `Terrain ${court}, dès que libre`,
  turn: (turn: number): string => `${ordinal(turn)} passage`,
  // French counts a round's matches, not its entrants: a round of 32 is "16e de finale".
  knockoutRound: (matches: number): string =>
    ({ 1: 'Finale', 2: 'Demi-finale', 4: 'Quart de finale' })[matches] ?? `${matches}e de finale`,
  stages: {
    winners: 'Gagnants',
    losers: 'Perdants',
    playIn: 'Barrage',
    third: 'Petite finale',
    final: 'Grande finale',
    reset: 'Finale décisive',
  },
  bracketRound: (bracket: string, round: number | null): string =>
    `${round === null ? 'Finale' : `Tour ${round}`} des ${bracket.toLowerCase()}`,
  match: (number: number): string => `Match ${number}`,
  from: {
    winner: (match: number): string => `Gagnant du match ${match}`,
    loser: (match: number): string => `Perdant du match ${match}`,
  },
  groupPlace: (place: number, group: number): string =>
    `${ordinal(place)} de la poule ${groupLetter(group)}`,
  ifNeeded: 'Si besoin',
  bye: 'Exempt',
  versus: (home: string, away: string): string => `${home} contre ${away}`,
  results: { forfeit: 'Forfait', walkover: 'Sur retrait', bye: 'Exempt' },
  bothForfeited: 'Double forfait',
  live: 'En cours',
  withdrew: 'Retrait',

  voidTitle: (count: number): string =>
    plural(count, { one: '# résultat sera invalidé', other: '# résultats seront invalidés' }),
  voidHelp:
    'Un résultat invalidé ne compte ni au classement ni pour les cotes, et le match peut être rejoué. Si les mêmes adversaires s’y retrouvent, vous pouvez aussi le rétablir.',
  voidConfirm: 'Modifier quand même',

  problems: {
    tooFew: `Un tournoi demande au moins ${BOUNDS.entrants.min} inscrits.`,
    tooMany: `Un tournoi compte au plus ${BOUNDS.entrants.max} inscrits.`,
    tooFewToRotate: `Il faut au moins ${TABLE_SIZE} joueurs pour faire tourner les partenaires.`,
    groupsTooSmall: 'Il faut au moins 2 inscrits par poule. Choisissez moins de poules.',
    badAdvance:
      'Il faut au moins 2 qualifiés en tout, et pas plus par poule que n’en compte la plus petite.',
    ratingsWithheld:
      'Les cotes sont indisponibles, car des données nécessaires sont illisibles. Choisissez un autre ordre, ou voyez le classement du club.',
    badLineup: `Une équipe compte de 1 à ${LIMITS.playersPerSide} joueurs.`,
    singlesOnly: 'Dans cette formule, chacun s’inscrit seul.',
    enteredTwice: 'L’une de ces personnes est déjà inscrite, peut-être sous un autre nom.',
    started: 'Le tirage est fait\u00a0: cela ne peut plus changer.',
    notStarted: 'Le tournoi n’a pas commencé.',
    finished: 'Le tournoi est terminé.',
    hasMatches: 'Le tirage ne peut plus être refait une fois un match commencé.',
    noByeLeft: 'Il ne reste aucune place libre au premier tour pour une inscription tardive.',
    noRoundLeft: 'Il ne reste aucun tour à jouer. Ajoutez-en d’abord un dans les réglages.',
    playOffBegun: 'Un barrage a commencé\u00a0: plus personne ne peut s’inscrire.',
    knockoutBegun: 'La phase finale a commencé\u00a0: plus personne ne peut rejoindre une poule.',
    roundOpen: 'Il faut d’abord un résultat pour chaque match de ce tour.',
    roundBegun: 'Un match de ce tour a commencé\u00a0: ses appariements ne changent plus.',
    beforeFeeder: 'Un match dont celui-ci dépend a lieu à un tour ultérieur. Déplacez-le d’abord.',
    afterNext: 'Le match qui découle de celui-ci a lieu à un tour antérieur. Déplacez-le d’abord.',
    entrantBooked: 'L’un des deux a un autre match à cette heure.',
    courtBooked: 'Un autre match s’y joue à cette heure.',
    noSuchPlace: 'Ce tour, ce terrain ou cette table n’existe pas.',
    gone: 'Cela avait déjà été modifié\u00a0: rien n’a été enregistré. Vérifiez, puis réessayez.',
    impossible: 'Ces adversaires ne peuvent pas s’affronter à ce jeu. Vérifiez leurs joueurs.',
    unreadable: 'Impossible d’enregistrer ces réglages. Vérifiez les règles et les nombres.',
    tooFewHere:
      'Il y a trop peu de joueurs pour deux équipes de cette taille. Ajoutez des joueurs ou réduisez les équipes.',
    noOtherDraw:
      'Aucun autre tirage ne répartit aussi bien repos, partenaires et adversaires\u00a0: celui-ci reste.',
  },
  table: (table: number): string => `Table ${table}`,
  tableWhenFree: (table: number): string => `Table ${table}, dès que libre`,
  tableWord: 'Table',
  tablesWord: 'Tables',
};

export const tournamentListText: typeof english.tournamentListText = {
  create: 'Nouveau tournoi',
  empty: 'Aucun tournoi pour l’instant',
  emptyHelp:
    'Collez une liste de noms\u00a0: Fifty fait le tirage, tient les classements et désigne le vainqueur.',
  noneFound: 'Aucun tournoi ne correspond',
  noneFoundHelp: 'Essayez une autre recherche, ou regardez parmi les tournois archivés.',
  search: 'Rechercher',
  status: 'Statut',
  current: 'Non archivés',
  format: 'Formule',
  anyFormat: 'Toute formule',
  game: 'Jeu',
  anyGame: 'Tous les jeux',
  wonBy: (name: string): string => `Remporté par ${name}`,
  missing: 'Tournoi introuvable',
  missingHelp:
    'Il n’est pas sur cet appareil. Une sauvegarde permet de le récupérer du téléphone qui le gère.',
};

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: 'Nouveau tournoi',
  kind: 'Quel type d’événement ?',
  tournament: 'Tournoi',
  progressiveOf: (game: string): string => `${game} progressif`,
  create: 'Créer',
  copyOf: (name: string): string => `${name} (copie)`,
  name: 'Nom',
  namePlaceholder: 'Open d’été',
  nameProblems: {
    empty: 'Donnez un nom au tournoi.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'Une autre équipe porte ce nom.',
  },
  format: 'Formule',
  formatHelp: {
    roundRobin: 'Tout le monde se rencontre.',
    singleElimination: 'Une défaite élimine.',
    doubleElimination: 'Deux défaites éliminent.',
    swiss:
      'Pas d’élimination\u00a0: à chaque tour, on affronte un adversaire aux résultats proches. Pour beaucoup d’inscrits en peu de temps.',
    rotating:
      'À deux contre deux, avec un nouveau partenaire à chaque tour et un classement individuel.',
    groups: 'Tous se rencontrent dans chaque poule, puis phase finale pour les meilleurs.',
    heats: 'De trois à six camps par terrain. Le total des points désigne les finalistes.',
    clubNight:
      'On arrive et on part quand on veut. Chaque tour est tiré parmi les présents, en répartissant partenaires et repos.',
  },
  noPairs: (game: string): string =>
    `${game}\u00a0: ce jeu ne se joue pas en duo, donc pas de partenaires tournants.`,
  game: 'Jeu',
  rules: 'Règles',
  groupRules: 'Règles des poules',
  knockoutRules: 'Règles de la phase finale',
  change: 'Modifier',
  done: 'Terminé',
  numbers: {
    rounds: 'Tours',
    groups: 'Poules',
    advance: 'Qualifiés par poule',
    courts: 'Terrains',
  },
  enough: 'illimité',
  outOfRange: (what: string, { min, max }: Range): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${min} à ${max}.`,
  rematchesAhead: (field: number): string =>
    `Avec ${plural(field, { one: '# inscrit', other: '# inscrits' })} et autant de tours, certains se rencontreront deux fois.`,
  more: 'Plus d’options',
  twice: 'Aller-retour',
  thirdPlace: 'Match pour la 3e place',
  date: 'Date',
  badDate: 'Choisissez une date.',
  status: 'Statut',
  statuses: { running: 'Commencer', planned: 'Prévu' },
  seeding: 'Têtes de série',
  seedings: { rating: 'Par cote', hand: 'Selon la liste', draw: 'Au sort' },
  criteria: 'Critères du classement',
  criteriaHelp:
    'Chacun départage les ex æquo laissés par les précédents. La tête de série vient en dernier.',
  moveUp: (item: string): string => `Monter ${item}`,

  entrants: 'Inscrits',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? 'Un joueur par ligne.'
      : `Une inscription par ligne${min > 1 ? `, de ${min} joueurs chacune` : ''}. Une équipe s’écrit «\u00a0Aino & Ben\u00a0» ou, avec son nom, «\u00a0Hiboux\u00a0: Aino, Ben\u00a0».`,
  listProblems: {
    empty: (): string => 'un nom n’a aucun caractère visible',
    tooLong: (): string => `un nom compte au plus ${LIMITS.nameLength} caractères`,
    duplicate: (name: string): string => `${name} figure déjà parmi les inscrits`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `«\u00a0${text}\u00a0» doit compter ${min === max ? plural(min, { one: '# joueur', other: '# joueurs, reliés par &' }) : `de ${min} à ${max} joueurs`}`,
  onLine: (line: number, problem: string): string => `Ligne ${line}\u00a0: ${problem}.`,
  pick: 'Choisir dans le club',
  search: 'Rechercher',
  pickAll: 'Tous ceux affichés',
  teamSize: 'Joueurs par équipe',
  teamsHelp: 'Les équipes se forment dans l’ordre où vous cochez.',
  drawTeams: 'Tirer les équipes au sort',
  addPicked: 'Ajouter',
  pickSomebody: 'Cochez d’abord quelqu’un.',
  unevenTeams: (count: number, size: number): string =>
    `Impossible de former des équipes complètes de ${size} avec ${plural(count, { one: '# joueur', other: '# joueurs' })}.`,

  settings: 'Réglages du tournoi',
  save: 'Enregistrer',
  defaults: 'Nouveaux tournois',
  saveDefaults: 'Enregistrer par défaut',
  defaultsSaved: 'Les nouveaux tournois partiront de ces réglages.',
};

export const entrantsText: typeof english.entrantsText = {
  list: 'Inscrits',
  add: 'Inscrire',
  addLate: 'Inscription tardive',
  confirmAdd: 'Ajouter',
  nobodyTyped: 'Saisissez d’abord un nom.',
  empty: 'Aucune inscription',
  emptyHelp: 'Collez une liste, ou choisissez des joueurs du club.',
  seededBy: {
    rating: 'Têtes de série selon la cote',
    hand: 'Têtes de série fixées à la main',
    draw: 'Têtes de série tirées au sort',
  },
  byRating: 'Trier par cote',
  byDraw: 'Tirer au sort',
  seed: 'Tête de série',
  elo: (rating: string): string => `Elo ${rating}`,
  late: 'Tardif',
  out: 'Éliminé',
  teamName: 'Nom de l’équipe',
  players: 'Joueurs',
  player: 'Joueur',
  substituteHelp:
    'Un autre nom ici fait entrer un remplaçant. Les résultats passés restent acquis.',
  save: 'Enregistrer',
  remove: { label: 'Désinscrire', detail: 'Ne figure plus dans le tirage' },
  withdraw: { label: 'Retirer du tournoi', detail: 'Garde ses résultats, mais ne joue plus' },
  bringBack: { label: 'Réintégrer', detail: 'Ses forfaits redeviennent des matchs à jouer' },
};

export const tournamentPlayText: typeof english.tournamentPlayText = {
  sections: {
    play: 'Jouer',
    rounds: 'Tours',
    bracket: 'Tableau',
    table: 'Rangs',
    entrants: 'Inscrits',
    analytics: 'Stats',
  },
  menu: 'Menu du tournoi',
  bigScreen: 'Grand écran',
  print: 'Imprimer',
  share: 'Partager',
  settings: 'Réglages',
  actions: {
    clone: { label: 'Dupliquer', detail: 'Un nouveau tournoi avec ces réglages et ces inscrits' },
    unstart: {
      label: 'Revenir à la préparation',
      detail: 'Changer les inscrits ou les têtes de série, et refaire le tirage',
    },
    pairAgain: {
      label: 'Refaire les appariements du tour',
      detail: 'Après un résultat corrigé, une inscription tardive ou un retrait',
    },
    ended: {
      label: 'Terminer maintenant',
      detail: 'Les places restent en l’état. Vous pourrez reprendre',
    },
    resumed: { label: 'Reprendre', detail: 'Jouer les matchs restants' },
    archived: {
      label: 'Archiver',
      detail: 'Le retire de la liste. Ses résultats comptent toujours',
    },
    reinstated: { label: 'Désarchiver', detail: 'Le remet dans la liste' },
    deleted: { label: 'Supprimer', detail: 'Ses parties restent dans l’historique' },
  },
  deleted: 'Ce tournoi a été supprimé',
  deletedHelp: 'Ses parties sont toujours dans l’historique.',
  restore: 'Rétablir',

  planned: 'Quand vous voulez',
  plannedHelp: 'Jusqu’au début, inscrits et têtes de série peuvent changer, et le tirage suit.',
  start: 'Commencer',
  toPlay: 'À jouer maintenant',
  roundOver: (round: number): string => `Le tour ${round} est terminé`,
  roundOverHelp: 'Si quelqu’un arrive ou s’en va, indiquez-le dans Inscrits avant le tour suivant.',
  nextRound: 'Tour suivant',
  champion: 'Vainqueur',
  noChampion: 'Pas de vainqueur',
  endedEarly: 'Arrêté avant la fin, avec les places en l’état.',
  noWinner: 'Personne n’a gagné le dernier match.',
  latest: 'Derniers résultats',
  latestHelp: 'Touchez-en un pour le corriger. Tous les autres sont dans Tours.',
  byeFor: (names: readonly string[]): string =>
    `${plural(names.length, { one: 'Exempt', other: 'Exempts' })}\u00a0: ${names.join(', ')}`,
  sittingOut: (names: readonly string[]): string => `Au repos\u00a0: ${names.join(', ')}`,
  rematch: 'Revanche',
  rematchHelp: 'Revanche\u00a0: impossible de l’éviter dans ce tour.',
  drawnGame:
    'La partie est nulle, or un match à élimination exige un vainqueur. Rejouez, ou saisissez le résultat.',

  save: 'Valider',
  scoreLive: 'En direct',
  continueLive: 'Continuer',
  more: 'Plus',
  scoreProblems: {
    missing: (field: string): string => `Saisissez un score pour ${field}.`,
    badScore: (field: string, most: number): string =>
      `Le score pour ${field} doit être un entier de 0 à ${most}.`,
    extraSet: (field: string): string =>
      `Le match était déjà décidé. Effacez le score pour ${field}.`,
  },
  levelInKnockout:
    'Ce match ne peut pas être nul. Corrigez le score, ou indiquez qui a gagné le départage.',
  level:
    'Ces règles excluent le match nul. Corrigez le score, ou indiquez qui a gagné le départage.',
  lowerWon: 'Le score le plus bas l’emporte',
  tieWinner: 'Départage',
  wonTie: (name: string): string => `Gagné par ${name}`,

  waiting: 'Les adversaires ne sont pas encore connus.',
  walkoverHelp: 'L’un des deux s’est retiré. Réintégrez-le dans Inscrits pour jouer ce match.',
  openGame: 'Ouvrir la partie',
  forfeits: (name: string): string => `Forfait\u00a0: ${name}`,
  bothForfeit: 'Double forfait',
  forfeit: 'Forfait',
  clear: 'Retirer le résultat',
  discard: 'Écarter la partie en cours',
  move: 'Déplacer',
  mismatch: (round: number, names: string): string =>
    `Le tour ${round} a été apparié avant l’arrivée ou le départ de ces inscrits : ${names}.`,
  seatThem: 'Les ajouter au tour',
  unseated: (names: string): string =>
    `Inscription faite sur un autre téléphone, sans place dans le tableau : ${names}.`,
  timeClash: {
    before: (match: string, time: string): string =>
      `${match} doit se jouer avant, et a lieu à ${time}. Cette heure est-elle juste ?`,
    after: (match: string, time: string): string =>
      `${match} découle de ce match, et a lieu à ${time}. Cette heure est-elle juste ?`,
  },
  moveAnyway: 'Garder cette heure',
  voidResult: (result: string): string =>
    `Ces adversaires ont un résultat invalidé\u00a0: ${result}`,
  removedResult: (result: string): string => `Retiré auparavant : ${result}`,
  removed: {
    match: (match: string): string => `Résultat retiré : ${match}`,
    remove: (name: string): string => `Inscription retirée : ${name}`,
    withdraw: (name: string): string => `Retrait du tournoi : ${name}`,
    draw: 'Le tirage a été annulé.',
    pairing: 'Les appariements du tour ont été refaits.',
    seeds: 'Les têtes de série ont été remplacées.',
    dispute: 'Les autres résultats sont invalidés.',
  },
  disputes: {
    result: 'Ce match a été saisi deux fois. Choisissez le résultat qui compte.',
    pairing:
      'Deux téléphones ont apparié un tour différemment, et chacun a des résultats. Choisissez ceux qui comptent.',
    draw: 'Deux téléphones ont fait des tirages différents, et chacun a des résultats. Choisissez ceux qui comptent.',
  },
  notCounted: 'Ne compte pas',
  keepThese: 'Garder',
  otherRules: {
    title: 'Jouée avec d’autres règles',
    game: 'La partie du lien',
    tournament: 'Ce match',
    confirm: 'Utiliser quand même',
  },
  rerate: {
    title: (count: number): string =>
      plural(count, { one: '# match sera modifié', other: '# matchs seront modifiés' }),
    help: {
      off: 'Aucun match de ce tournoi ne comptera pour les cotes, même ceux déjà joués. Les cotes sont recalculées.',
      on: 'Tous les matchs de ce tournoi compteront pour les cotes, même ceux déjà joués. Les cotes sont recalculées.',
    },
    confirm: 'Tout modifier',
  },
  moveTitle: 'Déplacer ce match',
  round: 'Tour',
  court: 'Terrain',
  time: 'Heure',
  fromLink: 'Depuis un lien',
  linkHelp:
    'Sur le téléphone qui a compté ce match, touchez Partager et copiez le lien. Collez-le ensuite ici.',
  take: 'Utiliser ce résultat',
  noSuchGame: 'Ce lien ne contient aucune partie entre ces adversaires.',
  whoIsWho: (name: string): string =>
    `Les noms de ce lien sont différents. Lequel correspond à ${name}\u00a0?`,
  linkProblems: {
    unfinished: 'Cette partie n’est pas finie. Repartagez-la quand elle le sera.',
    level: 'Cette partie est nulle, or un match à élimination exige un vainqueur.',
    isVoid:
      'Le résultat de cette partie a été invalidé. Si elle a été jouée dans ce tournoi, ouvrez son match pour le rétablir.',
    otherSides:
      'Cette partie est enregistrée ici avec des équipes d’une autre taille. Saisissez son résultat.',
    usedElsewhere: 'Cette partie est déjà le résultat d’un autre match.',
  },
  diverged: 'Cette partie a maintenant deux versions. Choisissez-en une dans Historique.',
  offer: (match: string, tournament: string): string =>
    `${match} est un match du tournoi «\u00a0${tournament}\u00a0».`,
  backTo: (tournament: string): string => `Retour à «\u00a0${tournament}\u00a0»`,
  sendResult: 'C’est un match de tournoi. Partagez son lien avec l’organisation.',

  showFor: 'Matchs de',
  everybody: 'Tout le monde',
  noRounds: 'Pas encore de tirage',
  noRoundsHelp:
    'Les tours apparaissent quand il y a assez d’inscrits et que le tournoi a commencé.',
  voided: (count: number): string =>
    plural(count, { one: '# résultat invalidé', other: '# résultats invalidés' }),
  voidedHelp:
    'Ils ne comptent pas. Vous pouvez en rétablir un si les mêmes adversaires s’y retrouvent.',
  earlier: 'Tour précédent',
  later: 'Tour suivant',
  brackets: {
    winners: 'Tableau des gagnants',
    losers: 'Tableau des perdants',
    single: 'Phase finale',
  },
};

export const tournamentTableText: typeof english.tournamentTableText = {
  standings: 'Classement',
  finalRanking: 'Classement final',
  place: 'Rang',
  name: 'Nom',
  record: 'Bilan',
  columns: {
    matchPoints: 'Pts de match',
    buchholz: 'Buch.',
    sets: 'Man.',
    points: 'Points',
    difference: '+/−',
    best: 'Meilleur',
    won: 'Vict.',
    winShare: '% vict.',
    meanPoints: 'Par tour',
    meanDifference: '+/− moy.',
    loners: 'Solos',
  },
  decidedBy: {
    matchPoints: 'aux points de match',
    buchholz: 'au Buchholz',
    sets: 'aux manches',
    points: 'aux points marqués',
    difference: 'à la différence',
    miniTable: 'au face-à-face',
    best: 'au meilleur score',
    seed: 'à la tête de série',
    won: 'aux victoires',
    winShare: 'à la part de victoires',
    meanPoints: 'aux points par tour',
    meanDifference: 'à l’écart moyen',
    loners: 'aux solos',
  },
  through: 'place qualificative',
  order: (criteria: readonly string[]): string =>
    `Critères\u00a0: ${criteria.join(', ')}. Celui qui a départagé une place figure sous le nom.`,
  throughHelp: 'Les rangs en couleur sont qualificatifs pour l’instant.',
  restHelp: 'Un tour de repos vaut un match nul et sa moyenne de points.',
  crossTable: 'Grille des résultats',
  crossTableOf: (group: string): string => `Grille des résultats\u00a0: ${group}`,
  crossHelp: 'Le score de la ligne vient en premier. Les adversaires sont numérotés par leur rang.',
  against: (places: readonly number[]): string => `c. ${places.join(' & ')}`,
  won: 'victoire',
  marks: { won: 'V', lost: 'D', drawn: 'N' },

  noResults: 'Aucun résultat pour l’instant',
  noResultsHelp: 'Scores, duos et évolution des cotes s’affichent ici au fil des matchs.',
  played: 'Matchs joués',
  unplayed: 'Forfaits, retraits',
  averageScore: 'Score moyen',
  averageMargin: 'Écart moyen',
  scoreByRound: 'Score moyen par tour',
  margins: 'Écarts de victoire',
  eloChanges: 'Évolution des cotes',
  elo: 'Elo',
  partnerships: 'Duos',
  games: 'Parties',
  wins: 'Vict.',

  history: 'Tournois',
  placeOf: (place: string, count: number): string => `${place} sur ${count}`,
  points: (count: number): string => plural(count, { one: '# point', other: '# points' }),

  print: 'Imprimer',
  papers: {
    report: { label: 'Classements et programme', detail: 'Pour le panneau d’affichage' },
    due: { label: 'Fiches des matchs à jouer maintenant', detail: 'Avec noms, tour et lieu' },
    open: {
      label: 'Fiches de tous les matchs restants',
      detail: 'Les noms encore inconnus restent en blanc',
    },
    blank: { label: 'Fiches de match vierges', detail: 'Une page entière' },
  },
  cutShort: 'Il y a trop de matchs pour tout imprimer. Réimprimez au fil du tournoi.',
  blankPlace: 'Tour ______  Terrain ou table ______',
  winner: 'Vainqueur',
  set: (set: number): string => `Manche ${set}`,
  score: 'Score',
  signature: 'Signature',
  share: 'Partager',
  notCopied: 'Le navigateur a refusé la copie. Envoyez plutôt l’image.',
  wonBy: (name: string, tournament: string): string => `${tournament}\u00a0: victoire pour ${name}`,
  closeDisplay: 'Fermer le grand écran',
  holdPage: 'Rester sur cette page',
  turnPages: 'Faire défiler les pages',
  page: (page: number, pages: number): string => `${page} / ${pages}`,
};
