import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club-results.ts';

const ordinal = (place: number): string => `${place}${place === 1 ? 're' : 'e'}`;

export const resultText: typeof english.resultText = {
  none: (game: string): string => `${game}\u00a0: aucun résultat pour l’instant`,
  edit: 'Modifier le résultat',
  editOne: (result: string): string => `Modifier ${result}`,
  side: (side: number): string => `Camp ${side}`,
  player: (number: number): string => `Joueur ${number}`,
  seat: (side: string, seat: number): string => `${side}, joueur ${seat}`,
  scoreOf: (side: string): string => `Score pour ${side}`,
  placeOf: (side: string): string => `Place pour ${side}`,
  place: (place: number): string => `${place}.`,
  placed: (place: number): string => `${ordinal(place)} place`,
  counts: { sides: 'Camps', players: 'Joueurs par camp', sets: 'Manches' },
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
    impossible: 'Ce jeu ne peut pas se jouer avec ces camps.',
    changedElsewhere:
      'Ce résultat a changé entre-temps dans un autre onglet. Rechargez pour modifier sa version actuelle.',
  },
};
