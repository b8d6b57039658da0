import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';
import type * as english from '../share.ts';

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} MB`;

export const shareText: typeof english.shareText = {
  title: 'Ergebnisse teilen',
  handOver: 'Spiel übergeben',
  handOverHelp:
    'Öffne den Link auf dem anderen Handy und wähle „Speichern“. Dort geht es an dieser Stelle weiter.',
  preview: (headline: string): string => `Ergebniskarte: ${headline}`,
  drawing: 'Karte wird erstellt …',
  cardFailed:
    'Dieser Browser konnte die Karte nicht erstellen. Link und Text funktionieren trotzdem.',
  sendImage: 'Bild senden',
  downloadImage: 'Bild speichern',
  downloaded: 'Das Bild liegt in deinen Downloads.',
  copyLink: 'Link kopieren',
  sendLink: 'Link senden',
  copyText: 'Text kopieren',
  linkCopied: 'Link kopiert.',
  textCopied: 'Text kopiert.',
  copyByHand: 'Der Browser hat das Kopieren verweigert. Kopiere von hier:',
  showQr: 'QR-Code',
  showCard: 'Ergebniskarte',
  qr: 'QR-Code des Links',
  noQr: 'Zu viele Spiele für einen QR-Code. Sende den Link oder teile die Spiele einzeln.',
  noLink: `Zu viele Spiele für einen Link, der ${LINK_LIMIT} fasst. Teile die Spiele einzeln.`,
  print: 'Spielzettel drucken',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `Tagessieg für ${names[0]}`;
    return names.length === 2
      ? `${formatList(names)} teilen den Tagessieg`
      : 'Gleichstand an der Spitze';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}, ebenso ${formatList(others)}`,
  contents: 'Was geteilt wird',
  inLink:
    'Der Link enthält außerdem jeden Zug mit Uhrzeit und jeden Fehler und jede Strafe mit Grund.',
  standings: 'Tabelle',
  games: 'Spiele',
  winsOf: (wins: number, games: number): string => `${wins} von ${games}`,
  winsCaption: 'gewonnen',
  more: (count: number): string => `+${count} mehr`,
  footer: 'Gezählt mit Fifty',
};

export const receiveText: typeof english.receiveText = {
  paste: 'Geteilten Link einfügen',
  pasteHelp:
    'Kopiere den Link aus deinem Chat und füge ihn hier ein. Gespeichert wird erst, wenn du „Speichern“ wählst.',
  link: 'Geteilter Link',
  open: 'Link öffnen',
  pasteFirst: 'Füge zuerst einen Link ein.',
  title: 'Geteilte Spiele',
  notStored: 'Diese Spiele sind erst auf diesem Gerät, wenn du sie speicherst.',
  inSafari:
    'Liegt Fifty auf deinem Home-Bildschirm? Die App sieht nicht, was Safari speichert. Kopiere diesen Link und füge ihn dort unter „Verlauf“ ein.',
  back: 'Zurück',
  save: 'Speichern',
  saveTitle: 'Diese Spiele speichern?',
  willSave: (counts: string): string => `Das Speichern ergibt: ${counts}.`,
  alreadyHere: (count) =>
    plural(count, {
      one: 'Dieses Spiel ist schon auf diesem Gerät.',
      other: 'Diese Spiele sind schon auf diesem Gerät.',
    }),
  deletedHere: (count) =>
    plural(count, {
      one: '# davon wurde hier gelöscht und bleibt gelöscht.',
      other: '# davon wurden hier gelöscht und bleiben gelöscht.',
    }),
  showSaved: 'Gespeichert: anzeigen',
  addToToday: 'In den heutigen Verlauf',
  addToTodayHelp: 'Sonst kommen sie unter „Frühere Spieltage“, zum Tag, an dem gespielt wurde.',
  confirm: (count: number): string =>
    plural(count, { one: '# Spiel speichern', other: '# Spiele speichern' }),
  saved: (counts: string): string => `Gespeichert: ${counts}.`,
  cannotOpen: 'Dieser Link lässt sich nicht öffnen',
  problems: {
    notALink: 'Das ist kein Link zu geteilten Spielen. Er müsste „/shared#“ enthalten.',
    cutOff:
      'Der Link ist abgeschnitten: Sein Ende fehlt. Lass ihn dir neu schicken und kopiere ihn ganz.',
    altered: 'Der Link wurde unterwegs verändert oder beschädigt. Lass ihn dir neu schicken.',
    tooLarge: `Der Link ist zu groß: Entpackt hat er mehr als ${LINK_LIMIT}.`,
    newer:
      'Der Link stammt aus einer neueren Version von Fifty. Aktualisiere Fifty und öffne ihn noch einmal.',
    notSaved: 'Der Speicher ist voll oder gestört. Die Spiele konnten nicht gespeichert werden.',
    changed: 'Die Spiele auf diesem Gerät haben sich inzwischen geändert. Versuche es noch einmal.',
    deviceIsNewer:
      'Auf diesem Gerät sind Spiele aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
  },
  nothingChanged: 'Nichts wurde geändert.',
};
