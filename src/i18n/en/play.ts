import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, formatNumber, plural } from '../format.ts';

/** What every screen that shows a match has in common. */
export const matchText = {
  unknownPlayer: (side: number): string => `Player ${side + 1}`,
  formerMember: (name: string): string => `${name} (deleted)`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `Team ${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score} (${detail})`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `Game to ${points}`,
  headStart: (points: number): string => `Head start ${points}`,
  typedIn: 'Result only',
  overridden: (length: string): string => `${length} · result edited`,
  editResult: 'Edit result',
  computer: 'Computer',
  forfeited: 'Forfeit',
  unrated: 'Unrated',
  rated: 'Rated',
  ratedHelp: 'A rated game changes the players’ ratings in the club.',
  teamName: (team: number): string => `Name of team ${team}`,
  teamNameProblems: {
    tooLong: `A team’s name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'Two teams have the same name.',
  },
  wins: (name: string): string => `${name} wins`,
  draw: 'A draw',
  abandoned: 'Abandoned',
  voidMatch: 'Result cancelled',
  exclusions: {
    void: 'Cancelled in its tournament: it is unrated, and does not count',
    undecided: 'Not counted in its tournament for now',
  },
  live: 'Live',
  continue: 'Continue',
  inProgress: 'Game in progress',
  liveGames: 'Live games',
  popularGames: 'Popular games',
  recentGames: 'My recent games',
  replay: 'Replay',
  replays: (count: number): string => plural(count, { one: '# replay', other: '# replays' }),
  share: 'Share',
  reloadToShare: 'Sharing could not be loaded. Reload Fifty and try again; your game is kept.',
  pasteLink: 'Paste a shared link',
  finalPlaces: 'Final places',
  place: (place: number): string => `${place}.`,
  corrected: 'Corrected',
  struck: 'Crossed out',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  absent: {
    missing: {
      title: 'Game not found',
      help: 'It is not on this device. Games stay on the phone, and in the browser, where they were scored.',
    },
    damaged: {
      title: 'This game is damaged',
      help: 'Fifty cannot read it. Restore a backup, or download the damaged data from Settings.',
    },
    newer: {
      title: 'This game needs a newer version of Fifty',
      help: 'It was saved by a newer version, and is safe. Update Fifty to open it.',
    },
    unavailable: {
      title: 'This game could not be read',
      help: 'The browser’s storage is not responding. Fifty keeps trying; reloading may help.',
    },
  },
  someNewer:
    'A game here was saved by a newer version of Fifty. It is safe; update Fifty to see it.',
  someUnavailable:
    'Some games could not be read: the browser’s storage is not responding. Try reloading.',
  deleted: 'Game deleted',
  deletedHelp: 'It no longer counts anywhere.',
  bringBack: 'Bring it back',
  refusals: {
    over: 'The game is over. Tap Undo to carry on.',
    tooManyEntries: `This game is full. It can have at most ${formatNumber(LIMITS.entries)} moves.`,
    nothingToUndo: 'There is nothing to undo.',
    nothingToRedo: 'There is nothing to redo.',
    notCorrectable: 'That can no longer be changed.',
    unchanged: 'That is already on the sheet.',
  },
  teamWins: (name: string): string => `${name} win`,
};

export const gameText = {
  title: (game: string): string => `${game} game`,
  undo: 'Undo',
  redo: 'Redo',
  sheet: 'Sheet',
  scoreSheet: 'Score sheet',
  result: 'Result',
  started: 'Game on',
  undone: (what: string): string => `Undone: ${what}`,
  redone: (what: string): string => `Redone: ${what}`,
  changed: (what: string): string => `Corrected: ${what}`,
  removed: (what: string): string => `Removed: ${what}`,
  anEdit: 'the correction',
  events: { abandoned: 'Game abandoned', recorded: 'Result entered' },
  forfeits: (names: readonly string[]): string => `Forfeit: ${formatList(names)}`,
  voice: 'Voice',
  voiceHelp: 'Reads out each score, and who is next.',
  voiceOn: 'Voice on',
  renameTeams: 'Rename teams',
  saveNames: 'Save names',
  showAll: (count: number): string => `Show all ${count}`,
  noMoves: 'Nothing has been played yet.',
  reviewing: (number: number, count: number): string => `Looking back: ${number} of ${count}`,
  backToLive: 'Back to the game',
  more: 'More',
  handOver: 'Hand over',
  handOverToPhone: 'Hand over to another phone',
  display: 'Scoreboard display',
  print: 'Print score sheet',
  rules: 'Rules',
  resume: 'Resume',
  leave: 'Leave',
  leaveTitle: 'Leave this game?',
  leaveHelp: 'Keep it, and you can carry on later from Play. Abandon it, and it counts for nobody.',
  keep: 'Keep for later',
  abandon: 'Abandon game',
  ranOutTitle: 'Did the time run out?',
  ranOutHelp: 'By this device’s clock, it ran out while you were away from the game.',
  ranOut: 'Time is up',
  carryOn: (left: string): string => `Carry on with ${left} left`,
  lock: 'Pocket lock',
  locked: 'Locked',
  unlock: 'Slide to unlock',
  inserted: (what: string): string => `Added: ${what}`,
  comeAndGo: 'Change the players',
  pausedForChanges: 'The game is paused.',
  pausedAndUnrated:
    'The game is paused. If you change the players, the win still counts, but ratings will not change.',
  somebodyJoins: 'Somebody joins',
  somebodyRests: 'Somebody sits out',
  twoStay: 'It takes two to play, so nobody can sit out now.',
  sitOut: 'Sit out',
  comeBack: 'Come back',
  rematch: 'Rematch',
  shareToday: 'Share today’s results',
  margin: (lead: number, name: string): string => `${lead} ahead of ${name}`,
  winsToday: (count: number): string =>
    plural(count, { one: '# win today', other: '# wins today' }),
};

/** The lobby's setup, whatever the game. */
export const setupText = {
  title: 'Set up the game',
  game: 'Game',
  done: 'Done',
  unrated: 'unrated',
  noSuchGame: 'That link is for a game that this version of Fifty does not have.',
  noSuchRules: 'That link is for rules that this version of Fifty does not have.',
  against: ' against ',
  playInTeams: 'Play in teams',
  teamsHelp: `1 to ${LIMITS.playersPerSide} players each. Arrange them under the list of players.`,
  teams: 'Teams',
  team: (number: number): string => `Team ${number}`,
  teamOf: (player: string): string => `Team of ${player}`,
  teamCount: 'Number of teams',
  teamsCounted: (count: number): string => `${count} teams`,
  draw: 'Draw at random',
  throws: (place: number): string => (place === 1 ? 'Starts' : `Number ${place} to play`),
  emptyTeam: 'Nobody yet',
  needTwoTeams: 'Put players in at least two teams.',
  teamTooLarge: `A team can have at most ${LIMITS.playersPerSide} players. Add a team, or move somebody.`,
  tooManySides: `At most ${LIMITS.maxSides} can play without teams. Remove some players, or play in teams.`,
  discarded: 'Your changes were not applied. Tap Undo to get them back.',
  replaced: 'Your earlier choices were replaced.',
  dealtAgain: 'The teams were drawn again.',
  balance: 'Draw even teams',
};

export const displayText = {
  title: 'Scoreboard',
  fullScreen: 'Full screen',
  close: 'Close the scoreboard',
};

/** For text that code puts together from parts. */
export const punctuation = {
  sentences: (parts: readonly string[]): string => parts.join('. '),
  /** Clauses, or the items of a list that needs no "and". */
  series: (parts: readonly string[]): string => parts.join(', '),
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
  noted: (text: string, note: string): string => `${text} (${note})`,
};

const resetWord = 'reset';

export const pinText = {
  title: 'Organiser PIN',
  pin: 'PIN',
  confirm: 'Confirm',
  wrong: 'Wrong PIN. Nothing was changed.',
  noSecurity:
    'The PIN only prevents accidents on a shared phone. Anybody who has the phone can remove it.',
  asksFor:
    'You need the PIN to change club settings, to rename, merge or delete, and to edit a result more than five minutes old.',
  forgot: 'Forgot the PIN?',
  forgotHelp: 'You can remove it and set a new one in Settings. No games are lost.',
  resetWord,
  resetLabel: `Type “${resetWord}” to confirm`,
  typeResetWord: `Type the word “${resetWord}” first.`,
  set: 'Set a PIN',
  change: 'Change PIN',
  remove: 'Remove PIN',
  save: 'Save PIN',
  newPin: 'New PIN',
  repeat: 'Repeat the PIN',
  malformed: 'A PIN is 4 to 12 digits.',
  mismatch: 'The two PINs do not match.',
  notKept:
    'This browser could not save the PIN. It needs an https address, and storage switched on.',
  saved: 'The PIN is set.',
  removed: 'The PIN is removed.',
};

export const installText = {
  title: 'Install Fifty',
  iosSteps: [
    'Tap the Share button in the browser’s toolbar.',
    'Scroll down and choose “Add to Home Screen”.',
    'Open Fifty from its new icon once, while you still have a signal.',
  ],
  iosNote:
    'Install before you play. Games scored in Safari do not appear in the installed app, and Safari erases them if you stay away for a week. To move them, save a backup in Settings.',
  otherSteps: [
    'Open the browser’s menu.',
    'Choose “Install app”, “Add to Home screen” or “Add to Dock”.',
  ],
  otherNote: 'If your browser has no such option, bookmark this page. It still works offline.',
};

/** Why the rules cannot give a typed score. */
export const scoreCheckText = {
  tooHigh: (most: number): string => `A player or team cannot score more than ${most}.`,
  totalTooHigh: (most: number): string => `The scores cannot add up to more than ${most}.`,
  tooManySets: (most: number): string => `The match is over after set ${most}.`,
  severalReached: (target: number): string => `Only one player or team can reach ${target}.`,
  noneReached: (target: number): string => `Nobody has reached ${target}.`,
  wrongHands: (hands: number): string =>
    `These points do not fit the number of hands, which is ${hands}.`,
  wrongSides: (sides: number): string => `This game needs ${sides} players or teams.`,
  unfinished: 'The game is not over at this score.',
  wrongPlaces: 'The places do not match the scores.',
  inSet: (set: number, reason: string): string => `Set ${set}: ${reason}`,
  title: 'Is this score right?',
  saveAnyway: 'Save anyway',
  change: 'Change the score',
};

/** Tables, their pages, charts and score fields. */
export const tableText = {
  first: 'First page',
  previous: 'Previous page',
  next: 'Next page',
  last: 'Last page',
  pagesOf: (label: string): string => `Pages of ${label}`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} of ${formatNumber(count)}`,
  asTable: 'Show as a table',
  fewer: 'Fewer',
  more: 'More',
  score: 'Score',
  setShort: (set: number): string => `Set ${set}`,
  inSet: (name: string, set: number): string => `${name}, set ${set}`,
};

/** What other screens say on their way to Import and Export. */
export const sheetLinkText = {
  title: 'Spreadsheets',
  help: 'Import players, tournaments and results from CSV or Excel, or export them as CSV.',
  import: 'Import',
  export: 'Export',
  exportSelected: 'Export selected',
  fromFile: 'From a file',
  importResults: { label: 'Import results', detail: 'From a CSV or Excel file.' },
};

export const missingText = {
  withheld: 'Some numbers are hidden here.',
  causes: {
    club: {
      damaged: 'The club’s settings are damaged, so ratings cannot be worked out.',
      newer:
        'The club’s settings are from a newer version of Fifty, so ratings cannot be worked out.',
    },
    tournament: {
      damaged: 'A tournament’s data is damaged, so Fifty cannot tell which of its games count.',
      newer:
        'A tournament is from a newer version of Fifty, so Fifty cannot tell which of its games count.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'These numbers leave out # game or player whose data is damaged.',
      other: 'These numbers leave out # games or players whose data is damaged.',
    }),
  remedies: { damaged: 'A backup can bring it back.', newer: 'Update Fifty to read it.' },
  restore: 'Restore a backup',
  goOn: 'Go on without it',
  confirm: 'Go on without that data?',
  effects: {
    club: 'Ratings will use the standard settings, and may differ from what they were.',
    tournament:
      'All of that tournament’s games will count, even those whose results were cancelled.',
    leftOut: 'The numbers stay as they are, and this notice goes away.',
  },
  kept: 'The data is kept, and counts again once it can be read.',
};

export const lookText = {
  colour: 'Colour',
  colours: [
    'Red',
    'Orange',
    'Amber',
    'Yellow',
    'Green',
    'Mint',
    'Turquoise',
    'Sky blue',
    'Blue',
    'Violet',
    'Purple',
    'Pink',
  ],
  emoji: 'Emoji (optional)',
  notAnEmoji: 'Type one emoji, or leave the field empty.',
  choosePhoto: 'Choose a photo',
  removePhoto: 'Remove the photo',
  photoHelp:
    'The photo stays on this device and in your backups. It is never in a shared link or picture.',
  notAPicture: 'This browser cannot read that file as a picture. Choose a JPEG or a PNG.',
  tooLarge: `That file is over the limit of ${LIMITS.photoBytes / 1024 / 1024} MB.`,
  save: 'Save',
};
