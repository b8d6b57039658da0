import { BACKUP_DUE, type Bounds, RATING_BOUNDS } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';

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
export const clubText = {
  title: 'Club',
  sections: {
    rankings: 'Rankings',
    seasons: 'Seasons',
    players: 'Players',
    results: 'Results',
    activity: 'Activity',
    analytics: 'Stats',
  },
  record: 'Record a result',
  night: 'Club night',
  game: 'Game',
  back: 'Back to the club',
  loading: (percent: string): string => `Reading the club’s games… ${percent}`,
  incomplete: {
    newer: 'Some data is from a newer version of Fifty, and is left out until you update.',
    unavailable:
      'The browser’s storage is not responding, so games may be missing here. Try reloading.',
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
      one: '# result is not backed up yet.',
      other: '# results are not backed up yet.',
    }),
  later: 'Later',
  forgotten: (count: number): string =>
    plural(count, {
      one: '# game was left unfinished, and does not count yet.',
      other: '# games were left unfinished, and do not count yet.',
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
    void: 'Cancelled',
  },
  columns: {
    rank: 'Rank',
    name: 'Name',
    elo: 'Elo',
    wins: 'Wins',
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
};

export const rankingsText = {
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
  unranked: 'Players get a rank after one rated game.',
  inPeriod: 'Ratings are as they were at the end of the period.',
  filters: 'Filters:',
  order: 'Order',
  by: (column: string): string => `By ${column}`,
};

/** Asking whom a typed name means. */
export const namesText = {
  who: (name: string): string => `Who is “${name}”?`,
  takenAs: (typed: string, name: string): string => `“${typed}” means ${name}.`,
  somebodyNew: 'Somebody new',
  somebodyElse: 'Somebody else',
  formerly: (names: string): string => `Formerly ${names}`,
  lastPlayed: (date: string, others: string): string => `Last played ${date}, with ${others}`,
  joined: (date: string): string => `Added ${date}; no games yet`,
  nowCalled: (typed: string, names: string): string =>
    `“${typed}” is in the club already, as ${names}.`,
  addAnother: 'Add somebody else of that name',
  shareName: 'They are two people',
};

const players = (count: number): string => plural(count, { one: '# player', other: '# players' });

export const playersText = {
  add: 'Add player',
  name: 'Name',
  added: (name: string): string => `${name} was added.`,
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
  archiveHelp: 'Hides them from rankings and club nights. Their games still count.',
  archived: (count: number): string => `${players(count)} archived.`,
  reinstate: 'Make active',
  reinstateHelp: 'Shows them in rankings and club nights again.',
  seed: 'Set starting rating',
  seedHelp: 'All ratings are then worked out again.',
  seedLabel: 'Starting rating',
  seedFor: (who: string, start: number): string =>
    `For ${who}. Leave it empty to use the club’s usual ${start}.`,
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
  merged: (name: string, into: string): string => `${name} was merged into ${into}.`,
  separate: (name: string): string => `Separate ${name}`,
  separateHelp: 'Undoes that merge.',
  delete: 'Delete',
  deleteHelp: 'Their opponents keep their games and ratings.',
  deleteOne: (name: string): string => `Delete ${name}?`,
  deleteEffect:
    'They leave the club, and the name is free for somebody new. Their games stay as they were, so nobody else’s history or rating changes. You can bring them back from “Deleted”.',
  restore: 'Bring back',
  restoreHelp: 'With all their games.',
  look: 'Colour and picture',
  lookHelp: 'Their colour, and an emoji or a photo.',
};

export const profileText = {
  missing: 'Player not found',
  missingHelp: 'This player is not in the club on this device.',
  since: (date: string): string => `Member since ${date}`,
  manage: 'Manage',
  overLast: (count: number): string =>
    plural(count, { one: 'in the last rated game', other: 'in the last # rated games' }),
  wins: (count: number): string => plural(count, { one: '# win', other: '# wins' }),
  ofThemRated: (count: number): string => plural(count, { other: '# rated' }),
  outOf: (count: number): string => `of ${count}`,
  rating: 'Rating',
  chart: (from: string, to: string, games: string): string =>
    `Elo from ${from} to ${to} over ${games}`,
  history: 'Rating after each game',
  figures: (game: string): string => `${game} stats`,
  figuresHelp: 'From finished games that were scored move by move.',
  partners: 'Partners',
  partner: 'Partner',
  noPartners: 'Partners appear after a game in teams.',
  rivals: 'Head-to-head',
  opponent: 'Opponent',
  ahead: 'Ahead',
  level: 'Level',
  behind: 'Behind',
  recent: 'Recent games',
  won: 'Won',
  drew: 'Drew',
  lost: 'Lost',
  placed: (place: number, sides: number): string => `Place ${place} of ${sides}`,
  played: 'Played',
  withPartners: (result: string, partners: string): string => `${result} with ${partners}`,
};

export const resultText = {
  none: (game: string): string => `No ${game} results yet`,
  edit: 'Edit result',
  editOne: (result: string): string => `Edit ${result}`,
  side: (side: number): string => `Team ${side}`,
  player: (number: number): string => `Player ${number}`,
  seat: (side: string, seat: number): string => `${side}, player ${seat}`,
  scoreOf: (side: string): string => `Score of ${side}`,
  placeOf: (side: string): string => `Place of ${side}`,
  place: (place: number): string => `${place}.`,
  placed: (place: number): string => `Place ${place}`,
  counts: { sides: 'Players or teams', players: 'Players per team', sets: 'Sets' },
  fewer: (what: string): string => `Fewer ${what.toLowerCase()}`,
  more: (what: string): string => `More ${what.toLowerCase()}`,
  byHand: 'Set the places by hand',
  date: 'Date',
  time: 'Time',
  newPlayers: (names: string): string => `New to the club: ${names}`,
  save: 'Save result',
  saved: 'Result saved.',
  unchanged: 'Nothing was changed.',
  delete: 'Delete result',
  deleted: 'Result deleted. You can bring it back under Activity.',
  played:
    'This game was scored move by move. A score that you change here counts instead of the moves.',
  correctMove: 'Correct a move',
  unfinished: 'This game has no result yet',
  unfinishedHelp: 'Finish it first, or abandon it.',
  badScore: (max: number): string => `Every score has to be a whole number from 0 to ${max}.`,
  tooMuch: (most: number): string => `The scores can add up to ${most} at most.`,
  problems: {
    empty: 'A player’s name is missing.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'The same player is in this result twice.',
    tie: 'This game cannot end level on those scores. Check them, or set the places by hand.',
    badDate: 'Give a date and a time, from 1970 on.',
    future: 'That date is in the future.',
    futureTime: 'That time is in the future.',
    skippedTime: 'There was no such time that day: the clocks went forward.',
    samePerson: 'Two of those names have been merged into one player.',
    impossible: 'This game cannot be played with those players or teams.',
    changedElsewhere:
      'This result was changed in another tab meanwhile. Reload to edit it as it is now.',
  },
  anyGame: 'Any game',
};

export const activityText = {
  result: (game: string, note?: string): string => `${game} result${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Result edited',
    reopened: 'Game opened again',
    deleted: 'Result deleted',
    restored: 'Result brought back',
  },
  aspects: { places: 'places', players: 'players', date: 'date', rated: 'whether it is rated' },
  scoreChange: (before: string, after: string): string => `scores ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}: ${what}`,
  player: {
    created: (name: string): string => `${name} joined`,
    archived: (name: string): string => `${name} was archived`,
    reinstated: (name: string): string => `${name} is active again`,
    deleted: (name: string): string => `${name} was deleted`,
    restored: (name: string): string => `${name} was brought back`,
    separated: (name: string): string => `${name} is a separate player again`,
  },
  renamed: (name: string, to: string): string => `${name} was renamed ${to}`,
  merged: (name: string, into: string): string => `${name} was merged into ${into}`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `Starting ${game} rating of ${name} set to ${rating ?? 'the club’s usual one'}`,
  named: (name: string): string =>
    name ? `The club was named ${name}` : 'The club’s name was removed',
  startSet: (rating: number): string => `Starting rating set to ${rating}`,
  kSet: (k: number): string => `Biggest rating change (K) set to ${k}`,
  tournamentDefaultsSet: 'Tournament defaults changed',
  partnershipsSet: (tracked: boolean): string =>
    `Partnership tracking turned ${tracked ? 'on' : 'off'}`,
  imported: (file: string): string => `Imported ${file}`,
  importUndone: (file: string): string => `Imported ${file} (undone since)`,
};

export const analyticsText = {
  print: 'Print report',
  report: (date: string): string => `Club report, ${date}`,
  distribution: 'Rating distribution',
  distributionChart: 'How many players are in each range of ratings',
  distributionHelp:
    'How many active players are in each range. A bar shows the rating that its range starts at.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Players',
  heatmap: 'Games by day',
  heatmapChart: (games: string, from: string, to: string): string =>
    `${games} from ${from} to ${to}`,
  onDay: (date: string, games: string): string => `${date}: ${games}`,
  network: 'Partnerships',
  networkChart: 'Who has played with whom',
  networkHelp:
    'A thicker line means more games together. A dashed line means they win less than half.',
  strongest: (count: number): string =>
    `Showing the ${count} players with the most regular partners.`,
  pairsPrinted: (count: number, of: number): string =>
    `Showing the ${count} most regular of ${of} pairs.`,
  noPairs: 'Partnerships appear after a game in teams.',
  pair: 'Pair',
};

export const clubSettingsText = {
  club: 'Club',
  name: 'Club name',
  start: 'Starting rating',
  k: 'Biggest change (K)',
  eloHelp:
    'K is the most that one game can change an Elo rating. If you change either number, all ratings are worked out again.',
  save: 'Save club settings',
  unsaved: 'These changes are not saved yet.',
  discard: 'Discard',
  saved: 'Club settings saved.',
  tooLong: `The club’s name can have at most ${LIMITS.nameLength} characters.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `${what} has to be a whole number from ${min} to ${max}.`,
  newer: 'The club’s settings are from a newer version of Fifty. Update Fifty to change them.',
  partnerships: 'Track partnerships',
  partnershipsHelp: 'Shows partners on profiles and under Stats.',
  alerts: 'Sounds and reminders',
  switches: {
    sounds: { label: 'Sounds', help: 'A beep for each score, and a tune for a win.' },
    'remind-backup': {
      label: 'Backup reminder',
      help: `In the club, after ${BACKUP_DUE.results} results or ${BACKUP_DUE.days} days without a backup. In practice, after ${BACKUP_DUE.days} days.`,
    },
    'remind-unfinished': {
      label: 'Unfinished game reminder',
      help: 'In the club, when a game has been left for a day.',
    },
  },
};
