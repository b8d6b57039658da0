import type * as english from '../en/heats.ts';

export const heatText: typeof english.heatText = {
  size: 'Höchstens je Lauf',
  finish: 'Nach den Läufen',
  finishes: {
    finalHeat: 'Ein Finallauf',
    knockout: 'Eine K.-o.-Phase',
    table: 'Die Tabelle entscheidet',
  },
  finalists: 'Finalplätze',
  finalRules: 'Regeln im Finale',
  twoSided: (game: string): string =>
    `${game} wird von zwei Seiten gespielt, daher gibt es keine Läufe.`,
  finalHeat: 'Finallauf',
  tablePlace: (place: string): string => `${place} der Läufe`,
  won: 'Gewonnene Läufe',
  wonShort: 'Siege',
  onWon: 'nach Laufsiegen',
  absent: 'Abwesend',
  absentHelp: 'Die anderen spielen den Lauf. Wer fehlt, bekommt in dieser Runde keine Punkte.',
  leftOut: (name: string): string => `Nicht in diesem Lauf: ${name}`,
};
