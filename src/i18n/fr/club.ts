import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club.ts';
import { plural } from '../format.ts';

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
  gaps: {
    newer:
      'Certaines données viennent d’une version plus récente de Fifty et sont ignorées jusqu’à la mise à jour.',
    unavailable: 'Le stockage ne répond pas\u00a0: des parties peuvent manquer dans ces chiffres.',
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
      one: '# résultat n’est dans aucune sauvegarde.',
      other: '# résultats ne sont dans aucune sauvegarde.',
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
};
