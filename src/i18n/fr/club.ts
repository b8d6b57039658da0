import { BACKUP_DUE, type Bounds, RATING_BOUNDS } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/club.ts';
import { formatNumber, plural } from '../format.ts';

const DEMO_ANIMALS = [
  'Loutre',
  'Lynx',
  'Héron',
  'Blaireau',
  'Renard',
  'Élan',
  'Macareux',
  'Roitelet',
  'Hermine',
  'Crapaud',
];

export const clubText: typeof english.clubText = {
  title: 'Club',
  sections: {
    rankings: 'Classement',
    seasons: 'Saisons',
    players: 'Joueurs',
    results: 'Résultats',
    activity: 'Activité',
    analytics: 'Stats',
  },
  record: 'Saisir un résultat',
  night: 'Soirée club',
  game: 'Jeu',
  back: 'Retour au club',
  loading: (percent: string): string => `Lecture des parties du club… ${percent}`,
  incomplete: {
    newer:
      'Certaines données viennent d’une version plus récente de Fifty et sont ignorées jusqu’à la mise à jour.',
    unavailable:
      'Le stockage du navigateur ne répond pas\u00a0: il peut manquer des parties. Essayez de recharger.',
  },
  empty: 'Votre club commence par une partie',
  emptyHelp:
    'Chaque partie terminée compte pour le classement, les cotes et les duos, le tout sur cet appareil.',
  play: 'Jouer une partie',
  tryDemo: 'Essayer un club de démo',
  addingDemo: 'Création de la démo…',
  demoNames: DEMO_ANIMALS.map((animal) => `Démo ${animal}`),
  demoNotice: 'Club de démo\u00a0: les joueurs «\u00a0Démo\u00a0» et leurs parties sont fictifs.',
  removeDemo: 'Retirer la démo',
  demoFailed: 'Le stockage est plein ou en panne\u00a0: rien n’a été modifié.',
  backupDue: (count: number): string =>
    plural(count, {
      one: '# résultat n’est pas encore sauvegardé.',
      other: '# résultats ne sont pas encore sauvegardés.',
    }),
  later: 'Plus tard',
  forgotten: (count: number): string =>
    plural(count, {
      one: '# partie est inachevée et ne compte pas encore.',
      other: '# parties sont inachevées et ne comptent pas encore.',
    }),
  openForgotten: 'Ouvrir',
  search: 'Rechercher',
  nobodyFound: 'Personne ne correspond',
  nobodyFoundHelp: 'Essayez une autre orthographe, ou changez les filtres.',
  noGames: (game: string): string => `${game}\u00a0: aucune partie terminée pour l’instant`,
  noGamesHelp: 'Jouez-en une jusqu’au bout, ou saisissez un résultat.',
  noRatedGames: 'Aucune partie classée pour l’instant.',
  unknownPlayer: 'Joueur inconnu',
  side: (names: readonly string[]): string => names.join(' & '),
  games: (count: number): string => plural(count, { one: '# partie', other: '# parties' }),
  statuses: { active: 'Actif', archived: 'Archivé', deleted: 'Supprimé' },
  standings: {
    unrated: 'Amicale',
    forfeited: 'Forfait',
    abandoned: 'Abandon',
    void: 'Invalidée',
  },
  columns: {
    rank: 'Rang',
    name: 'Nom',
    elo: 'Elo',
    wins: 'Vict.',
    winRate: '% vict.',
    games: 'Parties',
    trend: 'Forme',
    change: 'Évol. Elo',
    lastPlayed: 'Dern. partie',
    date: 'Date',
  },
  nameProblems: {
    empty: 'Saisissez d’abord un nom.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'Ce nom existe déjà au club.',
  },
  ratingChanges: 'Évolution des cotes',
};

export const rankingsText: typeof english.rankingsText = {
  period: 'Période',
  periods: {
    all: 'Tout',
    month: '30 derniers jours',
    quarter: '90 derniers jours',
    year: 'Cette année',
    lastYear: 'L’an dernier',
    custom: 'Par dates',
  },
  from: 'Du',
  to: 'Au',
  backwards: 'Le début est après la fin\u00a0: cette période ne contient aucune partie.',
  minGames: 'Minimum de parties',
  atLeast: (count: number): string => plural(count, { one: '#+ partie', other: '#+ parties' }),
  rankedBy: (column: string): string => `Critère du classement\u00a0: ${column}.`,
  unranked: 'Il faut une partie classée pour avoir un rang.',
  inPeriod: 'L’Elo est celui de la fin de la période.',
  filters: 'Filtres\u00a0:',
  order: 'Ordre',
  by: (column: string): string => `Tri\u00a0: ${column}`,
};

export const namesText: typeof english.namesText = {
  who: (name: string): string => `Qui est «\u00a0${name}\u00a0»\u00a0?`,
  takenAs: (typed: string, name: string): string => `«\u00a0${typed}\u00a0» désigne ${name}.`,
  somebodyNew: 'Une nouvelle personne',
  somebodyElse: 'Quelqu’un d’autre',
  formerly: (names: string): string => `Auparavant ${names}`,
  lastPlayed: (date: string, others: string): string =>
    `Dernière partie le ${date}, avec ${others}`,
  joined: (date: string): string => `Ajout le ${date}\u00a0; aucune partie`,
  nowCalled: (typed: string, names: string): string =>
    `«\u00a0${typed}\u00a0» figure déjà au club, sous le nom ${names}.`,
  addAnother: 'Ajouter une autre personne de ce nom',
  shareName: 'Ce sont deux personnes',
};

const players = (count: number): string => plural(count, { one: '# joueur', other: '# joueurs' });

export const playersText: typeof english.playersText = {
  add: 'Ajouter',
  name: 'Nom',
  added: (name: string): string => `${name} a rejoint le club.`,
  nobodyYet:
    'Ajoutez des joueurs ici, ou jouez\u00a0: quiconque dispute une partie rejoint le club.',
  show: 'Afficher',
  everybody: 'Tous',
  select: 'Sélection',
  selectOne: (name: string): string => `Sélectionner ${name}`,
  selected: (count: number): string =>
    plural(count, { one: '# sélectionné', other: '# sélectionnés' }),
  selectAll: 'Tout cocher',
  clear: 'Décocher',
  manage: 'Gérer',
  manageOne: (name: string): string => `Gérer ${name}`,
  players,
  save: 'Enregistrer',
  rename: 'Renommer',
  renameHelp: 'Le nom change dans toutes les parties.',
  renameOne: (name: string): string => `Renommer ${name}`,
  nameTaken: 'Ce nom existe déjà au club. Si c’est la même personne, fusionnez les profils.',
  archive: 'Archiver',
  archiveHelp: 'Hors des classements et des soirées club. Les parties comptent toujours.',
  archived: (count: number): string =>
    plural(count, { one: '# profil archivé.', other: '# profils archivés.' }),
  reinstate: 'Réactiver',
  reinstateHelp: 'De retour dans les classements et les soirées club.',
  seed: 'Fixer la cote de départ',
  seedHelp: 'Toutes les cotes sont alors recalculées.',
  seedLabel: 'Cote de départ',
  seedFor: (who: string, start: number): string =>
    `Pour ${who}. Laissez vide pour garder celle du club (${start}).`,
  badSeed: `Une cote est un entier de ${RATING_BOUNDS.min} à ${RATING_BOUNDS.max}.`,
  seeded: 'La cote de départ est fixée.',
  merge: 'Fusionner',
  mergeHelp: 'Pour une personne inscrite sous deux noms.',
  mergeOne: (name: string): string => `Fusionner ${name}`,
  mergeInto: 'Avec',
  choose: 'Choisir un profil',
  mergeEffect: (name: string): string =>
    `Le profil choisi garde son nom et reprend les parties jouées par ${name}. Vous pourrez les séparer.`,
  mergeProblems: {
    samePlayer: 'Choisissez le profil avec lequel fusionner.',
    demo: 'Un profil de démo ne peut pas fusionner avec un vrai.',
  },
  met: (a: string, b: string, date: string): string =>
    `${a} et ${b} ont joué dans la même partie (${date})\u00a0: ce n’est donc pas la même personne. Si ce résultat est faux, modifiez-le d’abord.`,
  merged: (name: string, into: string): string => `Profils fusionnés\u00a0: ${name} → ${into}.`,
  separate: (name: string): string => `Séparer ${name}`,
  separateHelp: 'Défait cette fusion.',
  delete: 'Supprimer',
  deleteHelp: 'Ses adversaires gardent leurs parties et leur cote.',
  deleteOne: (name: string): string => `Supprimer ${name}\u00a0?`,
  deleteEffect:
    'Cette personne quitte le club et son nom se libère. Ses parties restent telles quelles\u00a0: l’historique et la cote des autres ne changent pas. Vous pourrez rétablir son profil avec le filtre «\u00a0Supprimé\u00a0».',
  restore: 'Rétablir',
  restoreHelp: 'Avec toutes ses parties.',
  look: 'Couleur et image',
  lookHelp: 'Sa couleur, et un émoji ou une photo.',
};

export const profileText: typeof english.profileText = {
  missing: 'Profil introuvable',
  missingHelp: 'Ce profil n’existe pas dans le club de cet appareil.',
  since: (date: string): string => `Membre depuis le ${date}`,
  manage: 'Gérer',
  overLast: (count: number): string =>
    plural(count, {
      one: 'à la dernière partie classée',
      other: 'sur les # dernières parties classées',
    }),
  wins: (count: number): string => plural(count, { one: '# victoire', other: '# victoires' }),
  ofThemRated: (count: number): string => plural(count, { one: '# classée', other: '# classées' }),
  outOf: (count: number): string => `sur ${formatNumber(count)}`,
  rating: 'Cote',
  chart: (from: string, to: string, games: string): string => `Elo de ${from} à ${to} en ${games}`,
  history: 'Cote après chaque partie',
  figures: (game: string): string => `Statistiques ${game}`,
  figuresHelp: 'D’après les parties terminées saisies coup par coup.',
  partners: 'Partenaires',
  partner: 'Partenaire',
  noPartners: 'Les partenaires apparaissent après une partie en équipes.',
  rivals: 'Face-à-face',
  opponent: 'Adversaire',
  ahead: 'Devant',
  level: 'Nul',
  behind: 'Derrière',
  recent: 'Parties récentes',
  won: 'Victoire',
  drew: 'Égalité',
  lost: 'Défaite',
  placed: (place: number, sides: number): string =>
    `${place}${place === 1 ? 're' : 'e'} place sur ${sides}`,
  played: 'Partie jouée',
  withPartners: (result: string, partners: string): string => `${result} avec ${partners}`,
};

const ordinal = (place: number): string => `${place}${place === 1 ? 're' : 'e'}`;

export const resultText: typeof english.resultText = {
  none: (game: string): string => `${game}\u00a0: aucun résultat pour l’instant`,
  edit: 'Modifier le résultat',
  editOne: (result: string): string => `Modifier ${result}`,
  side: (side: number): string => `Équipe ${side}`,
  player: (number: number): string => `Joueur ${number}`,
  seat: (side: string, seat: number): string => `${side}, joueur ${seat}`,
  scoreOf: (side: string): string => `Score pour ${side}`,
  placeOf: (side: string): string => `Place pour ${side}`,
  place: (place: number): string => `${place}.`,
  placed: (place: number): string => `${ordinal(place)} place`,
  counts: { sides: 'Joueurs ou équipes', players: 'Joueurs par équipe', sets: 'Manches' },
  fewer: (what: string): string => `Moins de ${what.toLowerCase()}`,
  more: (what: string): string => `Plus de ${what.toLowerCase()}`,
  byHand: 'Fixer les places à la main',
  date: 'Date',
  time: 'Heure',
  newPlayers: (names: string): string => `Nouveau au club\u00a0: ${names}`,
  save: 'Enregistrer',
  saved: 'Résultat enregistré.',
  unchanged: 'Rien n’a été modifié.',
  delete: 'Supprimer le résultat',
  deleted: 'Résultat supprimé. Vous pouvez le rétablir dans Activité.',
  played: 'Cette partie a été saisie coup par coup. Un score modifié ici l’emporte sur les coups.',
  correctMove: 'Corriger un coup',
  unfinished: 'Cette partie n’a pas encore de résultat',
  unfinishedHelp: 'Terminez-la d’abord, ou abandonnez-la.',
  badScore: (max: number): string => `Chaque score doit être un entier de 0 à ${max}.`,
  tooMuch: (most: number): string => `La somme des scores ne peut pas dépasser ${most}.`,
  problems: {
    empty: 'Il manque un nom.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'La même personne figure deux fois dans ce résultat.',
    tie: 'Pas d’égalité possible avec ces scores. Vérifiez-les, ou fixez les places à la main.',
    badDate: 'Indiquez une date et une heure, à partir de 1970.',
    future: 'Cette date est dans le futur.',
    futureTime: 'Cette heure n’est pas encore passée aujourd’hui.',
    skippedTime: 'Cette heure n’a pas existé ce jour-là, à cause du changement d’heure.',
    samePerson: 'Depuis une fusion, deux de ces noms désignent la même personne.',
    impossible: 'Ce jeu ne peut pas se jouer avec ces joueurs ou ces équipes.',
    changedElsewhere:
      'Ce résultat a changé entre-temps dans un autre onglet. Rechargez pour modifier sa version actuelle.',
  },
  anyGame: 'Tous les jeux',
};

export const activityText: typeof english.activityText = {
  result: (game: string, note?: string): string => `Résultat ${game}${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Résultat modifié',
    reopened: 'Partie rouverte',
    deleted: 'Résultat supprimé',
    restored: 'Résultat rétabli',
  },
  aspects: { places: 'places', players: 'joueurs', date: 'date', rated: 'partie classée ou non' },
  scoreChange: (before: string, after: string): string => `scores ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}\u00a0: ${what}`,
  player: {
    created: (name: string): string => `${name} a rejoint le club`,
    archived: (name: string): string => `Profil archivé\u00a0: ${name}`,
    reinstated: (name: string): string => `Profil réactivé\u00a0: ${name}`,
    deleted: (name: string): string => `Profil supprimé\u00a0: ${name}`,
    restored: (name: string): string => `Profil rétabli\u00a0: ${name}`,
    separated: (name: string): string => `${name} a de nouveau son propre profil`,
  },
  renamed: (name: string, to: string): string => `${name} s’appelle désormais ${to}`,
  merged: (name: string, into: string): string => `Profils fusionnés\u00a0: ${name} → ${into}`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${game}\u00a0: ${name} débute à ${rating ?? 'la cote de départ du club'}`,
  named: (name: string): string =>
    name ? `Le club s’appelle désormais ${name}` : 'Le nom du club a été retiré',
  startSet: (rating: number): string => `Cote de départ fixée à ${rating}`,
  kSet: (k: number): string => `Facteur K fixé à ${k}`,
  tournamentDefaultsSet: 'Réglages par défaut des tournois modifiés',
  partnershipsSet: (tracked: boolean): string =>
    `Suivi des duos ${tracked ? 'activé' : 'désactivé'}`,
  imported: (file: string): string => `Import de ${file}`,
  importUndone: (file: string): string => `Import de ${file}, annulé depuis`,
};

export const analyticsText: typeof english.analyticsText = {
  print: 'Imprimer le bilan',
  report: (date: string): string => `Bilan du club, ${date}`,
  distribution: 'Répartition des cotes',
  distributionChart: 'Nombre de joueurs par tranche de cotes',
  distributionHelp:
    'Nombre de joueurs actifs par tranche. Chaque barre indique la cote où commence sa tranche.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Joueurs',
  heatmap: 'Parties par jour',
  heatmapChart: (games: string, from: string, to: string): string => `${games} du ${from} au ${to}`,
  onDay: (date: string, games: string): string => `${date}\u00a0: ${games}`,
  network: 'Duos',
  networkChart: 'Qui a joué avec qui',
  networkHelp:
    'Plus le trait est épais, plus le duo a joué. En pointillé, il gagne moins d’une fois sur deux.',
  strongest: (count: number): string =>
    `Seuls figurent les ${formatNumber(count)} joueurs aux partenaires les plus réguliers.`,
  pairsPrinted: (count: number, of: number): string =>
    `Seuls figurent les ${count} duos les plus réguliers sur ${of}.`,
  noPairs: 'Les duos apparaissent après une partie en équipes.',
  pair: 'Duo',
};

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'Club',
  name: 'Nom du club',
  start: 'Cote de départ',
  k: 'Variation maximale (K)',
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
      help: `Dans le club, après ${BACKUP_DUE.results} résultats ou ${BACKUP_DUE.days} jours sans sauvegarde. À l’entraînement, après ${BACKUP_DUE.days} jours.`,
    },
    'remind-unfinished': {
      label: 'Rappel de partie inachevée',
      help: 'Dans le club, quand une partie attend depuis un jour.',
    },
  },
};
