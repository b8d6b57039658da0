import { formatNumber, plural } from '../format.ts';

const throws = (count: number): string => plural(count, { one: '# throw', other: '# throws' });
const metres = (distance: number): string => `${formatNumber(distance)}\u00a0m`;

export const practiceText = {
  title: 'Practise alone',
  allDrills: 'All drills',
  drills: {
    fifty: 'Fewest throws to 50',
    pin: 'One pin',
    order: '1 to 12 in order',
    finishing: 'Finishing',
    ghost: 'Beat your ghost',
  },
  about: {
    fifty: 'From 0 to exactly 50, on your own.',
    pin: 'Ten throws at the pin and distance you choose.',
    order: 'Knock down each pin alone, one after another.',
    finishing: 'Start on a random score from 38 to 49.',
    ghost: 'A game against your own best run to 50.',
  },
  hints: {
    fifty: 'Set up all twelve pins, and throw.',
    pin: 'Stand the pin alone, and throw.',
    order: 'A hit is that pin down, and no other.',
    finishing: 'Reach exactly 50, in one throw if you can.',
    ghost: 'The ghost answers each of your throws.',
  },
  start: 'Start',
  resume: 'Continue',
  restart: 'Restart',
  again: 'Again',
  lock: 'Lock',
  hit: 'Hit',
  hits: 'Hits',
  ghost: 'Ghost',
  noGhost: 'Reach 50 once. Your best run then becomes the ghost.',
  distanceInMetres: 'Distance in metres',
  throws,
  metres,
  pin: (pin: number): string => `Pin ${pin}`,
  pinAt: (pin: number, distance: number): string => `Pin ${pin} at ${metres(distance)}`,
  anyFinish: 'Random score',
  throwsOf: (thrown: number, all: number): string => `${thrown} of ${all} thrown`,
  throwNumber: (number: number): string => `Throw ${number}`,
  pointsMake: (points: number, score: number): string => `${points}, which makes ${score}`,
  badPoints: 'A throw scores from 0 to 12.',
  tooMany: (limit: number): string =>
    `An attempt can have at most ${limit} throws. Restart for a new one.`,

  fiftyIn: (count: number): string => `50 in ${throws(count)}`,
  orderIn: (count: number): string => `1 to 12 in ${throws(count)}`,
  finishedIn: (need: number, count: number): string => `Finished on ${need} in ${throws(count)}`,
  hitsOf: (hits: number, all: number): string =>
    plural(hits, { one: `# hit of ${all}`, other: `# hits of ${all}` }),
  inARow: (count: number): string =>
    plural(count, { one: '# first-throw finish', other: '# first-throw finishes in a row' }),
  unfinished: (count: number): string => `Unfinished after ${throws(count)}`,
  endings: { won: 'You beat your ghost', level: 'Level with your ghost', lost: 'The ghost wins' },
  standings: { first: 'Your first personal best', new: 'New personal best!' },
  best: (value: string): string => `Best: ${value}`,
  bestBefore: (value: string): string => `Previous best: ${value}`,
  personalBest: 'Personal best',
  noBest: 'No best yet',

  progress: 'Progress',
  series: 'Attempts to show',
  trends: {
    fifty: 'Throws to 50',
    pin: 'Hits in ten throws',
    order: 'Throws for twelve pins',
    finishing: 'Throws to finish',
    ghost: 'Your score at the end',
  },
  attemptNumber: (number: number): string => `Attempt ${number}`,
  directions: { better: 'Getting better.', worse: 'Not as good lately.', same: 'Holding steady.' },
  averages: (count: number, latest: string, before: string): string =>
    `The last ${count} average ${latest}, and the ${count} before them ${before}.`,
  tooFewAttempts: (needed: number): string => `Too few attempts for a trend. It takes ${needed}.`,
  attempts: 'Attempts',
  noAttempts: 'No attempts yet',
  delete: 'Delete',
  deleted: 'The attempt was deleted.',
  move: 'Change player',
  whose: 'Who threw this?',
  movedTo: (name: string): string => `Moved to ${name}.`,

  byPin: 'Hit rate by pin',
  byDistance: 'Hit rate by distance',
  byNeed: 'Finishes by points needed',
  columns: { pin: 'Pin', distance: 'Distance', need: 'Needed', rate: 'Hit rate', throws: 'Throws' },
  allPins: 'All pins',
  tooFewThrows: 'too few throws',
  enoughThrows: (count: number): string => `A rate is shown once it has ${count} throws.`,
  practiseFinish: (need: number): string => `Practise finishing on ${need}`,
  noRates: 'No hit rates yet',
  noRatesHelp: 'Throw at one pin or at a finish, and your rates by pin and distance show here.',

  player: 'Player',
  who: 'Who is practising?',
  choose: 'Choose',
  noName: 'No name',
  noNameHelp: 'Practice that belongs to no player',
  namesakes: 'Several players have that name. Pick one from the list.',
  unnamed: (count: number): string =>
    plural(count, {
      one: '# attempt on this phone has no name.',
      other: '# attempts on this phone have no name.',
    }),
  takeUnnamed: 'That was me',

  kept: 'Practice is never rated. It stays on this phone, and goes into its backups.',
  keptAnyway:
    '“Keep club records” is off, but that erases only games. Practice stays until you erase it.',
  backupDue: (count: number): string =>
    plural(count, {
      one: '# attempt is not backed up yet.',
      other: '# attempts are not backed up yet.',
    }),
  later: 'Later',
  eraseAll: 'Erase all practice',
  erase: 'Erase',
  eraseHelp:
    'Every player’s attempts and bests are erased from this phone. Games and players stay. Only a backup can bring them back.',
  notErased: 'Storage is not working, so nothing was erased.',
  fromClub: 'Practice is kept on this phone, and the club does not see it.',
  backToClub: 'Back to the club',
  badLink: 'That link names no drill. Pick one here.',
  notHere: 'Nothing to show here',
  absent: {
    missing: 'This phone has no practice at this address.',
    deleted: 'This attempt was deleted.',
    newer: 'This attempt is from a newer version of Fifty. Update Fifty to open it.',
    unavailable: 'Storage is not working, so earlier practice cannot be shown.',
  },
  someNewer: 'Some practice is from a newer version of Fifty. Update Fifty to see it.',
  restored: (count: number): string =>
    plural(count, { one: '# new practice attempt.', other: '# new practice attempts.' }),
  notForClub: 'Practice is left out of a club. To get it, restore this backup under “This phone”.',
};
