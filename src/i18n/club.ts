import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

const DEMO_ANIMALS = [
  'Otter',
  'Lynx',
  'Heron',
  'Badger',
  'Fox',
  'Moose',
  'Puffin',
  'Wren',
  'Stoat',
  'Toad',
];

/** What the club's screens have in common. */
export const clubText = dictionary('clubText', {
  title: 'Club',
  sections: {
    rankings: 'Rankings',
    players: 'Players',
    results: 'Results',
    activity: 'Activity',
    analytics: 'Analytics',
  },
  record: 'Record a result',
  night: 'Club night',
  game: 'Game',
  back: 'Back to the club',
  loading: (percent: string): string => `Reading the club’s games… ${percent}`,
  gaps: {
    newer: 'Some records are from a newer version of Fifty, and are left out until you update.',
    unavailable: 'Storage is not answering, so games may be missing from these figures.',
  },
  empty: 'Your club starts with a game',
  emptyHelp:
    'Every finished game counts towards rankings, ratings and partnerships, all on this device.',
  play: 'Play a game',
  tryDemo: 'Try a demo club',
  addingDemo: 'Making the demo…',
  demoNames: DEMO_ANIMALS.map((animal) => `Demo ${animal}`),
  demoNotice: 'Demo club: the “Demo” players and their games are made up.',
  removeDemo: 'Remove demo',
  demoFailed: 'Storage is full or not working, so nothing was changed.',
  backupDue: (count: number): string =>
    plural(count, {
      one: '# result is in no backup yet.',
      other: '# results are in no backup yet.',
    }),
  later: 'Later',
  forgotten: (count: number): string =>
    plural(count, {
      one: '# game was left unfinished, and counts nowhere yet.',
      other: '# games were left unfinished, and count nowhere yet.',
    }),
  openForgotten: 'Open',
  search: 'Search',
  nobodyFound: 'Nobody found',
  nobodyFoundHelp: 'Try another spelling, or change the filters.',
  noGames: (game: string): string => `No finished ${game} games yet`,
  noGamesHelp: 'Play one to the end, or record a result.',
  noRatedGames: 'No rated games yet.',
  unknownPlayer: 'Unknown player',
  side: (names: readonly string[]): string => names.join(' & '),
  games: (count: number): string => plural(count, { one: '# game', other: '# games' }),
  statuses: { active: 'Active', archived: 'Archived', deleted: 'Deleted' },
  standings: {
    unrated: 'Unrated',
    forfeited: 'Forfeit',
    abandoned: 'Abandoned',
    void: 'Void',
  },
  columns: {
    rank: 'Rank',
    name: 'Name',
    elo: 'Elo',
    winRate: 'Win rate',
    games: 'Games',
    trend: 'Trend',
    change: 'Elo change',
    lastPlayed: 'Last played',
    date: 'Date',
  },
  nameProblems: {
    empty: 'Type a name first.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'The club has a player of that name already.',
  },
  ratingChanges: 'Rating changes',
});

export const rankingsText = dictionary('rankingsText', {
  period: 'Period',
  periods: {
    all: 'All time',
    month: 'Last 30 days',
    quarter: 'Last 90 days',
    year: 'This year',
    lastYear: 'Last year',
    custom: 'By date',
  },
  from: 'From',
  to: 'To',
  backwards: '“From” is after “To”, so no games are in that period.',
  minGames: 'Minimum games',
  atLeast: (count: number): string => `${count}+ games`,
  rankedBy: (column: string): string => `Ranked by ${column}.`,
  unranked: 'A rank takes one rated game.',
  inPeriod: 'Elo is as it stood at the end of the period.',
});
