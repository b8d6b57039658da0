import type * as english from '../en/seasons.ts';
import { plural } from '../format.ts';

export const seasonText: typeof english.seasonText = {
  season: 'Saison',
  all: 'Toutes les saisons',
  add: 'Nouvelle saison',
  create: 'Créer',
  edit: 'Modifier la saison',
  empty: 'Pas encore de saison',
  emptyHelp:
    'Une saison cumule les tournois ou les parties entre deux dates, et désigne un champion.',
  missing: 'Cette saison est introuvable',
  missingHelp: 'Elle a peut-être été supprimée, ou appartient à un autre club.',
  current: 'En cours et à venir',
  pastChampions: 'Palmarès',
  phases: {
    upcoming: 'À venir',
    running: 'En cours',
    waiting: 'Tournoi en attente',
    over: 'Terminée',
  },
  waitingHelp:
    'Un tournoi n’est pas terminé. Le titre sera attribué quand il sera terminé ou écarté.',
  champions: (count: number): string => plural(count, { one: 'Champion', other: 'Champions' }),
  championOf: (season: string): string => `Champion\u00a0: ${season}`,
  wonBy: (names: string, season: string): string => `${season}\u00a0: victoire de ${names}`,
  leading: (names: string): string => `En tête\u00a0: ${names}`,
  noChampion: 'Pas de champion',
  points: (points: number): string => plural(points, { one: '# point', other: '# points' }),
  yours: 'Votre saison',
  table: 'Classement de la saison',
  columns: {
    points: 'Points',
    events: 'Tournois',
    places: 'Places',
    draws: 'Nuls',
    losses: 'Défaites',
  },
  noRows: 'Personne n’a encore de points',
  noRowsHelp: {
    events: 'Chaque tournoi de ce jeu entre ces dates rapporte des points une fois terminé.',
    matches: 'Chaque partie terminée entre ces dates rapporte des points.',
  },
  placePoints: (places: string, others: number): string =>
    `Points par place\u00a0: ${places}, puis ${others} pour la participation.`,
  bestCount: (count: number): string =>
    `Meilleurs résultats retenus\u00a0: ${count}. Les autres sont entre parenthèses.`,
  matchPoints: (win: number, draw: number, loss: number): string =>
    `Une victoire vaut ${win}, un nul ${draw} et une défaite ${loss}.`,
  ties: {
    events:
      'Les égalités se départagent au nombre de premières places, puis de deuxièmes, et ainsi de suite.',
    matches: 'Les égalités se départagent aux victoires, puis au plus petit nombre de parties.',
  },
  counts: (event: string): string => `Compter ${event}`,
  countsHelp: 'Décochez un tournoi pour l’écarter du classement.',
  leftOut: 'Écarté',
  notYet: 'Comptera une fois terminé',
  rankings: 'Elo de la saison',
  share: 'Partager',
  print: 'Imprimer',
  export: 'Enregistrer en CSV',
  from: 'Premier jour',
  to: 'Dernier jour',
  source: 'Base du classement',
  sources: {
    events: 'Places en tournoi',
    matches: 'Parties gagnées',
  },
  sourceHelp: {
    events: 'Tournois, championnats et soirées du club rapportent des points selon la place.',
    matches: 'Chaque partie compte, en tournoi ou non.',
  },
  more: 'Points et fuseau horaire',
  places: 'Points par place, à partir de la première',
  numbers: {
    takingPart: 'Points de participation',
    best: 'Meilleurs résultats retenus',
    win: 'Points par victoire',
    draw: 'Points par nul',
    loss: 'Points par défaite',
  },
  allResults: 'tous',
  zone: 'Fuseau horaire',
  zoneHelp: 'La saison commence et finit à minuit dans ce fuseau, sur tous les téléphones.',
  problems: {
    badName: (most: number): string => `Un nom peut compter jusqu’à ${most} caractères.`,
    badDate: (): string => `Indiquez le premier et le dernier jour, en 1970 ou après.`,
    backwards: (): string => `Le dernier jour précède le premier.`,
    badPlaces: (most: number, places: number): string =>
      `Saisissez des entiers de 0 à ${most}, pour ${places} places au plus, par exemple 10, 6, 4.`,
    badPoints: (most: number): string => `Les points sont des entiers de 0 à ${most}.`,
    badBest: (most: number): string =>
      `De 1 à ${most} résultats peuvent compter. Laissez vide pour les retenir tous.`,
    rising: (): string => `Un moins bon résultat ne peut pas rapporter plus de points.`,
  },
  remove: 'Supprimer la saison',
  deleted: 'Saisons supprimées',
  deletedHelp: 'Ses parties et ses tournois sont conservés.',
  changes: {
    seasonAdded: (name: string): string => `Saison ajoutée\u00a0: ${name}`,
    seasonAmended: (name: string): string => `Saison modifiée\u00a0: ${name}`,
    seasonEventSet: (name: string): string => `Tournois retenus modifiés\u00a0: ${name}`,
    seasonDeleted: (name: string): string => `Saison supprimée\u00a0: ${name}`,
    seasonRestored: (name: string): string => `Saison restaurée\u00a0: ${name}`,
  },
  noGames: (season: string): string => `Aucune partie\u00a0: ${season}`,
  noGamesHelp: 'Choisissez une autre saison, ou toute la période.',
};
