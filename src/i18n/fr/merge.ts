import { plural } from '../format.ts';
import type * as english from '../merge.ts';

export const mergeText: typeof english.mergeText = {
  whoIsWho: 'Qui est qui ?',
  whoIsWhoHelp:
    'Ces joueurs sont peut-être les vôtres. Fifty le demande une fois, et s’en souvient.',
  samePerson: 'Même personne',
  sameAs: (name) => `Même personne que ${name}`,
  yours: (name, games) =>
    `Chez vous : ${name}, ${plural(games, { one: '# partie', other: '# parties' })}`,
  somebodyElse: 'Quelqu’un d’autre',
  carryOn: 'Continuer',
  duplicates: 'Une partie ou deux ?',
  duplicatesHelp:
    'Un tableur a peut-être apporté ces parties sur les deux appareils. Si une partie a deux résultats, le choix se fait dans l’historique.',
  here: 'Ici',
  arriving: 'Reçue',
  moreAlike: (count) =>
    `Et ${plural(count, { one: '# autre partie', other: '# autres parties' })} avec le même jour, les mêmes joueurs et le même résultat.`,
  oneGame: 'Une partie',
  twoGames: 'Deux parties',
  restoreTitle: 'Restaurer cette sauvegarde ?',
  willRestore: (counts) => `La restauration vous donne : ${counts}.`,
  alsoNew: (players, tournaments) =>
    `Nouveau ici : ${plural(players, { one: '# joueur', other: '# joueurs' })}, ${plural(tournaments, { one: '# tournoi', other: '# tournois' })}.`,
  bad: {
    damaged: (records) => `Endommagé dans cette sauvegarde : ${records}.`,
    newer: (records) => `Demande une version plus récente de Fifty : ${records}.`,
  },
  badHelp: 'Le reste peut être restauré. Ce qui est illisible est mis de côté, tel quel.',
  more: (count) => `${count} de plus`,
  restore: 'Restaurer',
  restoreRest: 'Restaurer le reste',
  versions: 'Deux versions d’une partie',
  versionsHelp:
    'Cette partie a été poursuivie à plusieurs endroits. Une version compte, et les autres sont conservées.',
  countsNow: 'Compte actuellement',
  otherVersion: 'Autre version',
  firstDifference: (move) => `La première différence est à la saisie ${move}.`,
  sameMoves: 'Les saisies sont les mêmes. Le résultat ou les détails diffèrent.',
  endsHere: 'Rien de plus n’a été saisi.',
  noMoves: 'Un résultat sans le détail des coups.',
  unrated: 'Non classée',
  useVersion: 'Utiliser cette version',
  chosen: 'Cette version compte désormais.',
};
