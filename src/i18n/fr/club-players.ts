import { RATING_BOUNDS } from '../../domain/club/limits.ts';
import type * as english from '../club-players.ts';
import { plural } from '../format.ts';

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
};
