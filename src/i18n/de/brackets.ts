import type * as english from '../en/brackets.ts';

export const bracketText: typeof english.bracketText = {
  tiers: { upper: 'A-Runde', lower: 'B-Runde' },
  consolation: 'Trostrunde',
  place: (place: number): string => `Um Platz ${place}`,
  places: (first: number, last: number): string => `Plätze ${first}–${last}`,
  fromGroups: 'Aus den Gruppen',
  loserIfFirst: (match: number): string => `Verlierer Match ${match}, falls erstes Match`,
  toLower: '(kommt in die B-Runde)',
  lowerHelp: 'Umrandete Plätze kommen in die B-Runde.',
  part: (title: string, part: number, parts: number): string =>
    `${title}, Teil ${part} von ${parts}`,
};

export const bracketFormText: typeof english.bracketFormText = {
  noLower: 'Keine',
  allOthers: 'Alle anderen',
  nextOfEach: (count: number): string => `${count} je Gruppe`,
  sizes: (upper: number, lower: number): string =>
    `${upper} spielen in der A-Runde und ${lower} in der B-Runde.`,
  tooFewLeft: 'Für eine B-Runde bleiben zu wenige übrig. Lass weniger pro Gruppe weiterkommen.',
  consolationHelp: 'Für alle, die ihr erstes K.-o.-Match verlieren, auch nach einem Freilos.',
  places: 'Plätze ausspielen',
  noPlaces: 'Nein',
  top: (count: number): string => `Beste ${count}`,
  everyPlace: 'Alle',
  placesHelp: 'Wer verliert, spielt weiter. Nicht ausgespielte Plätze werden geteilt.',
  byesByRecord: 'Freilose für die beste Bilanz',
  byesHelp: 'Eine K.-o.-Phase mit Freilosen steht fest, wenn alle Gruppen beendet sind.',
};
