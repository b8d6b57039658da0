import type * as english from '../en/watch.ts';

export const watchText: typeof english.watchText = {
  watchLive: 'Live zuschauen',
  qr: 'QR-Code des Links zum Zuschauen',
  forAnybody: 'Mit dem Link können alle dieses Spiel verfolgen, auch ohne Konto.',
  forMembers: 'Der Verein ist privat, daher gilt dieser Link nur für Mitglieder.',
  forGuests: (days) =>
    `Mit diesem Link können alle ${days} Tage lang dieses eine Spiel verfolgen, auch ohne Konto.`,
  makeGuestLink: 'Link für Gäste erstellen',
  endLinks: 'Gästelinks beenden',
  linksEnded: 'Die Gästelinks zu diesem Spiel gelten nicht mehr.',
  fromDevice: (hours) =>
    `Nur dieses Spiel und die Namen darin gehen an den Server. Mit dem Link können alle ${hours} Stunden lang zuschauen, oder bis du es beendest.`,
  start: 'Link erstellen',
  stop: 'Nicht mehr zeigen',
  sendWaits: 'Kein Empfang. Die Zuschauer holen auf, sobald er zurück ist.',
  stopWaits: 'Es wird nichts mehr gesendet. Der Link endet, sobald der Server erreichbar ist.',
  live: 'Live',
  over: 'Beendet',
  reconnecting: 'Verbinde neu…',
  heard: (ago) => `Letzte Meldung vom Spiel: ${ago}`,
  justNow: 'gerade eben',
  stepBack: 'Einen Schritt zurück',
  stepOn: 'Einen Schritt vor',
  backToLive: 'Zurück zu live',
  backToEnd: 'Zurück zum Ende',
  closed: 'Dieses Spiel ist nicht zu sehen',
  closedHelp: 'Der Link ist abgelaufen oder unvollständig. Bitte um einen neuen.',
  closedInClub:
    'Der Link ist abgelaufen oder nur für Mitglieder. Melde dich an oder bitte um einen Link für Gäste.',
  notHere: 'Das Spiel ist nicht da',
  notHereHelp:
    'Vielleicht hat das zählende Handy keinen Empfang, oder es wurde gelöscht. Es erscheint hier, sobald es ankommt.',
  online: (names) => `Online: ${names}`,
  showOnline: 'Zeigen, wenn ich online bin',
  showOnlineHelp: 'Mitglieder sehen es auf den Seiten deiner Spiele, Besucher nie.',
  scoreMatch: 'Dieses Spiel zählen',
  whenFree: 'Davor ist dort noch ein anderes Spiel dran.',
  places: {
    court: (number) => `Feld ${number}`,
    table: (number) => `Tisch ${number}`,
  },
  playNext: {
    court: (number) => `Du spielst als Nächstes auf Feld ${number}`,
    table: (number) => `Du spielst als Nächstes an Tisch ${number}`,
  },
};
