import type * as english from '../tournament-list.ts';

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
