import { LIMITS } from '../core/limits.ts';
import { formatList, plural } from './format.ts';

/** Mölkky wherever it is shown: boards, lists and cards. */
export const molkkyText = {
  title: 'Mölkky',
  scores: 'Scores',
  throws: 'Throws',
  throwCount: (count: number): string => plural(count, { one: '# throw', other: '# throws' }),
  needs: 'needs',
  out: 'Out',
  missStreak: (misses: number): string =>
    misses === 1 ? '1 miss in a row' : `${misses} misses in a row`,
  toThrow: (name: string): string => `${name} to throw`,
  round: (round: number): string => `Round ${round}`,
  tags: {
    miss: 'Miss',
    out: 'Out',
    fault: 'Fault',
    penalty: 'Penalty',
    win: 'Wins',
  },
  entries: {
    missed: 'miss',
    footFaulted: 'foot fault',
    threwOutOfTurn: 'out of turn',
    penalised: 'penalty',
  },
  entered: (name: string, what: string): string => `${name}: ${what}`,
  over: (target: number): string => `Over ${target}`,
  change: (from: number, to: number): string =>
    from === to ? `stays on ${to}` : `${from} → ${to}`,
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, too many: back to ${total}`,
  missed: (name: string): string => `${name} missed`,
  footFault: (name: string, change: string): string => `Foot fault: ${name}, ${change}`,
  outOfTurn: (name: string, change: string): string => `Out of turn: ${name}, ${change}`,
  penalty: (name: string, change: string): string => `Penalty: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event}, and is out`,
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
    sideIsOut: 'That player is out.',
    sideIsDue: 'It is that player’s turn.',
    reasonTooLong: `A reason can have at most ${LIMITS.reasonLength} characters.`,
  } as Record<string, string>,
};
