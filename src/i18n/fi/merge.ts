import { plural } from '../format.ts';
import type * as english from '../merge.ts';

export const mergeText: typeof english.mergeText = {
  whoIsWho: 'Kuka on kuka?',
  whoIsWhoHelp: 'Nämä pelaajat voivat olla sinulla jo. Fifty kysyy kerran ja muistaa vastauksen.',
  samePerson: 'Sama henkilö',
  sameAs: (name) => `Sama henkilö kuin ${name}`,
  yours: (name, games) => `Sinulla: ${name}, ${plural(games, { one: '# peli', other: '# peliä' })}`,
  somebodyElse: 'Joku muu',
  carryOn: 'Jatka',
  duplicates: 'Yksi peli vai kaksi?',
  duplicatesHelp:
    'Taulukko on ehkä tuonut nämä pelit kummallekin laitteelle. Jos yhdellä pelillä on kaksi tulosta, valitset niistä Historiassa.',
  here: 'Täällä',
  arriving: 'Tulossa',
  moreAlike: (count) =>
    `Lisäksi ${plural(count, { one: '# peli, jossa', other: '# peliä, joissa' })} on sama päivä, samat pelaajat ja sama tulos.`,
  oneGame: 'Yksi peli',
  twoGames: 'Kaksi peliä',
  restoreTitle: 'Palautetaanko varmuuskopio?',
  willRestore: (counts) => `Palautus tuo: ${counts}.`,
  alsoNew: (players, tournaments) =>
    `Uutta täällä: ${plural(players, { one: '# pelaaja', other: '# pelaajaa' })}, ${plural(tournaments, { one: '# turnaus', other: '# turnausta' })}.`,
  bad: {
    damaged: (records) => `Vioittunut tässä varmuuskopiossa: ${records}.`,
    newer: (records) => `Vaatii Fiftyn uudemman version: ${records}.`,
  },
  badHelp: 'Muut voidaan palauttaa. Se, mitä ei voi lukea, siirretään sivuun sellaisenaan.',
  more: (count) => `${count} muuta`,
  restore: 'Palauta',
  restoreRest: 'Palauta muut',
  versions: 'Kaksi versiota samasta pelistä',
  versionsHelp: 'Peliä on jatkettu useassa paikassa. Yksi versio on voimassa, ja muut säilytetään.',
  countsNow: 'Nyt voimassa',
  otherVersion: 'Toinen versio',
  firstDifference: (move) => `Ensimmäinen ero on merkinnässä ${move}.`,
  sameMoves: 'Pelin merkinnät ovat samat. Tulos tai tiedot eroavat.',
  endsHere: 'Muuta ei ole merkitty.',
  noMoves: 'Pelkkä tulos ilman pelin kulkua.',
  unrated: 'Ei vaikuta vahvuuslukuun',
  useVersion: 'Käytä tätä versiota',
  chosen: 'Tämä versio on nyt voimassa.',
};
