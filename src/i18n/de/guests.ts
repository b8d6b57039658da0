import type * as english from '../en/guests.ts';

export const guestText: typeof english.guestText = {
  guest: 'Gast',
  guests: 'Gäste',
  help: 'Gäste spielen mit, ohne in die Rangliste zu kommen. Wer beitritt, bringt seine Spiele mit.',
  nobodyYet:
    'Noch keine Gäste. Füge oben einen hinzu, oder markiere einen neuen Namen beim Eingeben als Gast.',
  add: 'Gast hinzufügen',
  whoIsGuest: 'Sind unter den neuen Namen Gäste?',
  known: (name) => `${name} ist schon als Gast dabei.`,
  asGuest: (name) => `Gast: ${name}`,
  all: 'Alle sind Gäste',
  newAreGuests: 'Neue Namen sind Gäste, bis die Orga sie zu Mitgliedern macht.',
  see: (count) => `Gäste: ${count}`,
  makeMember: 'Zum Mitglied machen',
  makeMemberHelp: 'Kommt mit allen bisherigen Spielen in Rangliste und Verzeichnis',
  makeGuest: 'Zum Gast machen',
  makeGuestHelp: 'Verlässt Rangliste und Verzeichnis. Keine Wertung ändert sich.',
  unranked: 'Gäste haben keinen Rang, und ihre Wertung wird nicht gezeigt.',
  came: (name) => `${name} kam als Gast`,
  madeMember: (name) => `${name} ist jetzt Mitglied`,
  madeGuest: (name) => `${name} ist jetzt Gast`,
};
