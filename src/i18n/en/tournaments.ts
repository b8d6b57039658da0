import type { Seeding, TieBreak, TournamentFormat } from '../../domain/club/tournament-defaults.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type { FixtureProblem } from '../../domain/records/fixture-changes.ts';
import type { TournamentRefusal } from '../../domain/tournaments/decision.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import type { TournamentStatus } from '../../domain/tournaments/view.ts';
import { plural } from '../format.ts';

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

function ordinal(number: number): string {
  return `${number}${ORDINAL_ENDINGS[ordinals.select(number)] ?? 'th'}`;
}

/** A to Z, then numbers. */
function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

/** What every tournament screen says: formats, stages, results and refusals. */
export const tournamentText = {
  title: 'Tournaments',
  all: 'All tournaments',
  formats: {
    roundRobin: 'Round robin',
    singleElimination: 'Single elimination',
    doubleElimination: 'Double elimination',
    swiss: 'Swiss',
    rotating: 'Rotating partners',
    groups: 'Groups and knockout',
    heats: 'Heats',
    clubNight: 'Club night',
  } satisfies Record<TournamentFormat, string>,
  statuses: {
    planned: 'Planned',
    running: 'Under way',
    finished: 'Finished',
    archived: 'Archived',
    deleted: 'Deleted',
  } satisfies Record<TournamentStatus | 'archived' | 'deleted', string>,
  criteria: {
    matchPoints: 'Match points',
    buchholz: 'Buchholz',
    sets: 'Sets won',
    points: 'Points scored',
    difference: 'Point difference',
    miniTable: 'Head-to-head',
    best: 'Best single score',
    seed: 'Seed',
    won: 'Games won',
    winShare: 'Share of games won',
    meanPoints: 'Points per round',
    meanDifference: 'Mean point difference',
    loners: 'Loners made',
  } satisfies Record<TieBreak | 'seed', string>,
  entrants: (count: number): string => plural(count, { one: '# entrant', other: '# entrants' }),
  progress: (done: number, total: number): string => `${done} of ${total} played`,
  ordinal,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}–${drawn}–${lost}` : `${won}–${lost}`,

  round: (round: number): string => `Round ${round}`,
  group: (group: number): string => `Group ${groupLetter(group)}`,
  court: (court: number): string => `Court ${court}`,
  whenFree: (court: number): string => `Court ${court}, when free`,
  turn: (turn: number): string => `${ordinal(turn)} in line`,
  knockoutRound: (matches: number): string =>
    ({ 1: 'Final', 2: 'Semi-final', 4: 'Quarter-final' })[matches] ?? `Round of ${2 * matches}`,
  stages: {
    winners: 'Winners’',
    losers: 'Losers’',
    playIn: 'Qualifier',
    third: 'Third place',
    final: 'Grand final',
    reset: 'Deciding final',
  },
  bracketRound: (bracket: string, round: number | null): string =>
    round === null ? `${bracket} final` : `${bracket} round ${round}`,
  match: (number: number): string => `Match ${number}`,
  from: {
    winner: (match: number): string => `Winner of match ${match}`,
    loser: (match: number): string => `Loser of match ${match}`,
  },
  groupPlace: (place: number, group: number): string =>
    `${ordinal(place)} in Group ${groupLetter(group)}`,
  ifNeeded: 'If needed',
  bye: 'Bye',
  versus: (home: string, away: string): string => `${home} v ${away}`,
  results: { forfeit: 'Forfeit', walkover: 'Walkover', bye: 'Bye' },
  bothForfeited: 'Both forfeited',
  live: 'Live',
  withdrew: 'Withdrew',

  voidTitle: (count: number): string =>
    plural(count, { one: 'This cancels # result', other: 'This cancels # results' }),
  voidHelp:
    'A cancelled result does not count in standings or ratings, and the match can be played again. If the same opponents meet there again, you can restore it instead.',
  voidConfirm: 'Change anyway',

  problems: {
    tooFew: `A tournament needs at least ${BOUNDS.entrants.min} entrants.`,
    tooMany: `A tournament can have at most ${BOUNDS.entrants.max} entrants.`,
    tooFewToRotate: `Rotating partners needs at least ${TABLE_SIZE} players.`,
    groupsTooSmall: 'Each group needs at least 2 entrants. Choose fewer groups.',
    badAdvance:
      'At least 2 must advance in total, and no more per group than the smallest group has.',
    ratingsWithheld:
      'Ratings are not available, because some saved data cannot be read. Choose another seeding, or see the club’s rankings for what to do.',
    badLineup: `A team has 1 to ${LIMITS.playersPerSide} players.`,
    singlesOnly: 'In this format, everybody enters alone.',
    enteredTwice: 'One of these players has entered already, perhaps under another name.',
    started: 'The draw has been made, so this can no longer change.',
    notStarted: 'The tournament has not started.',
    finished: 'The tournament is over.',
    hasMatches: 'The draw cannot be made again once a match has begun.',
    noByeLeft: 'The first round has no free place left for a late entry.',
    noRoundLeft: 'There is no round left for them to play. Add a round in the settings first.',
    playOffBegun: 'A play-off has begun, so nobody else can join.',
    knockoutBegun: 'The knockout has begun, so nobody else can join a group.',
    roundOpen: 'Every match of this round needs a result first.',
    roundBegun: 'A match in that round has begun, so it cannot be paired again.',
    beforeFeeder: 'A match that decides who plays here is in a later round. Move that one first.',
    afterNext: 'The match that comes after this one is in an earlier round. Move that one first.',
    entrantBooked: 'One of these two has another match at that time.',
    courtBooked: 'Another match is being played there at that time.',
    noSuchPlace: 'There is no such round, court or table.',
    gone: 'That had already been changed, so nothing was saved. Check it and try again.',
    impossible: 'These two cannot play this game against each other. Check their players.',
    unreadable: 'These settings cannot be saved. Check the rules and the numbers.',
    tooFewHere:
      'There are too few players for two teams of that size. Add players, or make the teams smaller.',
    noOtherDraw: 'No other draw spreads rests, partners and opponents as well, so this one stays.',
  } satisfies Record<TournamentRefusal | FixtureProblem | 'unreadable', string>,
  table: (table: number): string => `Table ${table}`,
  tableWhenFree: (table: number): string => `Table ${table}, when free`,
  tableWord: 'Table',
  tablesWord: 'Tables',
};

export const tournamentListText = {
  create: 'New tournament',
  empty: 'No tournaments yet',
  emptyHelp:
    'Paste a list of names, and Fifty makes the draw, keeps the tables and finds the champion.',
  noneFound: 'No tournaments found',
  noneFoundHelp: 'Try another search, or look among the archived ones.',
  search: 'Search',
  status: 'Status',
  current: 'Not archived',
  format: 'Format',
  anyFormat: 'Any format',
  game: 'Game',
  anyGame: 'Any game',
  wonBy: (name: string): string => `Won by ${name}`,
  missing: 'Tournament not found',
  missingHelp:
    'It is not on this device. To bring it here, restore a backup from the phone that runs it.',
};

interface Range {
  min: number;
  max: number;
}

/** Creating a tournament, its settings, and the club's defaults. */
export const tournamentFormText = {
  title: 'New tournament',
  kind: 'What kind of event is it?',
  tournament: 'Tournament',
  progressiveOf: (game: string): string => `Progressive ${game}`,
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
    roundRobin: 'Everybody plays everybody.',
    singleElimination: 'One loss and you are out.',
    doubleElimination: 'Out after two losses.',
    swiss:
      'Nobody goes out. Each round, those with similar results play each other. Good for many entrants and little time.',
    rotating: 'Two against two, with a new partner each round. Each player is ranked on their own.',
    groups: 'A round robin in each group, then a knockout for the best.',
    heats: 'Three to six sides share each court. Total points decide who reaches the final.',
    clubNight:
      'People come and go. Each round is drawn from those who are there, with partners and rests spread evenly.',
  } satisfies Record<TournamentFormat, string>,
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
  enough: 'no limit',
  outOfRange: (what: string, { min, max }: Range): string =>
    `“${what}” needs a whole number from ${min} to ${max}.`,
  rematchesAhead: (field: number): string =>
    `With ${field} entrants and this many rounds, some will have to meet twice.`,
  more: 'More options',
  twice: 'Play each other twice',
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
  criteria: 'How places are decided',
  criteriaHelp:
    'The first counts most, and each one below breaks a tie. If all are equal, the higher seed goes first.',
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
  defaultsSaved: 'New tournaments will start with these settings.',
};

export const entrantsText = {
  list: 'Entrants',
  add: 'Add entrants',
  addLate: 'Late entry',
  confirmAdd: 'Add',
  nobodyTyped: 'Type a name first.',
  empty: 'Nobody has entered',
  emptyHelp: 'Paste a list, or pick players from the club.',
  seededBy: { rating: 'Seeded by rating', hand: 'Seeded by hand', draw: 'Seeded by a random draw' },
  byRating: 'Seed by rating',
  byDraw: 'Random draw',
  seed: 'Seed',
  elo: (rating: string): string => `Elo ${rating}`,
  late: 'Late',
  out: 'Out',
  teamName: 'Team name',
  players: 'Players',
  player: 'Player',
  substituteHelp: 'Type another name to bring in a substitute. Earlier results still count.',
  save: 'Save',
  remove: { label: 'Remove', detail: 'Takes them out of the draw' },
  withdraw: { label: 'Withdraw', detail: 'Their results stand, and they play no more' },
  bringBack: { label: 'Bring back', detail: 'The matches they missed can be played after all' },
};

/** Running a tournament: its menu, its matches and their results. */
export const tournamentPlayText = {
  sections: {
    play: 'Play',
    rounds: 'Rounds',
    bracket: 'Bracket',
    table: 'Table',
    entrants: 'Entrants',
    analytics: 'Stats',
  },
  menu: 'Tournament menu',
  bigScreen: 'Big screen',
  print: 'Print',
  share: 'Share',
  settings: 'Settings',
  actions: {
    clone: { label: 'Make a copy', detail: 'A new tournament with these settings and entrants' },
    unstart: { label: 'Back to planning', detail: 'Change the entrants or seeds, and draw again' },
    pairAgain: {
      label: 'Pair this round again',
      detail: 'After a corrected result, a late entry or a withdrawal',
    },
    ended: { label: 'End now', detail: 'Places stay as they stand. You can resume later' },
    resumed: { label: 'Resume', detail: 'Play the matches that are left' },
    archived: { label: 'Archive', detail: 'Takes it off the list. Its results still count' },
    reinstated: { label: 'Take out of the archive', detail: 'Puts it back on the list' },
    deleted: { label: 'Delete', detail: 'Its games stay in History' },
  },
  deleted: 'This tournament was deleted',
  deletedHelp: 'Its games are still in History.',
  restore: 'Restore',

  planned: 'Ready when you are',
  plannedHelp: 'You can change the entrants and seeds until you start. The draw changes with them.',
  start: 'Start',
  toPlay: 'To play now',
  roundOver: (round: number): string => `Round ${round} is over`,
  roundOverHelp: 'If anybody is joining or leaving, do that under Entrants before the next round.',
  nextRound: 'Next round',
  champion: 'Champion',
  noChampion: 'No champion',
  endedEarly: 'Ended early, with the places as they stood.',
  noWinner: 'Nobody won the last match.',
  latest: 'Latest results',
  latestHelp: 'Tap one to correct it. All the others are under Rounds.',
  byeFor: (names: readonly string[]): string => `Bye: ${names.join(', ')}`,
  sittingOut: (names: readonly string[]): string => `Sitting out: ${names.join(', ')}`,
  rematch: 'Rematch',
  rematchHelp: 'Rematch: there was no way to pair this round without two opponents meeting again.',
  drawnGame: 'The game was drawn, and a knockout needs a winner. Play again, or type the result.',

  save: 'Save',
  scoreLive: 'Score live',
  continueLive: 'Continue',
  more: 'More',
  scoreProblems: {
    missing: (field: string): string => `Type a score for ${field}.`,
    badScore: (field: string, most: number): string =>
      `The score for ${field} has to be a whole number from 0 to ${most}.`,
    extraSet: (field: string): string => `The match was already decided. Clear ${field}.`,
  },
  levelInKnockout:
    'This match cannot end in a draw. Correct the score, or say who won the tie-break.',
  level: 'These rules allow no draw. Correct the score, or say who won the tie-break.',
  lowerWon: 'The lower score won',
  tieWinner: 'Tie-break',
  wonTie: (name: string): string => `${name} won it`,

  waiting: 'It is not known yet who plays this match.',
  walkoverHelp: 'One of them has withdrawn. To play this match, bring them back under Entrants.',
  openGame: 'Open the game',
  forfeits: (name: string): string => `Forfeit: ${name}`,
  bothForfeit: 'Both forfeit',
  forfeit: 'Forfeit',
  clear: 'Remove the result',
  discard: 'Discard the live game',
  move: 'Move',
  mismatch: (round: number, names: string): string =>
    `Round ${round} was paired before these entrants came or went: ${names}.`,
  seatThem: 'Add them to the round',
  unseated: (names: string): string =>
    `Entered on another phone, and the draw has no place left: ${names}.`,
  timeClash: {
    before: (match: string, time: string): string =>
      `${match} has to be played first, and is at ${time}. Is this time right?`,
    after: (match: string, time: string): string =>
      `${match} follows from this match, and is at ${time}. Is this time right?`,
  },
  moveAnyway: 'Keep this time',
  voidResult: (result: string): string => `These two have a cancelled result: ${result}`,
  removedResult: (result: string): string => `Removed earlier: ${result}`,
  removed: {
    match: (match: string): string => `Result removed: ${match}`,
    remove: (name: string): string => `Removed: ${name}`,
    withdraw: (name: string): string => `Withdrawn: ${name}`,
    draw: 'The draw was discarded.',
    pairing: 'The round was paired again.',
    seeds: 'The seeds were replaced.',
    dispute: 'The other results are now cancelled.',
  },
  disputes: {
    result: 'This match has been scored twice. Choose which result counts.',
    pairing:
      'Two phones paired one round differently, and both have results. Choose which results count.',
    draw: 'Two phones made different draws, and both have results. Choose which results count.',
  },
  notCounted: 'Not counted',
  keepThese: 'Keep this',
  otherRules: {
    title: 'Played under other rules',
    game: 'The game in the link',
    tournament: 'This match',
    confirm: 'Use it anyway',
  },
  rerate: {
    title: (count: number): string =>
      plural(count, { one: 'This changes # match', other: 'This changes # matches' }),
    help: {
      off: 'Every match in this tournament becomes unrated, including those already played. Ratings are worked out again.',
      on: 'Every match in this tournament becomes rated, including those already played. Ratings are worked out again.',
    },
    confirm: 'Change them all',
  },
  moveTitle: 'Move this match',
  round: 'Round',
  court: 'Court',
  time: 'Time',
  fromLink: 'From a link',
  linkHelp: 'On the phone that scored this match, tap Share and copy the link. Then paste it here.',
  take: 'Use as the result',
  noSuchGame: 'That link has no game between these two.',
  whoIsWho: (name: string): string => `The names in that link are different. Which one is ${name}?`,
  linkProblems: {
    unfinished: 'That game is not over yet. Share it again when it is.',
    level: 'That game was drawn, and a knockout match needs a winner.',
    isVoid:
      'That game’s result was cancelled. If it was played in this tournament, open its match to restore it.',
    otherSides: 'That game is saved here with teams of another size. Type its result instead.',
    usedElsewhere: 'That game is already the result of another match.',
  },
  diverged: 'That game now has two versions. Choose between them in History.',
  offer: (match: string, tournament: string): string => `${match} is a match in ${tournament}.`,
  backTo: (tournament: string): string => `Back to ${tournament}`,
  sendResult: 'This is a tournament match. Share its link with the organiser.',

  showFor: 'Matches of',
  everybody: 'Everybody',
  noRounds: 'No draw yet',
  noRoundsHelp: 'The rounds appear once there are enough entrants and the tournament has started.',
  voided: (count: number): string =>
    plural(count, { one: '# cancelled result', other: '# cancelled results' }),
  voidedHelp: 'They do not count. You can restore one if the same opponents meet there again.',
  earlier: 'Earlier round',
  later: 'Later round',
  brackets: {
    winners: 'Winners’ bracket',
    losers: 'Losers’ bracket',
    single: 'Knockout',
  },
};

/** Standings, analytics, a profile's history, paper and the big screen. */
export const tournamentTableText = {
  standings: 'Standings',
  finalRanking: 'Final ranking',
  place: 'Place',
  name: 'Name',
  record: 'Record',
  columns: {
    matchPoints: 'Match points',
    buchholz: 'Buch.',
    sets: 'Sets',
    points: 'Points',
    difference: '+/−',
    best: 'Best',
    won: 'Won',
    winShare: 'Won %',
    meanPoints: 'Per round',
    meanDifference: 'Mean +/−',
    loners: 'Loners',
  },
  decidedBy: {
    matchPoints: 'on match points',
    buchholz: 'on Buchholz',
    sets: 'on sets won',
    points: 'on points scored',
    difference: 'on point difference',
    miniTable: 'on head-to-head',
    best: 'on best single score',
    seed: 'on seed',
    won: 'on games won',
    winShare: 'on share of games won',
    meanPoints: 'on points per round',
    meanDifference: 'on mean difference',
    loners: 'on loners',
  },
  through: 'advances',
  order: (criteria: readonly string[]): string =>
    `Ordered by: ${criteria.join(', ')}. The tie-break that decided a place is under the name.`,
  throughHelp: 'The highlighted places advance as things stand.',
  restHelp: 'Sitting out a round counts as a draw, with the player’s average points.',
  crossTable: 'Cross table',
  crossTableOf: (group: string): string => `Cross table of ${group}`,
  crossHelp: 'Each row’s own score comes first. Opponents are numbered by their place.',
  against: (places: readonly number[]): string => `v ${places.join(' & ')}`,
  won: 'won',
  marks: { won: 'W', lost: 'L', drawn: 'D' },

  noResults: 'No results yet',
  noResultsHelp: 'Scores, partnerships and rating changes appear here as matches are played.',
  played: 'Matches played',
  unplayed: 'Forfeits, walkovers',
  averageScore: 'Average score',
  averageMargin: 'Average margin',
  scoreByRound: 'Average score by round',
  margins: 'Winning margins',
  eloChanges: 'Rating changes',
  elo: 'Elo',
  partnerships: 'Partnerships',
  games: 'Games',
  wins: 'Wins',

  history: 'Tournaments',
  placeOf: (place: string, count: number): string => `${place} of ${count}`,
  points: (count: number): string => plural(count, { one: '# point', other: '# points' }),

  print: 'Print',
  papers: {
    report: { label: 'Standings and schedule', detail: 'For the notice board' },
    due: {
      label: 'Score cards for the matches to play now',
      detail: 'With names, round and place',
    },
    open: {
      label: 'Score cards for every match left',
      detail: 'Names are blank where not yet known',
    },
    blank: { label: 'Blank score cards', detail: 'A page of them' },
  },
  cutShort: 'There are too many matches to print them all. Print again as play goes on.',
  blankPlace: 'Round ______  Court or table ______',
  winner: 'Winner',
  set: (set: number): string => `Set ${set}`,
  score: 'Score',
  signature: 'Signature',
  share: 'Share',
  notCopied: 'The browser would not copy it. Send the image instead.',
  wonBy: (name: string, tournament: string): string => `${name} won ${tournament}`,
  closeDisplay: 'Close the big screen',
  holdPage: 'Stay on this page',
  turnPages: 'Turn pages automatically',
  page: (page: number, pages: number): string => `${page} / ${pages}`,
};
