import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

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

export const settingsText = dictionary('settingsText', {
  title: 'Settings',
  theme: 'Theme',
  themeNotes: { ceviz: 'Walnut, dark', gece: 'Night, dark', yesim: 'Jade, for sunlight' },
  language: 'Language',
  languageHelp: 'A language needs a connection the first time, and then works offline.',
  languageUnavailable: 'That language could not be fetched. Connect, reload Fifty and try again.',
  records: 'Records',
  keepRecords: 'Keep club records',
  keepOn: 'Games stay under Past sessions when a session ends.',
  keepOff:
    'Finished games are erased when the session ends or the browser closes. Unfinished games and past sessions stay.',
  backup: 'Backup',
  backupHelp:
    'Your games are stored on this device only. Restoring a backup merges it with what is here.',
  saveBackup: 'Save a backup',
  restore: 'Restore a backup',
  restoring: 'Restoring…',
  describeMerge,
  restored: (counts: MergeCounts): string => `Restored: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# record in it could not be read, and is set aside.',
      other: '# records in it could not be read, and are set aside.',
    }),
  problems: {
    empty: 'That file is empty.',
    cutOff: 'That backup is cut off or damaged. Copy the file again.',
    notABackup: 'That file is not a Fifty backup. Choose the .json file as Fifty saved it.',
    newer: 'That backup is from a newer version of Fifty. Update Fifty first.',
    tooLarge: `That file is over the limit of ${LIMITS.backupBytes / 1024 / 1024} MB.`,
    notSaved: 'Storage is full or not working, so the backup could not be restored.',
    changed: 'This device’s games changed meanwhile. Try again.',
    deviceIsNewer: 'This device holds games from a newer version of Fifty. Update Fifty first.',
  },
  nothingChanged: 'Nothing was changed.',
  setAside: 'Set aside',
  setAsideHelp: 'These records could not be read. They are kept exactly as they were found.',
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
  protectRefused: 'The browser said no. Installing Fifty usually changes its mind; keep a backup.',
});
