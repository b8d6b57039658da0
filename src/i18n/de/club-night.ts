import type * as english from '../club-night.ts';

export const nightText: typeof english.nightText = {
  who: 'Wer ist da?',
  here: (count: number): string => `${count} da`,
  all: 'Alle',
  none: 'Niemand',
  newcomer: 'Jemand Neues',
  add: 'Hinzufügen',
  how: 'Aufteilung',
  games: 'Spiele',
  teamSize: 'Spieler pro Seite',
  balanced: 'Nach Wertung ausgleichen',
  balancedHelp: 'Sonst entscheidet das Los.',
  draw: 'Auf Spiele verteilen',
  drawAgain: 'Neu verteilen',
  backToDraw: 'Zurück zur Auslosung',
  stillPlaying: 'Ein Spiel läuft noch',
  stillPlayingHelp:
    'Eine neue Auslosung schließt seine Spieler ein. Das Spiel bleibt erhalten und wartet auf der Startseite.',
  tooFew: (needed: number, here: number): string =>
    `Dafür braucht es mindestens ${needed} Spieler. Bisher ausgewählt: ${here}.`,
  tonight: 'Die Auslosung',
  game: (number: number): string => `Spiel ${number}`,
  start: (number: number): string => `Spiel ${number} starten`,
  open: (number: number): string => `Spiel ${number} öffnen`,
  startFailed: 'Das Spiel konnte nicht geladen werden. Geh einmal online und lade Fifty neu.',
  resting: (names: string): string => `Pause: ${names}`,
  tooFewLeft: 'Zu wenige seiner Spieler sind übrig. Verteile neu.',
  ticksReplaced: 'Die Auswahl wurde ersetzt.',
  drawReplaced: 'Die bisherige Auslosung wurde ersetzt.',
};
