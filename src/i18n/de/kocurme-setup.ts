import type * as english from '../kocurme-setup.ts';

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating: 'Allein spielst du gegen den Computer, zu zweit gegeneinander auf diesem Gerät.',
  level: 'Stärke des Computers',
  levelHelp: {
    easy: 'Der Computer passt oft nicht auf',
    medium: 'Er denkt ein paar Züge voraus',
    hard: 'Er rechnet so weit, wie er in einer Sekunde kommt',
  },
  computerStarts: 'Der Computer beginnt',
  bothStores: 'In beide Lager säen',
  bothStoresHelp: 'Sonst wird das gegnerische Lager übersprungen.',
  clock: 'Uhr',
  clockHelp: 'Wer die Zeit überschreitet, verliert.',
  numbers: { minutes: 'Minuten pro Seite', increment: 'Extrasekunden pro Zug' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'Ohne Uhr',
  outOfRange: (what: string, least: number, most: number): string =>
    `„${what}“ muss eine ganze Zahl von ${least} bis ${most} sein.`,
};
