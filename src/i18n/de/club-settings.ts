import { BACKUP_DUE, type Bounds } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club-settings.ts';

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'Verein',
  name: 'Vereinsname',
  start: 'Elo-Startwert',
  k: 'Elo-K-Faktor',
  eloHelp:
    'Ein Spiel verändert eine Wertung höchstens um K. Nach einer Änderung werden alle Spiele neu gewertet.',
  save: 'Vereinsoptionen speichern',
  unsaved: 'Diese Änderungen sind noch nicht gespeichert.',
  discard: 'Verwerfen',
  saved: 'Vereinsoptionen gespeichert.',
  tooLong: `Der Vereinsname darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `„${what}“ muss eine ganze Zahl von ${min} bis ${max} sein.`,
  newer:
    'Die Vereinsoptionen stammen aus einer neueren Version von Fifty. Aktualisiere Fifty, um sie zu ändern.',
  partnerships: 'Partnerstatistik führen',
  partnershipsHelp: 'Zeigt Partner in Profilen und in der Statistik.',
  alerts: 'Töne und Erinnerungen',
  switches: {
    sounds: { label: 'Töne', help: 'Ein Ton bei jedem Eintrag, eine Melodie beim Sieg.' },
    'remind-backup': {
      label: 'An Backup erinnern',
      help: `Im Verein, nach ${BACKUP_DUE.results} Ergebnissen oder ${BACKUP_DUE.days} Tagen ohne Backup.`,
    },
    'remind-unfinished': {
      label: 'An offene Spiele erinnern',
      help: 'Im Verein, wenn ein Spiel einen Tag lang liegen bleibt.',
    },
  },
};
