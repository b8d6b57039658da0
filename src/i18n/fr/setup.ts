import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../setup.ts';

export const setupText: typeof english.setupText = {
  title: 'Préparer la partie',
  game: 'Jeu',
  done: 'Terminé',
  unrated: 'amicale',
  noSuchGame: 'Ce lien désigne un jeu absent de cette version.',
  noSuchRules: 'Ce lien désigne des règles absentes de cette version.',
  against: ' contre ',
  playInTeams: 'Jouer en équipes',
  teamsHelp: `De 1 à ${LIMITS.playersPerSide} joueurs chacune. Composez-les sous la liste des joueurs.`,
  teams: 'Équipes',
  team: (number: number): string => `Équipe ${number}`,
  teamOf: (player: string): string => `Équipe pour ${player}`,
  teamCount: 'Nombre d’équipes',
  teamsCounted: (count: number): string => plural(count, { one: '# équipe', other: '# équipes' }),
  draw: 'Tirer au sort',
  throws: (place: number): string => (place === 1 ? 'Commence' : `Joue en ${place}e`),
  emptyTeam: 'Encore personne',
  needTwoTeams: 'Placez des joueurs dans au moins deux équipes.',
  teamTooLarge: `Une équipe compte au plus ${LIMITS.playersPerSide} joueurs. Ajoutez une équipe, ou déplacez quelqu’un.`,
  tooManySides: `Au plus ${LIMITS.maxSides} joueurs en individuel. Retirez-en, ou jouez en équipes.`,
  discarded: 'Rien n’a été modifié\u00a0: fermeture sans «\u00a0Terminé\u00a0».',
  replaced: 'Les réglages précédents ont été remplacés.',
  dealtAgain: 'Les équipes ont été refaites.',
};
