import { dictionary } from './dictionary.ts';

const RECORD_KINDS: Record<string, string> = {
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
  return [RECORD_KINDS[kind] ?? kind, ...id].join(' ');
}

export const shellText = dictionary('shellText', {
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
  partialBackup:
    'Storage could not be read, so this backup holds only the games that are open now.',
  fileFailed: 'The file could not be made. Reload Fifty and try again.',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `Damaged and set aside: ${keys.slice(0, 3).map(recordName).join(', ')}${keys.length > 3 ? ` and ${keys.length - 3} more` : ''}.`,
  repairing: 'Updating your stored games. This happens once.',
  contested: 'A game has two versions. One counts until you choose.',
  compare: 'Compare',
  staleTap: 'That tap was not counted: the game had changed in another tab. It is up to date now.',
  updateReady: 'A new version of Fifty is ready.',
  update: 'Update',
  home: 'Back to the lobby',
  notFound: 'Page not found',
  notFoundHelp: 'There is nothing at this address. Your games are where you left them.',
  broken: 'This screen did not open',
  brokenHelp:
    'Fifty may have just been updated, or its first download was cut short. Your games are safe.',
  reload: 'Reload',
});
