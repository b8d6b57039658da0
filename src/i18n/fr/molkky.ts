import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/molkky.ts';
import { formatList, plural } from '../format.ts';

const throwCount = (count: number): string =>
  plural(count, { one: '# lancer', other: '# lancers' });

export const molkkyText: typeof english.molkkyText = {
  title: 'Mölkky',
  throws: 'Lancers',
  throwCount,
  needs: 'reste',
  out: 'Éliminé',
  missStreak: (misses: number): string =>
    plural(misses, { one: '# raté', other: '# ratés de suite' }),
  toThrow: (name: string): string => `À ${name} de lancer`,
  round: (round: number): string => `Tour ${round}`,
  roundOf: (round: number, limit: number): string => `Tour ${round} sur ${limit}`,
  molkkout: 'Mölkkout',
  formats: {
    bestOf: (sets: number): string => plural(sets, { one: '# manche', other: 'Au meilleur des #' }),
    points: (sets: number): string =>
      plural(sets, { one: '# manche aux points', other: '# manches aux points' }),
  },
  set: (set: number): string => `Manche ${set}`,
  sets: 'Manches',
  total: 'Total',
  setTo: (set: number, name: string): string => `Manche ${set} pour ${name}`,
  setTied: (set: number): string => `Manche ${set}\u00a0: égalité`,
  tiedMatch: 'Égalité\u00a0: place au Mölkkout',
  starts: (what: string): string => `${what}\u00a0: c’est parti`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string =>
    plural(count, { one: '# lancer restant', other: '# lancers restants' }),
  left: (count: number): string => `encore ${count}`,
  mateUp: (name: string): string => `À ${name}`,
  skips: 'Passe',
  tags: {
    miss: 'Raté',
    out: 'Éliminé',
    fault: 'Faute',
    penalty: 'Pénalité',
    skipped: 'Passe',
    reprieved: 'Repêchage',
    retired: 'Abandon',
    win: 'Gagne',
    set: 'Manche',
    finish: 'Termine',
    satOut: 'En pause',
    cameBack: 'De retour',
    joined: 'Arrivée',
  },
  entries: {
    missed: 'raté',
    footFaulted: 'faute de pied',
    threwOutOfTurn: 'hors tour',
    penalised: 'pénalité',
    timeFaulted: 'temps dépassé',
    wrongMateThrew: 'mauvais équipier',
    wrongSideThrew: 'mauvaise équipe',
    skipped: 'tour passé',
    reprieved: 'repêchage',
    retired: 'abandon',
    reordered: 'nouvel ordre',
    timeCalled: 'temps écoulé',
    stopped: 'fin anticipée',
    setStarted: 'début',
    satOut: 'en pause',
    cameBack: 'de retour',
    joined: 'arrivée',
    playedOn: 'partie poursuivie',
  },
  faults: {
    footFaulted: 'Faute de pied',
    timeFaulted: 'Temps dépassé',
    wrongMateThrew: 'Mauvais équipier',
    threwOutOfTurn: 'Hors tour',
    wrongSideThrew: 'Mauvaise équipe',
    penalised: 'Pénalité',
  },
  bends: {
    skipped: (name: string): string => `Tour passé pour ${name}`,
    reprieved: (name: string): string => `Repêchage pour ${name}`,
    retired: (name: string): string => `Abandon\u00a0: ${name}`,
    satOut: (name: string): string => `${name} fait une pause`,
    cameBack: (name: string): string => `${name} revient en jeu`,
    joined: (name: string): string => `${name} rejoint la partie`,
  },
  calls: {
    timeRanOut: 'Le temps de la manche est écoulé',
    timeRestored: 'Le chrono de la manche a été reculé',
    reordered: 'Ordre de lancer modifié',
    timeCalled: 'Temps écoulé',
    stopped: 'Fin anticipée',
    playedOn: 'La partie continue pour la place suivante',
  },
  entered: (name: string, what: string): string => `${name}\u00a0: ${what}`,
  over: (target: number): string => `Plus de ${target}`,
  change: (from: number, to: number): string =>
    from === to ? `toujours à ${to}` : `${from} → ${to}`,
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, c’est trop\u00a0: retour à ${total}`,
  missed: (name: string): string => `Raté pour ${name}`,
  fault: (fault: string, name: string, change: string): string =>
    `${fault}\u00a0: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event}, et c’est l’élimination`,
  andTeamOut: (event: string): string => `${event}, et l’équipe est éliminée`,
  losesThrow: (name: string): string => `Lancer perdu pour ${name}`,
  spoken: (name: string, what: string, total: number): string => `${name}, ${what}. Total ${total}`,
  spokenFall: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Retour à ${total}`,
  molkkoutRace: 'Mölkkout\u00a0: tous les scores, lancer par lancer',
  race: (target: number): string =>
    `La course à ${target}\u00a0: tous les scores, lancer par lancer`,
  fallen: (pins: readonly number[]): string =>
    pins.length > 0
      ? `${plural(pins.length, { one: 'Quille tombée', other: 'Quilles tombées' })}\u00a0: ${formatList(pins.map(String))}`
      : 'Aucune quille tombée',
  comeback: (name: string, points: number): string =>
    `${name}\u00a0: victoire après ${plural(points, { one: '# point', other: '# points' })} de retard`,
  longestRun: (name: string, throws: number): string =>
    `${name}\u00a0: ${throwCount(throws)} sans raté`,
  quickWin: (name: string, throws: number): string =>
    `${name}\u00a0: victoire en ${throwCount(throws)}`,
  refusals: {
    impossible: 'Un lancer rapporte de 0 à 12 points.',
    betweenSets: 'Cette manche est finie. Commencez d’abord la suivante.',
    notNow: 'Ce n’est plus possible.',
    notInMolkkout: 'Le Mölkkout a cinq quilles\u00a0: un lancer vaut 0, 2 à 6, 8, 10 ou 12.',
    sideIsOut: 'Cette personne est éliminée.',
    sideIsDue: 'C’est justement son tour.',
    reasonTooLong: `Un motif compte au plus ${LIMITS.reasonLength} caractères.`,
    gameFull: `Une partie compte au plus ${LIMITS.maxSides} joueurs ou équipes.`,
    teamFull: `Une équipe compte au plus ${LIMITS.playersPerSide} joueurs.`,
    playsAlready: 'Cette personne est déjà dans la partie.',
  },
  setsShort: 'mch.',
  totalShort: 'pts',
};

export const molkkyPlayText: typeof english.molkkyPlayText = {
  throw: 'Lancer',
  miss: 'Raté',
  wins: 'gagne',
  winsSet: 'manche',
  finishes: 'termine',
  backTo: (score: number): string => `retour à ${score}`,
  putsOut: 'élimine',
  next: 'Puis',
  needs: (points: number): string => `Reste ${points}`,
  lastChance: (points: number): string => `Reste ${points} · un raté élimine`,
  typed: (digits: string): string => `${digits} · puis Entrée`,
  keyboardHelp: 'Tapez les points puis Entrée · 0 pour un raté · Ctrl ou ⌘ Z pour défaire',
  pins: 'Quilles',
  keys: 'Pavé',
  fallenPins: 'Quilles tombées',
  pin: (pin: number): string => `Quille ${pin}`,
  confirm: 'Valider',
  gain: (points: number, total: number): string => `+${points} → ${total}`,

  fault: 'Faute',
  countsAsMiss: 'Ne rapporte rien et compte comme un raté',
  timeFaultHelp: 'Un simple raté. Vaut aussi pour un bâton lâché ou une absence',
  wrongMateHelp: 'Quelqu’un a lancé à sa place\u00a0: un raté, et l’ordre continue',
  lateCalls: {
    footFaulted: 'Faute de pied au dernier lancer',
    wrongMateThrew: 'Mauvais équipier au dernier lancer',
  },
  lateCall: (call: string, name: string, change: string): string =>
    `${call}\u00a0: ${name}, ${change}`,
  replaces: (event: string): string => `Au lieu de «\u00a0${event}\u00a0»`,
  outOfTurn: 'Hors tour',
  whoThrew: 'Qui a lancé hors tour',
  voidThrow: 'Le lancer ne compte pas, et le tour ne change pas',
  wrongSideHelp: 'Le lancer ne compte pas, et le suivant est perdu et compté comme un raté',
  penalty: 'Pénalité',
  whoIsPenalised: 'Qui reçoit la pénalité',
  reason: 'Motif (facultatif)',
  setTo: (score: number): string => `Mettre à ${score}`,
  keepScore: 'Garder le score',
  forfeit: 'Forfait',
  whoForfeits: 'Qui déclare forfait',
  forfeits: (name: string): string => `Forfait\u00a0: ${name}`,
  forfeitHelp: (winner: string): string => `Le match revient à ${winner}`,

  bend: 'Entorses aux règles',
  skip: (name: string): string => `Passer un tour\u00a0: ${name}`,
  skipHelp: 'Ni points ni raté',
  stop: 'Arrêter là',
  retireWho: 'Retirer quelqu’un',
  nobody: 'Choisir…',
  retire: (name: string): string => `Retirer ${name}`,
  retireHelp: 'Les autres continuent',
  stayIn: 'Repêcher',
  letStayIn: (name: string): string => `Repêcher ${name}`,
  callTime: 'Temps écoulé',
  callTimeHelp: 'On finit le tour, et le meilleur score remporte la manche',

  sets: 'Manches',
  total: 'Total',
  nextSet: 'Manche suivante',
  tiedShort: 'Égalité',
  startMolkkout: 'Au Mölkkout',
  startsNext: (name: string): string => `Premier lancer\u00a0: ${name}`,
  lineup: (team: string): string => `Ordre de lancer\u00a0: ${team}`,
  lineupHelp: 'Touchez un nom pour l’avancer dans l’ordre de lancer.',
  order: 'Ordre',
  throwsToCome: (names: string): string => `Lancers à venir\u00a0: ${names}`,
  pinLine: (pins: readonly number[]): string => `Quilles ${pins.join(' · ')}`,

  lastRound: 'Dernier tour',
  clockLabels: { set: 'Manche', throw: 'Lancer' },
  clockNames: { set: 'Temps restant dans la manche', throw: 'Temps restant pour lancer' },
  clockSound: 'Son du chrono',
  clockSoundHelp: 'Un bip peu avant la fin du temps, puis à la fin.',

  coach: 'Conseils',
  coachHelp: 'Indique comment finir, quel score viser et qui peut finir ensuite.',
  advice: {
    playSafe: (misses: number): string =>
      plural(misses, { one: '# raté\u00a0: assurez.', other: '# ratés\u00a0: assurez.' }),
    finish: (points: number): string =>
      points === 1
        ? 'Pour finir\u00a0: la quille 1 seule.'
        : `Pour finir\u00a0: la ${points} seule, ou ${points} quilles.`,
    setUp: (least: number, most: number, from: number, to: number): string =>
      least === most
        ? `Seul un ${least} mène à ${from}, à un lancer de la fin.`
        : `Faites ${least} à ${most} (total ${from} à ${to}) pour finir ensuite en un lancer.`,
    aimFor: (from: number, to: number): string =>
      `Un total de ${from} à ${to} permet de finir en un lancer.`,
    threat: (name: string, points: number): string =>
      `Menace\u00a0: ${name}, avec la quille ${points}.`,
    highest: 'Le meilleur score remporte la manche.',
  },

  roundColumn: 'Tour',
  emptySheet: 'Les lancers s’affichent ici, tour par tour. Touchez-en un pour le modifier.',
  sheetHelp: 'Touchez un lancer pour le modifier, le retirer ou en ajouter un avant.',
  cell: (round: number, event: string): string => `Tour ${round}\u00a0: ${event}`,
  marks: {
    miss: '×',
    footFaulted: 'F',
    timeFaulted: 'T',
    wrongMateThrew: 'E',
    threwOutOfTurn: 'H',
    wrongSideThrew: 'M',
    lost: 'L',
    penalised: 'P',
    skipped: '–',
    reprieved: 'R',
    retired: 'A',
    corrected: '*',
    satOut: '↓',
    cameBack: '↑',
    joined: '+',
  },
  legend: {
    miss: 'raté',
    footFaulted: 'faute de pied',
    timeFaulted: 'temps dépassé',
    wrongMateThrew: 'mauvais équipier',
    threwOutOfTurn: 'hors tour',
    wrongSideThrew: 'mauvaise équipe',
    lost: 'lancer perdu',
    penalised: 'pénalité',
    skipped: 'tour passé',
    reprieved: 'repêchage',
    retired: 'abandon',
    corrected: 'corrigé',
    satOut: 'en pause',
    cameBack: 'de retour',
    joined: 'arrivée',
  },
  credited: 'Score de la manche',
  changeCall: 'Modifier cette décision',
  change: (name: string, round: number): string => `Modifier\u00a0: ${name}, tour ${round}`,
  newValue: 'Nouveau score',
  setReopens: (set: number): string => `La manche ${set} sera rouverte, et les suivantes rayées.`,
  insert: 'Ajouter un lancer oublié',
  removeThrow: 'Retirer ce lancer',
  forgotten: (name: string, round: number): string => `Lancer oublié\u00a0: ${name}, tour ${round}`,
  goesBefore: (event: string): string => `Il se place avant\u00a0: ${event}`,
  moveAlongTitle: (count: number): string =>
    plural(count, {
      one: 'Décaler # lancer suivant\u202f?',
      other: 'Décaler # lancers suivants\u202f?',
    }),
  moveAlongHelp:
    'Les lancers suivants sont sans doute attribués aux mauvais joueurs. Une fois décalés, ils donneraient\u00a0:',
  movedThrows: 'Lancers décalés',
  moveAlong: 'Les décaler',
  leaveThrows: 'Les laisser tels quels',
  wasFor: (name: string): string => `avant\u00a0: ${name}`,
  playOn: (place: number): string => `Continuer pour la ${place}e place`,
  joinOnZero: 'Entrer à 0',
  joinLevel: (score: number): string => `Entrer à ${score}, comme le dernier`,
  joinTeam: (team: string): string => `Rejoindre ${team}`,
};

export const molkkySetupText: typeof english.molkkySetupText = {
  rules: 'Règles',
  presets: {
    casual: { name: 'Loisir', detail: 'Une partie en 50 points' },
    competition: {
      name: 'Compétition',
      detail: 'Au meilleur des 3 manches, avec fautes et chrono',
    },
    'two-sets': {
      name: 'Deux manches aux points',
      detail: 'Règles de compétition\u00a0; le total décide',
    },
    children: { name: 'Enfants', detail: 'En 25, retour à 13\u00a0; sans élimination' },
    molkkout: { name: 'Mölkkout', detail: 'Le départage à cinq quilles, joué seul' },
  },
  houseRules: 'Règles maison',
  match: 'Match',
  oneSet: 'Une manche',
  numbers: {
    target: 'Objectif',
    fallback: 'Retour à',
    missLimit: 'Ratés éliminatoires',
    roundLimit: 'Tours par manche',
    minuteLimit: 'Minutes par manche',
    throwClock: 'Secondes par lancer',
  },
  never: 'jamais',
  noLimit: 'illimité',
  off: 'aucun',
  switches: {
    competition: {
      label: 'Règles de compétition',
      help: 'Davantage de fautes. Une élimination vaut 0 pour la manche, et le dernier en jeu marque l’objectif.',
    },
    tieBreak: { label: 'Mölkkout en cas d’égalité', help: 'Sinon, le match est nul.' },
    playOn: { label: 'Jouer toutes les places', help: 'Les autres continuent après le vainqueur.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${least} à ${most}.`,
  fallbackTooHigh: (target: number): string =>
    `Le score de retour doit être inférieur à l’objectif de ${target}.`,

  handicaps: 'Points d’avance',
  handicap: 'Points d’avance',
  handicapHelp: 'Le score d’un joueur ou d’une équipe au début de chaque manche.',
  handicapNeedsPlayers:
    'Ajoutez d’abord les joueurs, puis donnez ici de l’avance à qui vous voulez.',
  startsOn: (name: string): string => `Avance pour ${name}`,
  withHandicaps: (rules: string): string => `${rules} · avec avance`,

  rulesName: 'Nom de ces règles',
  save: 'Enregistrer',
  replace: 'Remplacer',
  forget: (name: string): string => `Supprimer «\u00a0${name}\u00a0»`,
  nameProblems: {
    empty: 'Donnez d’abord un nom à ces règles.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'Des règles prédéfinies portent ce nom. Choisissez-en un autre.',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `En ${target}, retour à ${fallback}, ${
      missLimit === null
        ? 'sans élimination'
        : plural(missLimit, { one: 'élimination à # raté', other: 'élimination à # ratés' })
    }`,
  competitionShort: 'compétition',
  playOnShort: 'toutes les places',
  tieBreakShort: 'Mölkkout si égalité',
  rounds: (count: number): string => plural(count, { one: '# tour', other: '# tours' }),
  minutes: (count: number): string => `${count} min`,
  secondsAThrow: (count: number): string => `${count} s par lancer`,
  forgotten: (name: string): string => `Règles «\u00a0${name}\u00a0» supprimées.`,
  replaced: (name: string): string => `Règles «\u00a0${name}\u00a0» remplacées.`,
  headStart: (name: string, points: number): string => `départ à ${points} pour ${name}`,
  otherTarget: (starts: string, target: number): string =>
    `Avance fixée pour un autre objectif\u00a0: ${starts}. Cette partie se joue en ${target}.`,
  changeTo: (points: string): string => `Passer à ${points}`,
  keepAt: (points: string): string => `Garder ${points}`,
  children: 'Enfants parmi les adultes',
  childrenHelp: 'Leurs ratés n’éliminent personne, et le tirage les répartit entre les équipes.',
  neverOut: (name: string): string => `Pas d’élimination pour ${name}`,
};

export const molkkyGuideText: typeof english.molkkyGuideText = {
  title: 'Comment jouer au Mölkky',
  formation: 'Mise en place',
  formationHelp:
    'Serrez les douze quilles comme ceci, la 1 et la 2 face à vous, à environ 3,5 mètres de la ligne de lancer.',
  formationLabel:
    'Quilles depuis le premier rang\u00a0: 1, 2\u00a0; puis 3, 10, 4\u00a0; puis 5, 11, 12, 6\u00a0; puis 7, 9, 8',
  throwingLine: 'Ligne de lancer',
  printBlank: 'Imprimer une feuille vierge',
  blankSheet: 'Feuille de marque de Mölkky',
  blankSheetHelp:
    'Notez chaque lancer, et le total à côté. 50 pile gagne\u00a0; au-delà, on retombe à 25.',
  sections: [
    {
      heading: 'Les points',
      points: [
        'À tour de rôle, lancez le bâton par en dessous.',
        'Une seule quille tombée rapporte son numéro. Plusieurs rapportent leur nombre. Une quille appuyée sur une autre ou sur le bâton n’est pas tombée.',
        'Relevez chaque quille là où elle est tombée.',
        'À 50 pile, vous gagnez aussitôt. Au-delà, vous retombez à 25\u00a0; ce n’est pas un raté.',
        'Trois ratés de suite vous éliminent. Le dernier en jeu gagne.',
      ],
    },
    {
      heading: 'Les fautes',
      points: [
        'Faute de pied (mordu)\u00a0: le lancer ne rapporte rien et compte comme un raté. Un score de 37 ou plus retombe à 25.',
        'Hors tour\u00a0: le lancer ne compte pas, et un score de 37 ou plus retombe à 25. Ce n’est pas un raté, et le tour ne change pas.',
        'Pénalité\u00a0: le score passe à 25. En dessous de 25, vous choisissez de l’y porter ou de le garder.',
      ],
    },
    {
      heading: 'Les places',
      points: [
        'D’abord le vainqueur, puis ceux qui sont encore en jeu selon leur score, puis les éliminés, du dernier sorti au premier. À score égal, la place est partagée.',
      ],
    },
    {
      heading: 'En compétition',
      points: [
        'Les équipiers lancent dans un ordre fixe, modifiable entre les manches. Les ratés de suite se comptent par équipe.',
        'Une équipe éliminée marque 0 pour la manche, et la dernière en jeu 50.',
        'Mauvais équipier\u00a0: un raté, et 37 ou plus retombe à 25. Mauvaise équipe\u00a0: comme hors tour, et son prochain lancer est perdu et compté comme un raté.',
        'Un temps dépassé, un bâton lâché ou une absence est un simple raté. Le chrono de lancer ne fait qu’avertir.',
        'Quand une manche atteint sa limite de tours ou de minutes, on finit le tour et le meilleur score l’emporte.',
        'On commence les manches à tour de rôle. L’équipe qui a le plus de points commence la manche décisive.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Alignez les quilles 6, 4, 12, 10 et 8, et replacez-les après chaque lancer. Les points se comptent comme d’habitude, et le meilleur total gagne.',
        'En individuel, l’ordre est A BB A\u00a0; par équipes de deux ou quatre, A BB AA BB A\u00a0; de trois, A BB AA B. Tant qu’il y a égalité, chacun relance une fois.',
      ],
    },
  ],
};

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: 'Vict.',
  points: 'Points',
};

export const molkkyCallText: typeof english.molkkyCallText = {
  backTo: (score: number): string => `Retour à ${score}\u202f!`,
  overDetail: (name: string, points: number, from: number): string =>
    `${name}\u00a0: ${from} + ${points}, c’est trop`,
  faultDetail: (name: string, from: number): string => `${name}\u00a0: le score était de ${from}`,
  out: 'Élimination\u202f!',
  outDetail: (name: string): string => `${name}\u00a0: un raté de trop`,
  lastChance: 'Dernière chance\u202f!',
  lastChanceDetail: (name: string): string => `${name}\u00a0: un raté élimine`,
  toWin: (points: number): string => `${points} pour gagner\u202f!`,
  toFinish: (points: number): string => `${points} pour finir\u202f!`,
  finishDetail: (name: string, points: number): string =>
    points === 1
      ? `${name}\u00a0: la 1 seule`
      : `${name}\u00a0: la ${points} seule ou ${points} quilles`,
};
