import type { Criterion, Format } from '../domain/club/tournament-defaults.ts';
import { LIMITS } from '../domain/core/limits.ts';
import type { FixtureProblem } from '../domain/records/fixture-changes.ts';
import { BOUNDS, TABLE_SIZE } from '../domain/tournaments/settings.ts';
import type { Status } from '../domain/tournaments/view.ts';
import type { TournamentProblem } from '../store/tournaments/tournaments.ts';
import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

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
export const tournamentText = dictionary('tournamentText', {
  title: 'Tournaments',
  all: 'All tournaments',
  formats: {
    roundRobin: 'Round robin',
    singleElimination: 'Single elimination',
    doubleElimination: 'Double elimination',
    swiss: 'Swiss',
    rotating: 'Rotating partners',
    groups: 'Groups and knockout',
  } satisfies Record<Format, string>,
  statuses: {
    planned: 'Planned',
    running: 'Under way',
    finished: 'Finished',
    archived: 'Archived',
    deleted: 'Deleted',
  } satisfies Record<Status | 'archived' | 'deleted', string>,
  criteria: {
    matchPoints: 'Match points',
    buchholz: 'Buchholz',
    sets: 'Sets won',
    points: 'Points scored',
    difference: 'Point difference',
    miniTable: 'Head to head',
    seed: 'Seed',
  } satisfies Record<Criterion | 'seed', string>,
  entrants: (count: number): string => plural(count, { one: '# entrant', other: '# entrants' }),
  progress: (done: number, total: number): string => `${done} of ${total} played`,
  ordinal,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}–${drawn}–${lost}` : `${won}–${lost}`,

  round: (round: number): string => `Round ${round}`,
  group: (group: number): string => `Group ${groupLetter(group)}`,
  court: (court: number): string => `Court ${court}`,
  whenFree: (court: number): string => `Court ${court}, when free`,
  turn: (turn: number): string => `${ordinal(turn)} on`,
  knockoutRound: (matches: number): string =>
    ({ 1: 'Final', 2: 'Semi-final', 4: 'Quarter-final' })[matches] ?? `Round of ${2 * matches}`,
  stages: {
    winners: 'Winners’',
    losers: 'Losers’',
    playIn: 'Play-in',
    third: 'Third place',
    final: 'Grand final',
    reset: 'Reset final',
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
    plural(count, { one: 'This voids # match', other: 'This voids # matches' }),
  voidHelp:
    'A void match counts in no table or rating, and its place can be played again. It stays void unless you restore it, which you can where its two sides meet again.',
  voidConfirm: 'Change and void',

  problems: {
    tooFew: `A tournament needs at least ${BOUNDS.entrants.min} entrants.`,
    tooMany: `A tournament can have at most ${BOUNDS.entrants.max} entrants.`,
    tooFewToRotate: `Rotating partners needs at least ${TABLE_SIZE} players.`,
    groupsTooSmall: 'Each group needs at least 2 entrants. Choose fewer groups.',
    badAdvance: 'At least 2 in all have to advance, and no more than the smallest group holds.',
    ratingsWithheld:
      'Ratings are withheld, because a record that they depend on cannot be read. Seed another way, or see the club’s rankings for what to do.',
    badLineup: `A team has 1 to ${LIMITS.playersPerSide} players.`,
    singlesOnly: 'With rotating partners, everybody enters alone.',
    enteredTwice: 'One of these players has entered already, perhaps under another name.',
    started: 'The draw has been made, so this can no longer change.',
    notStarted: 'The tournament has not started.',
    finished: 'The tournament is over.',
    hasMatches: 'The draw cannot be made again once a match has begun.',
    noByeLeft: 'There is no bye left in the first round for a late entry to take.',
    noRoundLeft: 'There is no round left for them to play. Add a round in the settings first.',
    knockoutBegun: 'The knockout has begun, so nobody else can join a group.',
    roundOpen: 'Every match of this round needs a result first.',
    roundBegun: 'A match of that round has begun, so its pairings stay.',
    beforeFeeder: 'A match that decides who plays here is in a later round. Move that one first.',
    afterNext: 'The match that follows from this one is in an earlier round. Move that one first.',
    entrantBooked: 'One of these sides has another match at that time.',
    courtBooked: 'That court has another match at that time.',
    noSuchPlace: 'There is no such round or court.',
    gone: 'That had been changed meanwhile, so nothing was saved. It is up to date now.',
    impossible: 'These sides cannot play this game against each other. Check their players.',
    unreadable: 'These settings cannot be saved. Check the rules and the numbers.',
  } satisfies Record<TournamentProblem | FixtureProblem, string>,
});
