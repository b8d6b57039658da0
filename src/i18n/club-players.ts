import { RATING_BOUNDS } from '../domain/club/limits.ts';
import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

const players = (count: number): string => plural(count, { one: '# player', other: '# players' });

export const playersText = dictionary('playersText', {
  add: 'Add player',
  name: 'Name',
  added: (name: string): string => `${name} is added.`,
  nobodyYet: 'Add players here, or just play: everybody in a game joins the club.',
  show: 'Show',
  everybody: 'Everybody',
  select: 'Select',
  selectOne: (name: string): string => `Select ${name}`,
  selected: (count: number): string => `${count} selected`,
  selectAll: 'Select all',
  clear: 'Clear',
  manage: 'Manage',
  manageOne: (name: string): string => `Manage ${name}`,
  players,
  save: 'Save',
  rename: 'Rename',
  renameHelp: 'The name changes in every game.',
  renameOne: (name: string): string => `Rename ${name}`,
  nameTaken: 'The club has a player of that name already. If they are one person, merge them.',
  archive: 'Archive',
  archiveHelp: 'Out of the rankings and club nights. The games still count.',
  archived: (count: number): string => `${players(count)} archived.`,
  reinstate: 'Make active',
  reinstateHelp: 'Back in the rankings and club nights.',
  seed: 'Set starting rating',
  seedHelp: 'Every rating is worked out again from it.',
  seedLabel: 'Starting rating',
  seedFor: (who: string, start: number): string =>
    `For ${who}. Leave it empty for the club’s ${start}.`,
  badSeed: `A rating is a whole number from ${RATING_BOUNDS.min} to ${RATING_BOUNDS.max}.`,
  seeded: 'The starting rating is set.',
  merge: 'Merge',
  mergeHelp: 'For one person who is here under two names.',
  mergeOne: (name: string): string => `Merge ${name}`,
  mergeInto: 'Into',
  choose: 'Choose a player',
  mergeEffect: (name: string): string =>
    `The player you choose keeps their name and takes over the games of ${name}. You can separate them again.`,
  mergeProblems: {
    samePlayer: 'Choose the player to merge into.',
    demo: 'A demo player cannot be merged with a real one.',
  },
  met: (a: string, b: string, date: string): string =>
    `${a} and ${b} played in the same game on ${date}, so they cannot be one person. If that result is wrong, edit it first.`,
  merged: (name: string, into: string): string => `${name} is merged into ${into}.`,
  separate: (name: string): string => `Separate ${name}`,
  separateHelp: 'Undoes that merge.',
  delete: 'Delete',
  deleteHelp: 'Their opponents keep their games and ratings.',
  deleteOne: (name: string): string => `Delete ${name}?`,
  deleteEffect:
    'They leave the club, and the name is free for somebody new. Their games stay as they were, so nobody else’s history or rating changes. You can bring them back from “Deleted”.',
  restore: 'Bring back',
  restoreHelp: 'With all their games.',
});
