import type * as english from '../en/night.ts';

export const nightText: typeof english.nightText = {
  who: 'Wer ist da?',
  here: (count: number): string => `${count} da`,
  all: 'Alle',
  none: 'Niemand',
  newcomer: 'Jemand Neues',
  add: 'Hinzufügen',
  asGuest: 'Als Gast hinzufügen',
  ticksReplaced: 'Die Auswahl wurde ersetzt.',
  how: 'So wird gespielt',
  sideSize: 'Spieler pro Team',
  balanced: 'Nach Wertung ausgleichen',
  balancedHelp: 'Ausgeglichene Teams, sobald Partner und Gegner verteilt sind.',
  forecast: (games: number, resting: number): string =>
    `Spiele pro Runde: ${games}. Pause: ${resting}.`,
  tooFew: (needed: number, here: number): string =>
    `Dafür braucht es mindestens ${needed} Spieler. Bisher ausgewählt: ${here}.`,
  draw: (round: number): string => `Runde ${round} auslosen`,
  drawAgain: 'Neu auslosen',
  drawAgainTitle: (round: number): string => `Runde ${round} neu auslosen?`,
  drawAgainHelp:
    'Spiele, die laufen oder ein Ergebnis haben, bleiben. Alle anderen Anwesenden werden neu ausgelost.',
  hasLeft: (names: string): string => `Ausgelost, aber nicht mehr da: ${names}.`,
  roomForMore: 'Es warten genug für ein weiteres Spiel.',
  fill: 'Wartende einteilen',
  unfinishedTitle: 'Einige Spiele haben kein Ergebnis',
  unfinishedHelp:
    'Spiele, die hier nicht gestartet wurden, entfallen. Ein laufendes Spiel kann noch beendet werden.',
  end: 'Abend beenden',
  endTitle: 'Den Abend beenden?',
  endHelp:
    'Die Tabelle steht dann fest. Wird doch weitergespielt, lässt sich der Abend fortsetzen.',
  share: 'Abend teilen',
  resume: 'Weiterspielen',
  save: 'Speichern',
  left: 'Gegangen',
  notEnded: (night: string): string => `Noch nicht beendet: ${night}`,
  open: 'Öffnen',
  earlierDraw: 'Die Auslosung von vor dem Update',
};

export const progressiveText: typeof english.progressiveText = {
  progressive: 'Progressiv',
  progressiveHelp: 'Alle erhalten die Punkte ihres Paars, und die Gesamtpunkte entscheiden.',
  names: 'Namen der Tische oder Felder',
  namesHelp: 'Der Reihe nach, mit Kommas dazwischen. Die übrigen behalten ihre Nummern.',
  badNames: (length: number, most: number): string =>
    `Höchstens ${most} verschiedene Namen mit je bis zu ${length} Zeichen.`,
  whenFree: (name: string): string => `${name}, sobald frei`,
  lonersMade: (count: number): string => `Solos: ${count}`,
  lonersOf: (name: string): string => `Solos: ${name}`,
  tooManyLoners: (side: string, score: number): string =>
    `Ein Solo zählt ${score}, und das sind mehr Solos, als diese Punktzahl zulässt: ${side}.`,
  unequalRests: 'Die Pausen sind ungleich, daher zählen die Punkte pro gespielter Runde.',
  cards: 'Zählkarten',
  cardsHelp: 'Eine pro Person, mit Platz und Partner jeder Runde',
  partner: 'Partner',
  sitsOut: 'Pause',
  total: 'Summe',
  export: 'Ergebnisse exportieren',
  exportHelp: 'Eine Tabelle mit einer Zeile pro Spiel',
  exportTable: 'Tabelle exportieren',
  exportTableHelp: 'Eine Tabelle mit den Runden und Summen aller Spieler',
};
