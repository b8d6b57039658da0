import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';

const games = (count: number): string => plural(count, { one: '# game', other: '# games' });

export const historyText = {
  title: 'History',
  games,
  gamesHeading: 'Games',
  tally: 'Wins',
  wins: (count: number): string => plural(count, { one: '# win', other: '# wins' }),
  empty: 'No games yet today',
  emptyHelp: 'Finished games appear here, with a tally of wins.',
  play: 'Play a game',
  lastSession: (date: string): string => `Last session: ${date}`,
  past: 'Past sessions',
  noPast: 'No past sessions',
  noPastHelp:
    'A session is the games you play in one go. It moves here when you end it, or after six hours without play.',
  sessionMissing: 'Session not found',
  sessionMissingHelp: 'It is not among the past sessions on this device.',
  allDeleted: 'Every game in this session has been deleted.',
  more: 'Show more',
  mostWins: (names: string, wins: string): string => `${names}: ${wins}`,
  open: 'Open',
  edit: 'Edit',
  delete: 'Delete',
  deleted: 'Game deleted.',
  undo: 'Undo',
  incidents: 'Faults, penalties and eliminations',
  erasing:
    '“Keep club records” is off: these games are erased when the session ends or the browser closes.',
  erasingSetting: 'Change',
  endSession: 'End session',
  endTitle: 'End this session?',
  endAsk:
    'Your next game starts a new tally of wins. Keep these games under Past sessions, or erase them? No other games are erased.',
  endKeeps:
    'Your next game starts a new tally of wins. These games stay in History and under Past sessions.',
  endErases: '“Keep club records” is off, so these finished games will be erased for good.',
  unfinishedStay: 'Unfinished games are always kept.',
  keepRecords: 'Keep the games',
  eraseRecords: 'Erase the games',
  endAndErase: 'End and erase',
  today: 'Today',
  allResults: 'All results',
  earlier: 'Earlier',
  underWay: (done: number, total: number): string => `Under way · ${done} of ${total} played`,
};

export const replayText = {
  title: 'Replay',
  result: 'Result',
  watch: 'Watch from start',
  openGame: 'Open',
  controls: 'Replay controls',
  first: 'First',
  previous: 'Previous',
  play: 'Play',
  pause: 'Pause',
  next: 'Next',
  last: 'Last',
  speed: 'Speed',
  times: (speed: number): string => `${speed}×`,
  timeline: 'Timeline',
  start: 'Start',
  position: (position: number, count: number, event: string): string =>
    `${position} of ${count}: ${event}`,
};

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} MB`;

export const shareText = {
  title: 'Share the results',
  handOver: 'Hand over this game',
  preview: (headline: string): string => `Result card: ${headline}`,
  drawing: 'Drawing the card…',
  cardFailed: 'This browser could not draw the card. The link and the text still work.',
  sendImage: 'Send image',
  downloadImage: 'Download image',
  downloaded: 'The image is in your downloads.',
  copyLink: 'Copy link',
  sendLink: 'Send link',
  copyText: 'Copy text',
  linkCopied: 'Link copied.',
  textCopied: 'Text copied.',
  copyByHand: 'The browser would not copy it. Copy it from here:',
  showQr: 'QR code',
  showCard: 'Result card',
  qr: 'QR code of the link',
  noQr: 'Too many games for a QR code. Send the link, or share one game at a time.',
  noLink: `Too many games for one link (the limit is ${LINK_LIMIT}). Share one game at a time.`,
  print: 'Print score sheet',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `${names[0]} wins the day`;
    return names.length === 2 ? `${formatList(names)} share the day` : 'The day ends in a tie';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}, and so did ${formatList(others)}`,
  contents: 'What is shared',
  inLink:
    'The link also has every move with its time, and every fault and penalty with its reason.',
  standings: 'Standings',
  games: 'Games',
  winsOf: (wins: number, games: number): string => `${wins} of ${games}`,
  winsCaption: 'wins',
  more: (count: number): string => `+${count} more`,
  footer: 'Scored with Fifty',
  handOverSteps: [
    'On this phone: show the code or send the link, then stop scoring.',
    'On the other phone: scan or open it, tap Save, and play on.',
  ],
};

export const receiveText = {
  paste: 'Paste a shared link',
  pasteHelp: 'Copy the link from your chat and paste it here. Nothing is kept until you tap Save.',
  link: 'Shared link',
  open: 'Open link',
  pasteFirst: 'Paste a link first.',
  title: 'Shared games',
  notStored: 'These games are not on this device until you save them.',
  inSafari:
    'Is Fifty on your home screen? Games saved in Safari do not appear there. Copy this link, open the app, and paste it under History.',
  back: 'Back',
  save: 'Save',
  saveTitle: 'Save these games?',
  willSave: (counts: string): string => `You will get: ${counts}.`,
  alreadyHere: (count: number): string =>
    plural(count, {
      one: 'This game is on this device already.',
      other: 'These games are on this device already.',
    }),
  deletedHere: (count: number): string =>
    plural(count, {
      one: '# of them was deleted here, and stays deleted.',
      other: '# of them were deleted here, and stay deleted.',
    }),
  showSaved: 'Show in History',
  addToToday: 'Add to today’s History',
  addToTodayHelp: 'Otherwise they go under Past sessions, by the day that they were played.',
  confirm: (count: number): string => plural(count, { one: 'Save # game', other: 'Save # games' }),
  saved: (counts: string): string => `Saved: ${counts}.`,
  cannotOpen: 'This link cannot be opened',
  problems: {
    notALink: 'That is not a link to shared games. It should have “/shared#” in it.',
    cutOff: 'The link is cut off: its end is missing. Ask for it again, and copy all of it.',
    altered: 'The link has been altered or damaged on its way. Ask for it again.',
    tooLarge: `The link holds too much: more than ${LINK_LIMIT}. Ask for fewer games at a time.`,
    newer: 'The link was made by a newer version of Fifty. Update Fifty, and open it again.',
    notSaved: 'Storage is full or not working, so the games could not be saved.',
    changed: 'This device’s games changed meanwhile. Try again.',
    deviceIsNewer: 'This device holds games from a newer version of Fifty. Update Fifty first.',
  },
  nothingChanged: 'Nothing was changed.',
  saveToPlay: 'Save this game to carry on scoring it on this phone.',
};

export const mergeText = {
  whoIsWho: 'Who is who?',
  whoIsWhoHelp: 'You may have these players already. Fifty asks once, and remembers.',
  samePerson: 'Same person',
  sameAs: (name: string): string => `Same person as ${name}`,
  yours: (name: string, games: number): string =>
    `Your ${name}, ${plural(games, { one: '# game', other: '# games' })}`,
  somebodyElse: 'Somebody else',
  carryOn: 'Continue',
  duplicates: 'One game or two?',
  duplicatesHelp:
    'These games may have been imported on both devices. If one game has two results, you choose between them in History.',
  here: 'Here',
  arriving: 'Incoming',
  moreAlike: (count: number): string =>
    `And ${plural(count, { one: '# more game', other: '# more games' })} with the same day, players and result.`,
  oneGame: 'One game',
  twoGames: 'Two games',
  restoreTitle: 'Restore this backup?',
  willRestore: (counts: string): string => `You will get: ${counts}.`,
  alsoNew: (players: number, tournaments: number): string =>
    `New here: ${plural(players, { one: '# player', other: '# players' })}, ${plural(tournaments, { one: '# tournament', other: '# tournaments' })}.`,
  bad: {
    damaged: (records: string): string => `Damaged in this backup: ${records}.`,
    newer: (records: string): string => `Needs a newer version of Fifty: ${records}.`,
  },
  badHelp:
    'The rest can be restored. What cannot be read is set aside, and you can download it from Settings.',
  more: (count: number): string => `${count} more`,
  restore: 'Restore',
  restoreRest: 'Restore the rest',
  versions: 'Two versions of one game',
  versionsHelp:
    'This game was scored differently in two places. Choose the version that counts; the others are kept.',
  countsNow: 'Counts now',
  otherVersion: 'Other version',
  firstDifference: (move: number): string => `They first differ at move ${move}.`,
  sameMoves: 'The moves are the same. The result or the details differ.',
  endsHere: 'Nothing more was entered.',
  noMoves: 'Only the result was entered.',
  unrated: 'Unrated',
  useVersion: 'Use this version',
  chosen: 'That version counts now.',
};

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    plural(added, { one: '# new game', other: '# new games' }),
    updated > 0 && `${updated} brought up to date`,
    unchanged > 0 && `${unchanged} already here`,
    contested.length > 0 && `${contested.length} with two versions, to choose between in History`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const settingsText = {
  title: 'Settings',
  theme: 'Theme',
  themeNotes: { ceviz: 'Walnut, dark', gece: 'Night, dark', yesim: 'Jade, for sunlight' },
  language: 'Language',
  records: 'Saved games',
  keepRecords: 'Keep club records',
  keepOn: 'Games stay under Past sessions when a session ends.',
  keepOff:
    'Finished games are erased when the session ends or the browser closes. Unfinished games and past sessions stay.',
  backup: 'Backup',
  backupHelp:
    'Your games are saved only on this device. Restoring a backup adds its games to the ones here.',
  saveBackup: 'Save a backup',
  restore: 'Restore a backup',
  restoring: 'Restoring…',
  describeMerge,
  restored: (counts: MergeCounts): string => `Restored: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# item in it could not be read, and was set aside.',
      other: '# items in it could not be read, and were set aside.',
    }),
  problems: {
    empty: 'That file is empty.',
    cutOff: 'That backup is cut off or damaged. Copy the file again.',
    notUtf8:
      'Another program has changed that backup (it is no longer UTF-8), so names would come out wrong. Choose the file as Fifty saved it.',
    notABackup: 'That file is not a Fifty backup. Choose the .json file as Fifty saved it.',
    newer: 'That backup is from a newer version of Fifty. Update Fifty first.',
    tooLarge: `That file is over the limit of ${LIMITS.backupBytes / 1024 / 1024} MB.`,
    notSaved: 'Storage is full or not working, so the backup could not be restored.',
    changed: 'This device’s games changed meanwhile. Try again.',
    deviceIsNewer: 'This device holds games from a newer version of Fifty. Update Fifty first.',
  },
  nothingChanged: 'Nothing was changed.',
  setAside: 'Set aside',
  setAsideHelp: 'Fifty could not read these, and has kept them exactly as they were.',
  downloadSetAside: 'Download them',
  device: 'On this device',
  offline: {
    ready: 'Ready to use with no signal.',
    notYet: 'Not ready for offline use yet. Stay online for a moment.',
    insecure:
      'This address is plain http, so Fifty opens only while it can reach its server. Installing and offline use need https.',
    refused:
      'The browser has not stored Fifty for offline use. Reload with a signal, and not in a private window.',
  },
  installed: 'Installed as an app.',
  install: 'Install Fifty',
  persistent: 'The browser will not clear your games to free space.',
  notPersistent: 'The browser may clear your games when space runs short.',
  protect: 'Protect my games',
  protectRefused: 'The browser refused. Installing Fifty usually helps. Until then, keep a backup.',
  pages: {
    device: 'On this device',
    sounds: 'Sounds and reminders',
    club: 'Club name and ratings',
    tournaments: 'New tournaments',
    pin: 'Organiser PIN',
    spreadsheets: 'Spreadsheets',
  },
  allSettings: 'All settings',
};
