import type { Format, Seeding } from '../domain/club/tournament-defaults.ts';
import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

interface Range {
  min: number;
  max: number;
}

/** Creating a tournament, its settings, and the club's defaults. */
export const tournamentFormText = dictionary('tournamentFormText', {
  title: 'New tournament',
  create: 'Create',
  copyOf: (name: string): string => `${name} (copy)`,
  name: 'Name',
  namePlaceholder: 'Summer Open',
  nameProblems: {
    empty: 'Give the tournament a name.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'Another team has that name.',
  },
  format: 'Format',
  formatHelp: {
    roundRobin: 'Everybody meets everybody.',
    singleElimination: 'One loss and you are out.',
    doubleElimination: 'Out after two losses.',
    swiss: 'Nobody goes out, and equal scores meet. For many entrants and little time.',
    rotating: 'Two against two, with a new partner each round and a table of individuals.',
    groups: 'A round robin in each group, then a knockout for the best.',
  } satisfies Record<Format, string>,
  noPairs: (game: string): string => `${game} is not played in pairs, so partners cannot rotate.`,
  game: 'Game',
  rules: 'Rules',
  groupRules: 'Group rules',
  knockoutRules: 'Knockout rules',
  change: 'Change',
  done: 'Done',
  numbers: {
    rounds: 'Rounds',
    groups: 'Groups',
    advance: 'Advance from each group',
    courts: 'Courts',
  },
  enough: 'enough',
  outOfRange: (what: string, { min, max }: Range): string =>
    `“${what}” needs a whole number from ${min} to ${max}.`,
  rematchesAhead: (field: number): string =>
    `With ${field} entrants and this many rounds, some will have to meet twice.`,
  twice: 'Meet twice',
  thirdPlace: 'Third-place match',
  date: 'Date',
  badDate: 'Choose a date.',
  status: 'Status',
  statuses: { running: 'Start now', planned: 'Planned' },
  seeding: 'Seeding',
  seedings: {
    rating: 'By rating',
    hand: 'As listed',
    draw: 'Random draw',
  } satisfies Record<Seeding, string>,
  criteria: 'Order of the table',
  criteriaHelp: 'Each decides between those that the ones above leave level. The seed comes last.',
  moveUp: (item: string): string => `Move ${item} up`,

  entrants: 'Entrants',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? 'One player a line.'
      : `One a line${min > 1 ? `, ${min} players each` : ''}. A team is “Aino & Ben”, or with its own name “Owls: Aino, Ben”.`,
  listProblems: {
    empty: (): string => 'a name there has nothing that can be seen',
    tooLong: (): string => `a name can have at most ${LIMITS.nameLength} characters`,
    duplicate: (name: string): string => `${name} has entered already`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `“${text}” has to be ${min === max ? plural(min, { one: '# player', other: '# players, joined by &' }) : `${min} to ${max} players`}`,
  onLine: (line: number, problem: string): string => `Line ${line}: ${problem}.`,
  pick: 'Pick from the club',
  search: 'Search',
  pickAll: 'Everybody shown',
  teamSize: 'Players a team',
  teamsHelp: 'Teams are made in the order in which you tick.',
  drawTeams: 'Draw the teams at random',
  addPicked: 'Add',
  pickSomebody: 'Tick somebody first.',
  unevenTeams: (count: number, size: number): string =>
    `${plural(count, { one: '# player does', other: '# players do' })} not make whole teams of ${size}.`,

  settings: 'Tournament settings',
  save: 'Save',
  defaults: 'New tournaments',
  saveDefaults: 'Save these defaults',
  defaultsSaved: 'New tournaments will start from these.',
});
