import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../settings.ts';

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    plural(added, { one: '# neues Spiel', other: '# neue Spiele' }),
    updated > 0 && `${formatNumber(updated)} aktualisiert`,
    unchanged > 0 && `${formatNumber(unchanged)} schon vorhanden`,
    contested.length > 0 &&
      `${formatNumber(contested.length)} mit zwei Versionen, zur Auswahl im Verlauf`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const settingsText: typeof english.settingsText = {
  title: 'Optionen',
  theme: 'Design',
  themeNotes: { ceviz: 'Walnuss, dunkel', gece: 'Nacht, dunkel', yesim: 'Jade, für Sonnenlicht' },
  language: 'Sprache',
  languageHelp:
    'Eine Sprache braucht beim ersten Mal eine Verbindung und funktioniert dann offline.',
  languageUnavailable:
    'Die Sprache konnte nicht geladen werden. Geh online, lade Fifty neu und versuch es noch einmal.',
  records: 'Daten',
  keepRecords: 'Vereinsdaten behalten',
  keepOn: 'Endet ein Spieltag, bleiben seine Spiele unter „Frühere Spieltage“.',
  keepOff:
    'Beendete Spiele werden gelöscht, wenn der Spieltag endet oder der Browser schließt. Offene Spiele und frühere Spieltage bleiben.',
  backup: 'Backup',
  backupHelp:
    'Deine Spiele sind nur auf diesem Gerät gespeichert. Ein Backup wird beim Wiederherstellen mit ihnen zusammengeführt.',
  saveBackup: 'Backup speichern',
  restore: 'Backup wiederherstellen',
  restoring: 'Wird wiederhergestellt …',
  describeMerge,
  restored: (counts: MergeCounts): string => `Wiederhergestellt: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# Datensatz darin war nicht lesbar und wurde beiseitegelegt.',
      other: '# Datensätze darin waren nicht lesbar und wurden beiseitegelegt.',
    }),
  problems: {
    empty: 'Die Datei ist leer.',
    cutOff: 'Das Backup ist unvollständig oder beschädigt. Kopiere die Datei noch einmal.',
    notABackup:
      'Die Datei ist kein Fifty-Backup. Wähle die .json-Datei, wie Fifty sie gespeichert hat.',
    newer: 'Das Backup stammt aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
    tooLarge: `Die Datei ist größer als die erlaubten ${LIMITS.backupBytes / 1024 / 1024} MB.`,
    notSaved:
      'Der Speicher ist voll oder gestört. Das Backup konnte nicht wiederhergestellt werden.',
    changed: 'Die Spiele auf diesem Gerät haben sich inzwischen geändert. Versuche es noch einmal.',
    deviceIsNewer:
      'Auf diesem Gerät sind Spiele aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
  },
  nothingChanged: 'Nichts wurde geändert.',
  setAside: 'Beiseitegelegt',
  setAsideHelp:
    'Diese Datensätze waren nicht lesbar. Sie bleiben genau so, wie sie gefunden wurden.',
  downloadSetAside: 'Herunterladen',
  device: 'Auf diesem Gerät',
  offline: {
    ready: 'Auch ohne Empfang einsatzbereit.',
    notYet: 'Noch nicht offline nutzbar. Bleib noch kurz online.',
    insecure:
      'Diese Adresse nutzt einfaches http, daher öffnet sich Fifty nur, solange sein Server erreichbar ist. Installation und Offline-Nutzung brauchen https.',
    refused:
      'Der Browser hat Fifty nicht für die Offline-Nutzung gespeichert. Lade mit Empfang neu, und nicht in einem privaten Fenster.',
  },
  installed: 'Als App installiert.',
  install: 'Fifty installieren',
  persistent: 'Der Browser löscht deine Spiele nicht, um Platz zu schaffen.',
  notPersistent: 'Der Browser kann deine Spiele löschen, wenn der Platz knapp wird.',
  protect: 'Meine Spiele schützen',
  protectRefused:
    'Der Browser hat abgelehnt. Meist hilft es, Fifty zu installieren; speichere ein Backup.',
};
