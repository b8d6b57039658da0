import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { formatList, plural } from './format.ts';

/** Mölkky wherever it is shown: boards, lists and cards. */
export const molkkyText = dictionary('molkkyText', {
  title: 'Mölkky',
  throws: 'Throws',
  throwCount: (count: number): string => plural(count, { one: '# throw', other: '# throws' }),
  needs: 'needs',
  out: 'Out',
  missStreak: (misses: number): string =>
    misses === 1 ? '1 miss in a row' : `${misses} misses in a row`,
  toThrow: (name: string): string => `${name} to throw`,
  round: (round: number): string => `Round ${round}`,
  roundOf: (round: number, limit: number): string => `Round ${round} of ${limit}`,
  molkkout: 'Mölkkout',
  formats: {
    bestOf: (sets: number): string => `Best of ${sets}`,
    points: (sets: number): string => `${sets} sets on points`,
  },
  set: (set: number): string => `Set ${set}`,
  sets: 'Sets',
  total: 'Total',
  setTo: (set: number, name: string): string => `Set ${set} to ${name}`,
  setTied: (set: number): string => `Set ${set} is tied`,
  tiedMatch: 'Tied: Mölkkout decides',
  starts: (what: string): string => `${what} starts`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string =>
    plural(count, { one: '# throw left', other: '# throws left' }),
  left: (count: number): string => `${count} left`,
  mateUp: (name: string): string => `Up: ${name}`,
  skips: 'Skips',
  tags: {
    miss: 'Miss',
    out: 'Out',
    fault: 'Fault',
    penalty: 'Penalty',
    skipped: 'Skipped',
    reprieved: 'Stays in',
    retired: 'Retired',
    win: 'Wins',
    set: 'Wins set',
    finish: 'Finishes',
  },
  entries: {
    missed: 'miss',
    footFaulted: 'foot fault',
    threwOutOfTurn: 'out of turn',
    penalised: 'penalty',
    timeFaulted: 'time fault',
    wrongMateThrew: 'wrong team-mate',
    wrongSideThrew: 'wrong side',
    skipped: 'turn skipped',
    reprieved: 'stays in',
    retired: 'retired',
    reordered: 'new order',
    timeCalled: 'time called',
    stopped: 'finished early',
    setStarted: 'start',
  },
  faults: {
    footFaulted: 'Foot fault',
    timeFaulted: 'Time fault',
    wrongMateThrew: 'Wrong team-mate',
    threwOutOfTurn: 'Out of turn',
    wrongSideThrew: 'Wrong side',
    penalised: 'Penalty',
  },
  bends: {
    skipped: (name: string): string => `${name} skipped a turn`,
    reprieved: (name: string): string => `${name} stays in`,
    retired: (name: string): string => `${name} retired`,
  },
  calls: {
    timeRanOut: 'The set’s time ran out',
    timeRestored: 'The set’s clock was put back',
    reordered: 'Throwing order changed',
    timeCalled: 'Time is up',
    stopped: 'Finished early',
  },
  entered: (name: string, what: string): string => `${name}: ${what}`,
  over: (target: number): string => `Over ${target}`,
  change: (from: number, to: number): string =>
    from === to ? `stays on ${to}` : `${from} → ${to}`,
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, too many: back to ${total}`,
  missed: (name: string): string => `${name} missed`,
  fault: (fault: string, name: string, change: string): string => `${fault}: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event}, and is out`,
  andTeamOut: (event: string): string => `${event}, and the team is out`,
  losesThrow: (name: string): string => `${name} loses a throw`,
  spoken: (name: string, what: string, total: number): string => `${name}, ${what}. Total ${total}`,
  spokenFall: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Back to ${total}`,
  molkkoutRace: 'Mölkkout: every score, throw by throw',
  race: (target: number): string => `The race to ${target}: every score, throw by throw`,
  fallen: (pins: readonly number[]): string =>
    pins.length > 0 ? `Fallen pins: ${formatList(pins.map(String))}` : 'No pins fell',
  comeback: (name: string, points: number): string =>
    `${name} came from ${points} points behind to win`,
  longestRun: (name: string, throws: number): string =>
    `${name} went ${throws} throws without a miss`,
  quickWin: (name: string, throws: number): string =>
    `${name} won in ${plural(throws, { one: '# throw', other: '# throws' })}`,
  refusals: {
    impossible: 'A throw scores from 0 to 12.',
    betweenSets: 'This set is over. Start the next one first.',
    notNow: 'That can no longer be done.',
    notInMolkkout: 'Mölkkout has five pins: a throw scores 0, 2 to 6, 8, 10 or 12.',
    sideIsOut: 'That player is out.',
    sideIsDue: 'It is that player’s turn.',
    reasonTooLong: `A reason can have at most ${LIMITS.reasonLength} characters.`,
  },
});
