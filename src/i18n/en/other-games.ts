import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# hand', other: '# hands' });

export const euchreText = {
  title: 'Euchre',
  movesHeading: 'Hands',
  hands,
  pairs: ['Odds', 'Evens'],
  to: (target: number): string => `To ${target}`,
  hand: (hand: number): string => `Hand ${hand}`,
  handOf: (hand: number, count: number): string => `Hand ${hand} of ${count}`,
  deals: (name: string): string => `${name} deals`,
  needs: (points: number): string => `needs ${points}`,
  nextDealer: 'Next',

  makers: 'Makers',
  pickMakers: 'Who made trumps?',
  pickResult: 'How many tricks?',
  result: 'Result',
  results: {
    made: '3 or 4 tricks',
    march: 'All five',
    alone: 'All five alone',
    euchred: 'Euchred',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'All five', alone: 'Alone', euchred: 'Euchre' },
  outcomes: {
    made: (scorers: string): string => `${scorers} made it`,
    march: (scorers: string): string => `${scorers} took all five`,
    alone: (scorers: string): string => `${scorers} took all five alone`,
    euchred: (scorers: string, makers: string): string => `${scorers} euchred ${makers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Total ${total}`,
  dealer: 'Dealer',
  whoAlone: 'Who went alone?',
  wentAlone: (name: string): string => `${name} took all five alone`,
  withLoners: (length: string): string => `${length}, loners counted`,
  whoDeals: 'Who deals?',
  dealerHelp: 'For the first deal, a misdeal, or a hand that everybody passed.',
  seat: (seat: number, pair: string): string => `Seat ${seat} · ${pair}`,
  dealPasses: (name: string): string => `The deal goes to ${name}`,

  handColumn: 'Hand',
  emptySheet: 'Hands appear here. Tap any of them to change it.',
  sheetHelp: 'Tap a hand to change it.',
  legend: 'E\u00a0euchre · A\u00a0alone · *\u00a0corrected',
  marks: { made: '', march: '', alone: 'A', euchred: 'E' },
  cell: (hand: number, event: string): string => `Hand ${hand}: ${event}`,
  change: (hand: number): string => `Change hand ${hand}`,
  race: 'Both scores, hand by hand',
  lone: (pair: string, count: number): string =>
    `${pair} took all five alone ${plural(count, { one: 'once', other: '# times' })}`,
  comeback: (pair: string, points: number): string =>
    `${pair} came from ${points} points behind to win`,
  refusals: {
    impossible: 'A hand cannot end that way.',
    notTwoPairs: 'Euchre is played by two pairs.',
  },
};

export const euchreSetupText = {
  loners: { label: 'Count loners', help: 'Asks who went alone, and counts it for that player.' },
  length: 'Game length',
  kinds: {
    target: { label: 'To a target', detail: 'The first pair to reach it wins' },
    hands: { label: 'Fixed hands', detail: 'As clubs play; it can end in a draw' },
  },
  numbers: { target: 'Target', hands: 'Hands' },
  outOfRange: (least: number, most: number): string =>
    `The length needs a whole number from ${least} to ${most}.`,
  seating: 'Euchre takes four players, listed by seat. Seats 1 and 3 play against seats 2 and 4.',
};

export const euchreGuideText = {
  title: 'How to score Euchre',
  sections: [
    {
      heading: 'Seats',
      points: [
        'List the four players in their order round the table. Seats 1 and 3 are Odds, and 2 and 4 are Evens.',
        'Seat 1 deals first, and the deal moves on after each hand. Tap Dealer to give it to somebody else.',
      ],
    },
    {
      heading: 'A hand',
      points: [
        'Tap the pair that made trumps, and then how the hand went.',
        'The makers score 1 for three or four tricks, 2 for all five, and 4 for all five alone.',
        'With fewer than three they are euchred, and the defenders score 2.',
      ],
    },
    {
      heading: 'The end',
      points: [
        'A game runs to a target, usually 10, or for a fixed number of hands.',
        'After fixed hands the higher score wins, whether or not it is 10. Equal scores are a draw.',
      ],
    },
  ],
};

const stones = (count: number): string => plural(count, { one: '# stone', other: '# stones' });

export const kocurmeText = {
  title: 'Köçürme',
  board: 'Board',
  movesHeading: 'Moves',
  moves: (count: number): string => plural(count, { one: '# move', other: '# moves' }),
  move: (move: number): string => `Move ${move}`,
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  you: 'You',
  opponent: 'Opponent',
  yourTurn: 'Your turn',
  opponentsTurn: 'Opponent’s turn',
  turnOf: (name: string): string => `${name}’s turn`,
  rowEmpty: 'A row is empty',
  losses: {
    resigned: (name: string): string => `${name} resigned`,
    timedOut: (name: string): string => `${name} ran out of time`,
  },
  standings: { resigned: 'Resigned', timedOut: 'Out of time' },
  pit: (pit: number): string => `Pit ${pit}`,
  pitOf: (name: string, pit: number): string => `Pit ${pit} of ${name}`,
  storeOf: (name: string): string => `Store of ${name}`,
  holds: (well: string, count: number): string => `${well}: ${stones(count)}`,
  clockOf: (name: string): string => `Time left for ${name}`,
  resign: (name: string): string => `Resign: ${name}`,
  resignHelp: (winner: string): string => `${winner} wins`,
  played: (name: string, pit: number): string => `${name} played pit ${pit}`,
  captured: (count: number): string => `captured ${count}`,
  movesAgain: 'and moves again',
  tags: {
    extra: 'Extra move',
    capture: (count: number): string => `Capture ${count}`,
    stored: (count: number): string => `+${count} stored`,
  },
  race: 'Both stores, move by move',
  bigCapture: (name: string, count: number): string =>
    `${name} captured ${stones(count)} in one move`,
  longRun: (name: string, count: number): string => `${name} made ${count} moves in a row`,
  refusals: { notPlayable: 'That pit cannot be played now.' },
};

/** What the games' boards and sheets have in common. */
export const boardText = {
  scores: 'Scores',
  now: (event: string): string => `Now: ${event}`,
  remove: 'Remove from the sheet',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: 'This crosses out # later move',
      other: 'This crosses out # later moves',
    }),
  resultTitles: {
    reopens: 'This undoes the result',
    changes: 'This changes the result',
    stands: 'The result stays as it was entered',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `After this change nobody has won, so it is no longer “${was}”.`,
    changes: (was: string, byPlay: string): string => `“${was}” becomes “${byPlay}”.`,
    stands: (was: string, byPlay: string): string =>
      `After this change the sheet says “${byPlay}”, but the result stays “${was}”. Use “Edit result” to change it.`,
  },
  change: 'Change it',
  keepResult: 'Change and keep the result',
  keepResultHelp: 'The sheet is corrected. The places and final scores stay.',
  reopen: 'Change and reopen the game',
  reopenHelp: 'It will be unfinished, and counts for nobody until you finish it.',
  strikeHelp: 'They could not have happened after this change. Undo brings them back.',
  strikeConfirm: 'Change and cross out',
};

export const kocurmeSetupText = {
  seating: 'Add one player to play the computer, or two to play each other on this device.',
  level: 'The computer’s level',
  levelHelp: {
    easy: 'The computer is often careless',
    medium: 'It looks a few moves ahead',
    hard: 'It looks as far ahead as it can in a second',
  },
  computerStarts: 'The computer starts',
  bothStores: 'Sow both stores',
  bothStoresHelp: 'Otherwise sowing skips the opponent’s store.',
  clock: 'Clock',
  clockHelp: 'Whoever runs out of time loses.',
  numbers: { minutes: 'Minutes each', increment: 'Seconds added per move' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'No clock',
  outOfRange: (what: string, least: number, most: number): string =>
    `“${what}” needs a whole number from ${least} to ${most}.`,
};

export const kocurmeGuideText = {
  title: 'How to play Köçürme',
  intro:
    'Each player has six pits of four stones, and a store. In these pictures yours are the near row and the store on the right. Whoever has more stones in their store wins; 24 each is a draw.',
  becomes: 'becomes',
  before: (lesson: string): string => `${lesson}: the board before the move`,
  after: (lesson: string): string => `${lesson}: the board after the move`,
  lessons: {
    sowing: {
      heading: 'Sowing',
      text: 'Play one of your pits. One stone stays, and the rest go one each to the next places, anticlockwise, skipping your opponent’s store. A single stone moves on one place.',
    },
    extra: {
      heading: 'Another move',
      text: 'If the last stone falls in your store, you move again.',
    },
    even: {
      heading: 'Capturing an even pit',
      text: 'If the last stone leaves an even number in one of your opponent’s pits, you capture them all.',
    },
    empty: {
      heading: 'Capturing across',
      text: 'If the last stone falls in an empty pit of yours, and the pit opposite has stones, you capture those and your own stone.',
    },
    end: {
      heading: 'The end',
      text: 'The game ends when a row is empty. The owner of that row takes all the stones that remain.',
    },
  },
};
