import type * as english from '../en/chance.ts';
import { plural } from '../format.ts';

export const chanceText: typeof english.chanceText = {
  title: 'Siegchance',
  switchHelp: 'Zeigt unter den Punkten, wer die besten Chancen hat.',
  toWin: (chance) => `: Sieg zu ${chance}`,
  draw: 'Unentschieden',
  chart: 'Die Siegchance jeder Seite, Wurf für Wurf',
  turningThrow: 'Wendepunkt',
  rose: (name, from, to) => `${name}: von ${from} auf ${to}`,
  wonFrom: (name, chance) => `Sieg für ${name} bei einer Chance von zeitweise ${chance}`,
  fromPlayers: (throws) =>
    `Beruht auf ${plural(throws, { one: '# früheren Wurf', other: '# früheren Würfen' })} dieser Personen.`,
  fromClub:
    'Von diesen Personen gibt es hier keine früheren Würfe, daher gilt für alle der Vereinsschnitt.',
  fromDefault:
    'Hier sind keine früheren Würfe bekannt, daher gilt für alle ein angenommener Durchschnitt.',
  seesScores: 'Die Prognose kennt die Punkte, aber nicht die Lage der Hölzer.',
  failed: 'Die Siegchance ließ sich nicht berechnen. Lade die Seite neu.',
};

export const accuracyText: typeof english.accuracyText = {
  title: 'Wie gut ist die Siegchance?',
  working: 'Wird an den Spielen des Vereins geprüft…',
  tooFew: (games, needed) =>
    `Zu wenige Spiele. Nötig sind ${needed}, die Wurf für Wurf erfasst wurden. Bisher: ${games}.`,
  tested: (games) =>
    `Geprüft an den letzten ${games} Wurf für Wurf erfassten Spielen, jeweils nur mit früheren Würfen.`,
  error: 'Fehler der Prognosen',
  errorHelp:
    'Der Fehler ist der Brier-Score: Niedriger ist besser, 0 ist perfekt. Elo kennt den Spielstand nicht.',
  when: 'Fehler',
  atStart: 'Am Anfang',
  inPlay: 'Im Spiel',
  eloAlone: 'Nur Elo',
  tenths: 'Prognosen und Ergebnisse',
  tenthsHelp: 'Eine gute Prognose von 70\u00a0% trifft in etwa 70\u00a0% der Fälle ein.',
  said: 'Prognose',
  won: 'Gewonnen',
  forecasts: 'Anzahl',
};
