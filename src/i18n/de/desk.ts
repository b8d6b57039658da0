import type * as english from '../en/desk.ts';
import { plural } from '../format.ts';

export const checkInText: typeof english.checkInText = {
  title: 'Check-in',
  open: 'Einchecken',
  count: (here: number, all: number): string => `${here} von ${all} da`,
  onlyMissing: 'Anwesende ausblenden',
  noneFound: 'Unter diesem Namen ist niemand gemeldet.',
  allHere: 'Alle sind da.',
  missingTitle: (count: number): string =>
    plural(count, {
      one: '# Meldung ist nicht eingecheckt',
      other: '# Meldungen sind nicht eingecheckt',
    }),
  without: { label: 'Ohne sie starten', detail: 'Sie können noch nachgemeldet werden' },
  withAll: { label: 'Mit allen starten', detail: 'Sie bleiben in der Auslosung' },
  dropped: (count: number): string =>
    plural(count, {
      one: '# Meldung wurde nicht ausgelost',
      other: '# Meldungen wurden nicht ausgelost',
    }),
  noShows: 'Nicht erschienen',
  cameAfterAll: 'Auf einem anderen Handy eingecheckt',
  admit: 'Aufnehmen',
};

export const timetableText: typeof english.timetableText = {
  startTime: 'Beginn',
  matchMinutes: 'Minuten pro Spiel',
  restMinutes: 'Mindestpause in Minuten',
  call: { court: 'Spiele auf freie Felder aufrufen', table: 'Spiele an freie Tische aufrufen' },
  callHelp: 'Sonst bleibt jedes Spiel an seinem ausgelosten Ort.',
  firstFree: { court: 'Nächstes freies Feld', table: 'Nächster freier Tisch' },
  notCalled: 'Nicht aufgerufen',
  anyCourt: 'egal',
  about: (time: string): string => `ca. ${time}`,
  restsUntil: (time: string): string => `Pause bis ${time}`,
  finish: (time: string): string => `Voraussichtliches Ende: ca. ${time}`,
  takes: (length: string): string => `Dauer: etwa ${length}`,
  takesUntil: (length: string, time: string): string => `Dauert etwa ${length}, bis ca. ${time}.`,
  nextHelp: 'Die voraussichtliche Reihenfolge. Sie kann sich mit jedem Ergebnis ändern.',
  waitForCall: 'Das nächste erscheint hier, sobald es aufgerufen wird. Dafür ist Empfang nötig.',
};
