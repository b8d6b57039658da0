import type * as english from '../en/guests.ts';

export const guestText: typeof english.guestText = {
  guest: 'Invité',
  guests: 'Invités',
  help: 'Les invités jouent sans figurer au classement. S’ils adhèrent, leurs parties les suivent.',
  nobodyYet:
    'Pas encore d’invités. Ajoutez-en un ci-dessus, ou cochez un nouveau nom comme invité en le saisissant.',
  add: 'Ajouter un invité',
  whoIsGuest: 'Y a-t-il des invités parmi les nouveaux noms\u00a0?',
  known: (name) => `${name} figure déjà parmi les invités.`,
  asGuest: (name) => `Invité\u00a0: ${name}`,
  all: 'Tous sont invités',
  newAreGuests:
    'Les nouveaux noms sont des invités, jusqu’à ce qu’un organisateur en fasse des membres.',
  see: (count) => `Invités\u00a0: ${count}`,
  makeMember: 'Passer en membre',
  makeMemberHelp: 'Entre au classement et dans l’annuaire, avec toutes ses parties',
  makeGuest: 'Passer en invité',
  makeGuestHelp: 'Quitte le classement et l’annuaire. Aucune cote ne change.',
  unranked: 'Un invité n’a pas de rang, et sa cote n’est pas affichée.',
  came: (name) => `Nouvel invité\u00a0: ${name}`,
  madeMember: (name) => `${name} est désormais membre`,
  madeGuest: (name) => `${name} a désormais le statut d’invité`,
};
