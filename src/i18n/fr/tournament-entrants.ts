import type * as english from '../tournament-entrants.ts';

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
