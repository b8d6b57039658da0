import type * as english from '../en/desk.ts';
import { plural } from '../format.ts';

export const checkInText: typeof english.checkInText = {
  title: 'Ilmoittautuminen',
  open: 'Merkitse saapuneet',
  count: (here: number, all: number): string => `${here}/${all} paikalla`,
  onlyMissing: 'Piilota saapuneet',
  noneFound: 'Tällä nimellä ei ole osallistujaa.',
  allHere: 'Kaikki ovat paikalla.',
  missingTitle: (count: number): string =>
    plural(count, {
      one: '# osallistuja ei ole saapunut',
      other: '# osallistujaa ei ole saapunut',
    }),
  without: {
    label: 'Aloita ilman heitä',
    detail: 'He voivat vielä tulla mukaan jälki-ilmoittautuneina',
  },
  withAll: { label: 'Aloita kaikkien kanssa', detail: 'He pysyvät arvonnassa' },
  dropped: (count: number): string =>
    plural(count, {
      one: '# poissaolija jätettiin pois arvonnasta',
      other: '# poissaolijaa jätettiin pois arvonnasta',
    }),
  noShows: 'Saapumatta jääneet',
  cameAfterAll: 'Merkitty saapuneeksi toisella puhelimella',
  admit: 'Ota mukaan',
};

export const timetableText: typeof english.timetableText = {
  startTime: 'Alkamisaika',
  matchMinutes: 'Minuuttia per ottelu',
  restMinutes: 'Vähimmäislepo minuutteina',
  call: { court: 'Kutsu ottelut vapaille kentille', table: 'Kutsu ottelut vapaisiin pöytiin' },
  callHelp: 'Muuten jokainen ottelu pelataan arvotulla paikallaan.',
  firstFree: { court: 'Ensin vapautuva kenttä', table: 'Ensin vapautuva pöytä' },
  notCalled: 'Ei kutsuttu',
  anyCourt: 'vapaa',
  about: (time: string): string => `noin ${time}`,
  restsUntil: (time: string): string => `lepo ${time} asti`,
  finish: (time: string): string => `Päättyy arviolta ${time}`,
  takes: (length: string): string => `Kesto noin ${length}.`,
  takesUntil: (length: string, time: string): string =>
    `Kesto noin ${length}, päättyy noin ${time}.`,
  nextHelp: 'Todennäköinen järjestys. Se voi muuttua tulosten myötä.',
  waitForCall: 'Seuraava näkyy tässä, kun se kutsutaan. Siihen tarvitaan yhteys.',
};
