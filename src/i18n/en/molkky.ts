import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';

/** Mölkky wherever it is shown: boards, lists and cards. */
export const molkkyText = {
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
  setTo: (set: number, name: string): string => `Set ${set} goes to ${name}`,
  setTied: (set: number): string => `Set ${set} is tied`,
  tiedMatch: 'Tied: Mölkkout decides',
  starts: (what: string): string => `${what} starts`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string =>
    plural(count, { one: '# throw left', other: '# throws left' }),
  left: (count: number): string => `${count} left`,
  mateUp: (name: string): string => `Thrower: ${name}`,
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
    satOut: 'Sits out',
    cameBack: 'Back in',
    joined: 'Joined',
  },
  entries: {
    missed: 'miss',
    footFaulted: 'foot fault',
    threwOutOfTurn: 'out of turn',
    penalised: 'penalty',
    timeFaulted: 'time fault',
    wrongMateThrew: 'wrong team-mate',
    wrongSideThrew: 'wrong team',
    skipped: 'turn skipped',
    reprieved: 'stays in',
    retired: 'retired',
    reordered: 'new order',
    timeCalled: 'time up',
    stopped: 'finished early',
    setStarted: 'start',
    satOut: 'sits out',
    cameBack: 'back in',
    joined: 'joined',
    playedOn: 'played on',
  },
  faults: {
    footFaulted: 'Foot fault',
    timeFaulted: 'Time fault',
    wrongMateThrew: 'Wrong team-mate',
    threwOutOfTurn: 'Out of turn',
    wrongSideThrew: 'Wrong team',
    penalised: 'Penalty',
  },
  bends: {
    skipped: (name: string): string => `${name} skipped a turn`,
    reprieved: (name: string): string => `${name} stayed in`,
    retired: (name: string): string => `${name} retired`,
    satOut: (name: string): string => `${name} sits out`,
    cameBack: (name: string): string => `${name} is back in`,
    joined: (name: string): string => `${name} joined the game`,
  },
  calls: {
    timeRanOut: 'The set’s time ran out',
    timeRestored: 'The set’s clock was put back',
    reordered: 'Throwing order changed',
    timeCalled: 'Time is up',
    stopped: 'Finished early',
    playedOn: 'Playing on for the next place',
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
  losesThrow: (name: string): string => `${name} lost a throw`,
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
    gameFull: `A game can have at most ${LIMITS.maxSides} players or teams.`,
    teamFull: `A team can have at most ${LIMITS.playersPerSide} players.`,
    playsAlready: 'That player is in this game already.',
  },
  setsShort: 'sets',
  totalShort: 'pts',
};

/** Mölkky's entry pad, Fault dialog and score sheet. */
export const molkkyPlayText = {
  throw: 'Throw',
  miss: 'Miss',
  wins: 'wins',
  winsSet: 'wins set',
  finishes: 'finishes',
  backTo: (score: number): string => `back to ${score}`,
  putsOut: 'goes out',
  next: 'Next',
  needs: (points: number): string => `Needs ${points}`,
  lastChance: (points: number): string => `Needs ${points} · out on a miss`,
  typed: (digits: string): string => `${digits} · press Enter`,
  keyboardHelp: 'Type the points and press Enter · 0 is a miss · Ctrl or ⌘ Z undoes',
  pins: 'Pins',
  keys: 'Keys',
  fallenPins: 'Fallen pins',
  pin: (pin: number): string => `Pin ${pin}`,
  confirm: 'Confirm',
  gain: (points: number, total: number): string => `+${points} → ${total}`,

  fault: 'Fault',
  countsAsMiss: 'Scores nothing and counts as a miss',
  timeFaultHelp: 'An ordinary miss. Also for a dropped stick or an absent player',
  wrongMateHelp: 'Somebody else threw for them. It is a miss, and play moves on',
  lateCalls: {
    footFaulted: 'Last throw was a foot fault',
    wrongMateThrew: 'Last throw was by the wrong team-mate',
  },
  lateCall: (call: string, name: string, change: string): string => `${call}: ${name}, ${change}`,
  replaces: (event: string): string => `Instead of “${event}”`,
  outOfTurn: 'Out of turn',
  whoThrew: 'Who threw out of turn',
  voidThrow: 'The throw does not count, and the turn does not move on',
  wrongSideHelp: 'The throw does not count, and they lose their next one as a miss',
  penalty: 'Penalty',
  whoIsPenalised: 'Who gets the penalty',
  reason: 'Reason (optional)',
  setTo: (score: number): string => `Set to ${score}`,
  keepScore: 'Keep the score',
  forfeit: 'Forfeit',
  whoForfeits: 'Who forfeits',
  forfeits: (name: string): string => `Forfeit: ${name}`,
  forfeitHelp: (winner: string): string => `The match goes to ${winner}`,

  bend: 'Bend the rules',
  skip: (name: string): string => `Skip a turn: ${name}`,
  skipHelp: 'No points, and no miss',
  stop: 'Finish now',
  retireWho: 'Retire a player',
  nobody: 'Choose…',
  retire: (name: string): string => `Retire ${name}`,
  retireHelp: 'The others play on',
  stayIn: 'Stay in',
  letStayIn: (name: string): string => `Let ${name} stay in`,
  callTime: 'Time is up',
  callTimeHelp: 'Finish this round, then the highest score wins the set',

  sets: 'Sets',
  total: 'Total',
  nextSet: 'Next set',
  /** Beside `startMolkkout`, where a phone has room for one short word. */
  tiedShort: 'Tied',
  startMolkkout: 'Start Mölkkout',
  startsNext: (name: string): string => `First to throw: ${name}`,
  lineup: (team: string): string => `Throwing order of ${team}`,
  lineupHelp: 'Tap a player to move them up the throwing order.',
  order: 'Order',
  throwsToCome: (names: string): string => `Throws to come: ${names}`,
  pinLine: (pins: readonly number[]): string => `Pins ${pins.join(' · ')}`,

  lastRound: 'Last round',
  clockLabels: { set: 'Set', throw: 'Throw' },
  clockNames: { set: 'Time left in the set', throw: 'Time left for the throw' },
  clockSound: 'Clock sound',
  clockSoundHelp: 'Beeps before a clock runs out, and when it does.',

  coach: 'Coach',
  coachHelp: 'Tips on what to aim for, and who could finish next.',
  advice: {
    playSafe: (misses: number): string =>
      plural(misses, { one: '# miss: play safe.', other: '# misses: play safe.' }),
    finish: (points: number): string =>
      points === 1
        ? 'Pin 1 alone finishes.'
        : `Pin ${points} alone, or any ${points} pins, finishes.`,
    setUp: (least: number, most: number, from: number, to: number): string =>
      least === most
        ? `Score ${least} to reach ${from}, one throw from finishing.`
        : `Score ${least} to ${most} to reach ${from} to ${to}, one throw from finishing.`,
    aimFor: (from: number, to: number): string => `From ${from} to ${to}, one throw can finish.`,
    threat: (name: string, points: number): string => `${name} can finish next with pin ${points}.`,
    highest: 'The highest score wins the set.',
  },

  roundColumn: 'Round',
  emptySheet: 'Throws appear here round by round. Tap any of them to change it.',
  sheetHelp: 'Tap a throw to change it, remove it or add one before it.',
  cell: (round: number, event: string): string => `Round ${round}: ${event}`,
  marks: {
    miss: '×',
    footFaulted: 'F',
    timeFaulted: 'C',
    wrongMateThrew: 'M',
    threwOutOfTurn: 'T',
    wrongSideThrew: 'W',
    lost: 'L',
    penalised: 'P',
    skipped: '–',
    reprieved: 'S',
    retired: 'R',
    corrected: '*',
    satOut: '↓',
    cameBack: '↑',
    joined: '+',
  },
  legend: {
    miss: 'miss',
    footFaulted: 'foot fault',
    timeFaulted: 'time fault',
    wrongMateThrew: 'wrong team-mate',
    threwOutOfTurn: 'out of turn',
    wrongSideThrew: 'wrong team',
    lost: 'lost throw',
    penalised: 'penalty',
    skipped: 'skipped',
    reprieved: 'stays in',
    retired: 'retired',
    corrected: 'corrected',
    satOut: 'sits out',
    cameBack: 'back in',
    joined: 'joined',
  },
  credited: 'Set score',
  changeCall: 'Change this call',
  change: (name: string, round: number): string => `Change ${name}, round ${round}`,
  newValue: 'New score',
  setReopens: (set: number): string =>
    `Set ${set} will be unfinished again, and the sets after it crossed out.`,
  insert: 'Add a forgotten throw',
  removeThrow: 'Remove this throw',
  forgotten: (name: string, round: number): string => `Forgotten throw: ${name}, round ${round}`,
  goesBefore: (event: string): string => `It goes in before: ${event}`,
  moveAlongTitle: (count: number): string =>
    plural(count, { one: 'Move # later throw along?', other: 'Move # later throws along?' }),
  moveAlongHelp:
    'The later throws are probably under the wrong names now. This is how they would look if moved:',
  movedThrows: 'Throws that move',
  moveAlong: 'Move them along',
  leaveThrows: 'Leave them as they are',
  wasFor: (name: string): string => `was ${name}`,
  playOn: (place: number): string =>
    `Play on for ${{ 2: 'second', 3: 'third', 4: 'fourth' }[place] ?? `place ${place}`}`,
  joinOnZero: 'Join on 0',
  joinLevel: (score: number): string => `Join on ${score}, level with last place`,
  joinTeam: (team: string): string => `Join ${team}`,
};

/** Mölkky's presets and house rules. */
export const molkkySetupText = {
  rules: 'Rules',
  presets: {
    casual: { name: 'Casual', detail: 'One game to 50' },
    competition: { name: 'Competition', detail: 'Best of 3, with faults and a throw clock' },
    'two-sets': { name: 'Two sets on points', detail: 'Competition rules; the total decides' },
    children: {
      name: 'Children',
      detail: 'First to 25; go over and it is back to 13. Nobody goes out',
    },
    molkkout: { name: 'Mölkkout', detail: 'The five-pin shoot-out on its own' },
  },
  houseRules: 'House rules',
  match: 'Match',
  oneSet: 'One set',
  numbers: {
    target: 'Target',
    fallback: 'Fall back to',
    missLimit: 'Misses to go out',
    roundLimit: 'Rounds per set',
    minuteLimit: 'Minutes per set',
    throwClock: 'Seconds per throw',
  },
  never: 'never',
  noLimit: 'no limit',
  off: 'off',
  switches: {
    competition: {
      label: 'Competition rules',
      help: 'More kinds of fault. Going out scores 0 for the set, and the last one left gets the full target.',
    },
    tieBreak: { label: 'Mölkkout breaks a tie', help: 'Otherwise a tie is a draw.' },
    playOn: { label: 'Play on for places', help: 'The others carry on after somebody has won.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `“${what}” needs a whole number from ${least} to ${most}.`,
  fallbackTooHigh: (target: number): string =>
    `The score to fall back to has to be below the target of ${target}.`,

  handicaps: 'Head starts',
  handicap: 'Head start',
  handicapHelp: 'The score that a player or team starts each set on.',
  handicapNeedsPlayers: 'Add the players first, then give any of them a head start here.',
  startsOn: (name: string): string => `Head start for ${name}`,
  withHandicaps: (rules: string): string => `${rules} · head starts`,

  rulesName: 'Name these rules',
  save: 'Save',
  replace: 'Replace',
  forget: (name: string): string => `Delete “${name}”`,
  nameProblems: {
    empty: 'Type a name for these rules first.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'Built-in rules have that name. Choose another.',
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
  secondsAThrow: (count: number): string => `${count} s per throw`,
  forgotten: (name: string): string => `“${name}” was deleted.`,
  replaced: (name: string): string => `“${name}” was replaced.`,
  headStart: (name: string, points: number): string => `Head start of ${points} for ${name}`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}. That was set for another target, and this game is to ${target}.`,
  changeTo: (points: string): string => `Change to ${points}`,
  keepAt: (points: string): string => `Keep ${points}`,
  children: 'Children among adults',
  childrenHelp: 'Their misses never put anybody out, and a draw spreads them across the teams.',
  neverOut: (name: string): string => `${name} never goes out`,
};

export const molkkyGuideText = {
  title: 'How to play Mölkky',
  formation: 'Setting up',
  formationHelp:
    'Stand the twelve pins close together like this, with 1 and 2 facing you, about 3.5 metres from the throwing line.',
  formationLabel: 'Pins from the nearest row: 1, 2; then 3, 10, 4; then 5, 11, 12, 6; then 7, 9, 8',
  throwingLine: 'Throwing line',
  printBlank: 'Print a blank score sheet',
  blankSheet: 'Mölkky score sheet',
  blankSheetHelp:
    'Write each throw, and the total beside it. Exactly 50 wins; over 50 falls to 25.',
  sections: [
    {
      heading: 'Scoring',
      points: [
        'Take turns throwing the stick underarm.',
        'Knock down one pin, and you score its number. Knock down several, and you score one point for each. A pin that leans on another, or on the stick, is not down.',
        'Stand each fallen pin up again where it lies.',
        'Exactly 50 wins at once. Go over, and you fall back to 25; that is not a miss.',
        'Three misses in a row put you out. The last player left wins.',
      ],
    },
    {
      heading: 'Faults',
      points: [
        'Foot fault: the throw scores nothing and is a miss. A score of 37 or more falls to 25.',
        'Out of turn: the throw does not count, and a score of 37 or more falls to 25. It is not a miss, and the turn does not move on.',
        'Penalty: the score becomes 25. If it was below 25, you choose whether to raise it or keep it.',
      ],
    },
    {
      heading: 'Places',
      points: [
        'The winner comes first, then those still in by score, then those who went out, the later the better. Equal scores share a place.',
      ],
    },
    {
      heading: 'Competition',
      points: [
        'Team-mates throw in a fixed order, which may change between sets. Misses in a row count for the whole team.',
        'A player or team that goes out scores 0 for the set. If only one is left, they score 50.',
        'Wrong team-mate: a miss, and 37 or more falls to 25. Wrong team: the same as out of turn, and they lose their next throw as a miss.',
        'A time fault, a dropped stick or an absence is an ordinary miss. The throw clock only warns.',
        'When a set runs out of rounds or minutes, the round is finished and the highest score wins it.',
        'Take turns to start a set. Whoever has more points so far starts a deciding set.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Stand pins 6, 4, 12, 10 and 8 in a line, and put them back after each throw. They score as usual, and the higher total wins.',
        'Singles throw A BB A; teams of two or four A BB AA BB A; teams of three A BB AA B. While tied, each player throws once more.',
      ],
    },
  ],
};

export const molkkyClubText = {
  wins: 'Wins',
  points: 'Points',
};

export const molkkyCallText = {
  backTo: (score: number): string => `Back to ${score}!`,
  overDetail: (name: string, points: number, from: number): string =>
    `${name} hit ${points} on ${from}`,
  faultDetail: (name: string, from: number): string => `${name} had ${from}`,
  out: 'Out!',
  outDetail: (name: string): string => `One miss too many for ${name}`,
  lastChance: 'Last chance!',
  lastChanceDetail: (name: string): string => `A miss puts ${name} out`,
  toWin: (points: number): string => `${points} to win!`,
  toFinish: (points: number): string => `${points} to finish!`,
  finishDetail: (name: string, points: number): string =>
    points === 1 ? `${name}: pin 1 alone` : `${name}: pin ${points} alone, or ${points} pins`,
};
