import type * as english from '../en/other-games.ts';
import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# main', other: '# mains' });

export const euchreText: typeof english.euchreText = {
  title: 'Euchre',
  movesHeading: 'Mains',
  hands,
  pairs: ['Impairs', 'Pairs'],
  to: (target: number): string => `Jusqu’à ${target}`,
  hand: (hand: number): string => `Main ${hand}`,
  handOf: (hand: number, count: number): string => `Main ${hand} sur ${count}`,
  deals: (name: string): string => `${name} brasse`,
  needs: (points: number): string => `reste ${points}`,
  nextDealer: 'Puis',

  makers: 'Preneurs',
  pickMakers: 'Qui a fait l’atout\u00a0?',
  pickResult: 'Combien de levées\u00a0?',
  result: 'Résultat',
  results: {
    made: '3 ou 4 levées',
    march: 'Les cinq',
    alone: 'Cinq en solo',
    euchred: 'Euchre',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'Les cinq', alone: 'Solo', euchred: 'Euchre' },
  outcomes: {
    made: (scorers: string): string => `Main réussie pour ${scorers}`,
    march: (scorers: string): string => `Cinq levées pour ${scorers}`,
    alone: (scorers: string): string => `Cinq levées en solo pour ${scorers}`,
    euchred: (scorers: string, makers: string): string => `Euchre pour ${scorers} contre ${makers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}\u00a0: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Total ${total}`,
  dealer: 'Brasse',
  whoAlone: 'Qui a joué en solo\u00a0?',
  wentAlone: (name: string): string => `Cinq levées en solo pour ${name}`,
  withLoners: (length: string): string => `${length}, solos comptés`,
  whoDeals: 'Qui brasse\u00a0?',
  dealerHelp: 'Pour la première brasse, une maldonne ou une main où tout le monde passe.',
  seat: (seat: number, pair: string): string => `Siège ${seat} · ${pair}`,
  dealPasses: (name: string): string => `La brasse passe à ${name}`,

  handColumn: 'Main',
  emptySheet: 'Les mains s’affichent ici. Touchez-en une pour la modifier.',
  sheetHelp: 'Touchez une main pour la modifier.',
  legend: 'E\u00a0euchre · S\u00a0solo · *\u00a0corrigé',
  marks: { made: '', march: '', alone: 'S', euchred: 'E' },
  cell: (hand: number, event: string): string => `Main ${hand}\u00a0: ${event}`,
  change: (hand: number): string => `Modifier la main ${hand}`,
  race: 'Les deux scores, main par main',
  lone: (pair: string, count: number): string =>
    `${pair}\u00a0: ${plural(count, { one: '# solo réussi', other: '# solos réussis' })}`,
  comeback: (pair: string, points: number): string =>
    `${pair}\u00a0: victoire après ${plural(points, { one: '# point', other: '# points' })} de retard`,
  refusals: {
    impossible: 'Une main ne peut pas avoir ce résultat.',
    notTwoPairs: 'Le Euchre se joue à deux équipes de deux.',
  },
};

export const euchreSetupText: typeof english.euchreSetupText = {
  loners: {
    label: 'Compter les solos',
    help: 'Demande qui a joué en solo, et le compte pour cette personne.',
  },
  length: 'Durée de la partie',
  kinds: {
    target: { label: 'Avec objectif', detail: 'La première équipe à l’atteindre gagne' },
    hands: { label: 'Mains fixes', detail: 'Comme en club\u00a0; égalité possible' },
  },
  numbers: { target: 'Objectif', hands: 'Mains' },
  outOfRange: (least: number, most: number): string =>
    `La durée doit être un entier de ${least} à ${most}.`,
  seating: 'Le Euchre se joue à quatre, dans l’ordre des sièges\u00a0: 1 et 3 contre 2 et 4.',
};

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'Compter les points au Euchre',
  sections: [
    {
      heading: 'Les sièges',
      points: [
        'Inscrivez les quatre joueurs dans leur ordre autour de la table. Les sièges 1 et 3 sont les Impairs, 2 et 4 les Pairs.',
        'Le siège 1 brasse en premier, puis la brasse tourne à chaque main. Touchez «\u00a0Brasse\u00a0» pour la donner à quelqu’un d’autre.',
      ],
    },
    {
      heading: 'Une main',
      points: [
        'Touchez l’équipe qui a fait l’atout, puis le résultat de la main.',
        'Les preneurs marquent 1 point pour trois ou quatre levées, 2 pour les cinq, et 4 pour les cinq en solo.',
        'Avec moins de trois levées, c’est un euchre\u00a0: la défense marque 2 points.',
      ],
    },
    {
      heading: 'La fin',
      points: [
        'Une partie se joue jusqu’à un objectif, 10 en général, ou en un nombre fixe de mains.',
        'À mains fixes, le meilleur score gagne, qu’il atteigne 10 ou non. À scores égaux, la partie est nulle.',
      ],
    },
  ],
};

const stones = (count: number): string => plural(count, { one: '# pierre', other: '# pierres' });
const moves = (count: number): string => plural(count, { one: '# coup', other: '# coups' });

export const kocurmeText: typeof english.kocurmeText = {
  title: 'Köçürme',
  board: 'Plateau',
  movesHeading: 'Coups',
  moves,
  move: (move: number): string => `Coup ${move}`,
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  you: 'Vous',
  opponent: 'Adversaire',
  yourTurn: 'À vous',
  opponentsTurn: 'À l’adversaire',
  turnOf: (name: string): string => `À ${name} de jouer`,
  rowEmpty: 'Une rangée est vide',
  losses: {
    resigned: (name: string): string => `${name} abandonne`,
    timedOut: (name: string): string => `Temps écoulé pour ${name}`,
  },
  standings: { resigned: 'Abandon', timedOut: 'Temps écoulé' },
  pit: (pit: number): string => `Trou ${pit}`,
  pitOf: (name: string, pit: number): string => `Trou ${pit} (${name})`,
  storeOf: (name: string): string => `Grenier (${name})`,
  holds: (well: string, count: number): string => `${well}\u00a0: ${stones(count)}`,
  clockOf: (name: string): string => `Temps restant pour ${name}`,
  resign: (name: string): string => `Abandon\u00a0: ${name}`,
  resignHelp: (winner: string): string => `${winner} gagne`,
  played: (name: string, pit: number): string => `${name} joue le trou ${pit}`,
  captured: (count: number): string => `capture ${stones(count)}`,
  movesAgain: 'et rejoue',
  tags: {
    extra: 'Rejoue',
    capture: (count: number): string => `Capture ${count}`,
    stored: (count: number): string => `+${count} grenier`,
  },
  race: 'Les deux greniers, coup par coup',
  bigCapture: (name: string, count: number): string =>
    `${name} a capturé ${stones(count)} en un coup`,
  longRun: (name: string, count: number): string => `${name} a joué ${moves(count)} de suite`,
  refusals: { notPlayable: 'Ce trou ne peut pas être joué maintenant.' },
};

export const boardText: typeof english.boardText = {
  scores: 'Scores',
  now: (event: string): string => `Actuellement\u00a0: ${event}`,
  remove: 'Retirer de la feuille',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: '# coup suivant sera rayé',
      other: '# coups suivants seront rayés',
    }),
  resultTitles: {
    reopens: 'Cela annule le résultat',
    changes: 'Cela change le résultat',
    stands: 'Le résultat saisi est maintenu',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `Après ce changement, personne n’a gagné et «\u00a0${was}\u00a0» ne tient plus.`,
    changes: (was: string, byPlay: string): string =>
      `«\u00a0${was}\u00a0» devient «\u00a0${byPlay}\u00a0».`,
    stands: (was: string, byPlay: string): string =>
      `Après ce changement, la feuille donne «\u00a0${byPlay}\u00a0», mais «\u00a0${was}\u00a0» est maintenu. Utilisez «\u00a0Modifier le résultat\u00a0» pour le changer.`,
  },
  change: 'Modifier',
  keepResult: 'Modifier et garder le résultat',
  keepResultHelp: 'La feuille est corrigée. Les places et les scores finaux restent.',
  reopen: 'Modifier et rouvrir la partie',
  reopenHelp: 'Inachevée, elle ne compte pour personne tant qu’elle n’est pas terminée.',
  strikeHelp: 'Ce changement rend la suite impossible. «\u00a0Défaire\u00a0» la rétablit.',
  strikeConfirm: 'Modifier et rayer',
};

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating:
    'Ajoutez un joueur pour affronter l’ordinateur, ou deux pour jouer ensemble sur cet appareil.',
  level: 'Niveau de l’ordinateur',
  levelHelp: {
    easy: 'L’ordinateur est souvent distrait',
    medium: 'Il prévoit quelques coups',
    hard: 'Il calcule aussi loin que possible en une seconde',
  },
  computerStarts: 'L’ordinateur commence',
  bothStores: 'Semer dans les deux greniers',
  bothStoresHelp: 'Sinon, on saute le grenier adverse.',
  clock: 'Pendule',
  clockHelp: 'Qui épuise son temps perd.',
  numbers: { minutes: 'Minutes par joueur', increment: 'Secondes en plus par coup' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'Sans pendule',
  outOfRange: (what: string, least: number, most: number): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${least} à ${most}.`,
};

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'Comment jouer au Köçürme',
  intro:
    'Chaque joueur a six trous de quatre pierres et un grenier. Sur ces images, vous avez la rangée du bas et le grenier de droite. Le grenier le plus rempli gagne\u00a0; à 24 partout, la partie est nulle.',
  becomes: 'devient',
  before: (lesson: string): string => `${lesson}\u00a0: le plateau avant le coup`,
  after: (lesson: string): string => `${lesson}\u00a0: le plateau après le coup`,
  lessons: {
    sowing: {
      heading: 'Semer',
      text: 'Jouez l’un de vos trous. Une pierre y reste, et les autres sont semées une à une dans les cases suivantes, dans le sens antihoraire, en sautant le grenier adverse. Une pierre seule avance d’une case.',
    },
    extra: {
      heading: 'Rejouer',
      text: 'Si la dernière pierre tombe dans votre grenier, vous rejouez.',
    },
    even: {
      heading: 'Capturer un trou pair',
      text: 'Si la dernière pierre porte un trou adverse à un nombre pair, vous en capturez tout le contenu.',
    },
    empty: {
      heading: 'Capturer en face',
      text: 'Si la dernière pierre tombe dans l’un de vos trous vides, face à des pierres, vous la capturez avec elles.',
    },
    end: {
      heading: 'La fin',
      text: 'La partie s’arrête quand une rangée est vide. Son propriétaire prend toutes les pierres restantes.',
    },
  },
};
