import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

/** Mölkky's presets and house rules. */
export const molkkySetupText = dictionary('molkkySetupText', {
  rules: 'Rules',
  presets: {
    casual: { name: 'Casual', detail: 'One game to 50' },
    competition: { name: 'Competition', detail: 'Best of 3, with faults and a throw clock' },
    'two-sets': { name: 'Two sets on points', detail: 'Competition rules; the total decides' },
    children: { name: 'Children', detail: 'To 25, falling to 13; nobody goes out' },
    molkkout: { name: 'Mölkkout', detail: 'The five-pin shoot-out on its own' },
  },
  houseRules: 'House rules',
  match: 'Match',
  oneSet: 'One set',
  numbers: {
    target: 'Target',
    fallback: 'Fall back to',
    missLimit: 'Misses to go out',
    roundLimit: 'Rounds a set',
    minuteLimit: 'Minutes a set',
    throwClock: 'Seconds a throw',
  },
  never: 'never',
  noLimit: 'no limit',
  off: 'off',
  switches: {
    competition: {
      label: 'Competition rules',
      help: 'More faults. A side that goes out is credited 0, and a last side left the target.',
    },
    tieBreak: { label: 'Mölkkout breaks a tie', help: 'Otherwise a tie stands as a draw.' },
    playOn: { label: 'Play on for places', help: 'The others carry on after the winner.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `“${what}” needs a whole number from ${least} to ${most}.`,
  fallbackTooHigh: (target: number): string =>
    `The score to fall back to has to be below the target of ${target}.`,

  handicaps: 'Handicaps',
  handicap: 'Handicap',
  handicapHelp: 'The score that a side starts each set on.',
  handicapNeedsPlayers: 'Add the players first, then give any of them a head start here.',
  startsOn: (name: string): string => `${name} starts on`,
  withHandicaps: (rules: string): string => `${rules} · handicaps`,

  rulesName: 'Name these rules',
  save: 'Save',
  replace: 'Replace',
  forget: (name: string): string => `Forget “${name}”`,
  nameProblems: {
    empty: 'Type a name for these rules first.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'A preset has that name. Choose another.',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `To ${target}, back to ${fallback}, ${
      missLimit === null
        ? 'nobody out'
        : plural(missLimit, { one: 'out on # miss', other: 'out on # misses' })
    }`,
  competitionShort: 'competition',
  playOnShort: 'play on',
  tieBreakShort: 'Mölkkout if tied',
  rounds: (count: number): string => plural(count, { one: '# round', other: '# rounds' }),
  minutes: (count: number): string => `${count} min`,
  secondsAThrow: (count: number): string => `${count} s a throw`,
  forgotten: (name: string): string => `“${name}” is forgotten.`,
  replaced: (name: string): string => `“${name}” is replaced.`,
  headStart: (name: string, points: number): string => `${name} starts on ${points}`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}. That was set for another target, and this game is to ${target}.`,
  changeTo: (points: string): string => `Change to ${points}`,
  keepAt: (points: string): string => `Keep ${points}`,
});
