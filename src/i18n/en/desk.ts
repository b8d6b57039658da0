import { plural } from '../format.ts';

export const checkInText = {
  title: 'Check-in',
  open: 'Check in',
  count: (here: number, all: number): string => `${here} of ${all} here`,
  onlyMissing: 'Hide those who are here',
  noneFound: 'Nobody has entered under that name.',
  allHere: 'Everybody is here.',
  missingTitle: (count: number): string =>
    plural(count, { one: '# entrant has not checked in', other: '# entrants have not checked in' }),
  without: { label: 'Start without them', detail: 'They can still come in as late entries' },
  withAll: { label: 'Start with everybody', detail: 'They stay in the draw' },
  dropped: (count: number): string =>
    plural(count, {
      one: '# no-show was left out of the draw',
      other: '# no-shows were left out of the draw',
    }),
  noShows: 'No-shows',
  cameAfterAll: 'Checked in on another phone',
  admit: 'Let in',
};

export const timetableText = {
  startTime: 'Start time',
  matchMinutes: 'Minutes a match',
  restMinutes: 'Least rest, in minutes',
  call: { court: 'Call matches to free courts', table: 'Call matches to free tables' },
  callHelp: 'Otherwise every match keeps the place that the draw gave it.',
  firstFree: { court: 'First free court', table: 'First free table' },
  notCalled: 'Not called',
  anyCourt: 'any',
  about: (time: string): string => `about ${time}`,
  restsUntil: (time: string): string => `resting until ${time}`,
  finish: (time: string): string => `Expected finish: about ${time}`,
  takes: (length: string): string => `Takes about ${length}.`,
  takesUntil: (length: string, time: string): string =>
    `Takes about ${length}, until about ${time}.`,
  nextHelp: 'The likely order. It can change as results come in.',
  waitForCall: 'The next one appears here when it is called. That needs a signal.',
};
