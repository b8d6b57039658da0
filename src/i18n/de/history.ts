import { plural } from '../format.ts';
import type * as english from '../history.ts';

const games = (count: number): string => plural(count, { one: '# Spiel', other: '# Spiele' });

export const historyText: typeof english.historyText = {
  title: 'Verlauf',
  games,
  gamesHeading: 'Spiele',
  tally: 'Siege',
  wins: (count: number): string => plural(count, { one: '# Sieg', other: '# Siege' }),
  empty: 'Noch keine Spiele an diesem Spieltag',
  emptyHelp: 'Hier erscheinen beendete Spiele und die Zahl der Siege.',
  play: 'Jetzt spielen',
  lastSession: (date: string): string => `Letzter Spieltag: ${date}`,
  past: 'Frühere Spieltage',
  noPast: 'Keine früheren Spieltage',
  noPastHelp:
    'Ein Spieltag landet hier, wenn du ihn beendest oder sechs Stunden nicht gespielt wird.',
  sessionMissing: 'Spieltag nicht gefunden',
  sessionMissingHelp: 'Er ist nicht unter den früheren Spieltagen auf diesem Gerät.',
  allDeleted: 'Alle Spiele dieses Spieltags wurden gelöscht.',
  more: 'Mehr zeigen',
  mostWins: (names: string, wins: string): string => `${names}: ${wins}`,
  open: 'Öffnen',
  edit: 'Ändern',
  delete: 'Löschen',
  deleted: 'Spiel gelöscht.',
  undo: 'Rückgängig',
  incidents: 'Fehler, Strafen und Ausscheiden',
  erasing:
    '„Vereinsdaten behalten“ ist aus: Diese Spiele werden gelöscht, wenn der Spieltag endet oder der Browser schließt.',
  erasingSetting: 'Ändern',
  endSession: 'Spieltag beenden',
  endTitle: 'Spieltag beenden?',
  endAsk:
    'Der Verlauf wird geleert. Sollen diese Spiele unter den früheren Spieltagen bleiben? Gelöscht wird nur dieser Spieltag.',
  endKeeps: 'Der Verlauf wird geleert. Die Spiele bleiben unter „Frühere Spieltage“.',
  endErases:
    '„Vereinsdaten behalten“ ist aus, daher werden diese beendeten Spiele endgültig gelöscht.',
  unfinishedStay: 'Offene Spiele bleiben immer erhalten.',
  keepRecords: 'Spiele behalten',
  eraseRecords: 'Spiele löschen',
  endAndErase: 'Beenden und löschen',
};
