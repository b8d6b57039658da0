import { LIMITS } from '../../domain/core/limits.ts';

const KIND_WORDS: Record<string, string> = {
  match: 'game',
  player: 'player',
  session: 'play session',
  index: 'the list of games',
  tournament: 'tournament',
  import: 'import',
  rules: 'house rules',
  club: 'club',
};

/** `match:k3x9` is "game k3x9". */
function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [KIND_WORDS[kind] ?? kind, ...id].join(' ');
}

export const shellText = {
  appName: 'Fifty',
  pageTitle: (page: string): string => `${page} · Fifty`,
  navigation: 'Main',
  play: 'Play',
  history: 'History',
  club: 'Club',
  tournaments: 'Tournaments',
  settings: 'Settings',
  newGame: 'New game',
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  download: 'Download',
  theme: 'Theme',
  themes: { ceviz: 'Ceviz', gece: 'Gece', yesim: 'Yeşim' },
  notSaved: {
    failing: 'Not saved: storage is not working. Play on; Fifty keeps trying.',
    newer: 'Not saved: this device’s games are from a newer version. Update Fifty.',
  },
  saveBackup: 'Save backup',
  partialBackup: 'Your saved games could not be read, so this backup has only the ones open now.',
  fileFailed: 'The file could not be made. Reload Fifty and try again.',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `Damaged and set aside: ${keys.slice(0, 3).map(recordName).join(', ')}${keys.length > 3 ? ` and ${keys.length - 3} more` : ''}.`,
  repairing: 'Updating your saved games. This happens once.',
  contested: 'A game was scored in two ways. Choose which counts.',
  compare: 'Compare',
  staleTap: 'That tap did not count: the game had changed in another tab. Try again.',
  updateReady: 'A new version of Fifty is ready.',
  update: 'Update',
  home: 'Back to the start',
  notFound: 'Page not found',
  notFoundHelp: 'There is nothing at this address. Your games are where you left them.',
  broken: 'This screen did not open',
  brokenHelp:
    'Fifty may have just been updated, or its first download was cut short. Your games are safe.',
  reload: 'Reload',
};

export const lobbyText = {
  heading: 'Who is playing?',
  playerName: 'Player name',
  addPlayer: 'Add player',
  problems: {
    empty: (): string => 'Type a name first.',
    duplicate: (name: string): string =>
      `${name} is already playing. Add a letter to tell them apart.`,
    tooLong: (): string => `A name can have at most ${LIMITS.nameLength} characters.`,
    full: (_name: string, limit: number): string => `A game can have at most ${limit} players.`,
  },
  roster: 'Playing order',
  rename: (name: string): string => `Rename ${name}`,
  newName: (name: string): string => `New name for ${name}`,
  saveName: 'Save name',
  remove: (name: string): string => `Remove ${name}`,
  move: (name: string): string => `Move ${name}`,
  moveHelp: 'Drag, tap to move up, or use the arrow keys',
  moved: (name: string, place: number): string => `${name} is now number ${place}`,
  recent: 'Recent players',
  addRecent: (name: string): string => `Add ${name}`,
  shuffle: 'Shuffle',
  lowestFirst: 'Lowest score first',
  intro: 'Knock down numbered pins and reach exactly 50. Go over, and you fall back to 25.',
  /** Only for the games whose names are written differently in this language. */
  gameNames: {},
  usualGame: 'Mölkky · Casual',
  change: 'Change',
  practise: 'Practise alone',
  rulesLink: 'Rules and pin formation',
  otherRulesLink: 'Rules',
  start: 'Start game',
  needTwo: 'Add at least two players to start.',
  startFailed: 'The game could not be loaded. Go online, then reload Fifty.',
  installInvite: 'Keep Fifty on your home screen. It works with no signal.',
  install: 'Install',
  undo: 'Undo',
  removed: (name: string): string => `${name} was removed.`,
  unanswered: (name: string): string => `First say who “${name}” is.`,
  games: 'Game to play',
  pitches: {
    molkky: 'First to exactly\u00a050',
    euchre: 'Two pairs, five tricks',
    kocurme: 'Sow stones, fill your store',
  },
  offline: 'Keeps score with no signal',
  addList: (count: number): string => `Add as ${count} players`,
  morePlayers: (count: number): string => `${count} more`,
  clear: 'Clear',
  cleared: 'The list of players was cleared.',
  lookOf: (name: string): string => `Colour and picture of ${name}`,
};
