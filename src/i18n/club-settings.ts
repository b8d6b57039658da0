import { BACKUP_DUE, type Bounds } from '../domain/club/limits.ts';
import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';

export const clubSettingsText = dictionary('clubSettingsText', {
  club: 'Club',
  name: 'Club name',
  start: 'Elo start',
  k: 'Elo K',
  eloHelp: 'K is the most that one game can move a rating. A change rates every game again.',
  save: 'Save club settings',
  unsaved: 'These changes are not saved yet.',
  discard: 'Discard',
  saved: 'Club settings saved.',
  tooLong: `The club’s name can have at most ${LIMITS.nameLength} characters.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `${what} has to be a whole number from ${min} to ${max}.`,
  newer: 'The club’s settings are from a newer version of Fifty. Update Fifty to change them.',
  partnerships: 'Track partnerships',
  partnershipsHelp: 'Shows partners on profiles and in the analytics.',
  alerts: 'Sounds and reminders',
  switches: {
    sounds: { label: 'Sounds', help: 'A note for each entry, and a tune for a win.' },
    'remind-backup': {
      label: 'Backup reminder',
      help: `In the club, after ${BACKUP_DUE.results} results or ${BACKUP_DUE.days} days without a backup.`,
    },
    'remind-unfinished': {
      label: 'Unfinished game reminder',
      help: 'In the club, when a game has been left for a day.',
    },
  },
});
