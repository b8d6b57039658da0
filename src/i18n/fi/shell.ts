import { plural } from '../format.ts';
import type * as english from '../shell.ts';

const RECORD_KINDS: Record<string, string> = {
  match: 'peli',
  player: 'pelaaja',
  session: 'pelikerta',
  index: 'peliluettelo',
  tournament: 'turnaus',
  import: 'tuonti',
  rules: 'omat säännöt',
  club: 'seura',
};

/** `match:k3x9` is "peli k3x9". */
function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [RECORD_KINDS[kind] ?? kind, ...id].join(' ');
}

const others = (count: number): string => plural(count, { one: '# muu', other: '# muuta' });

export const shellText: typeof english.shellText = {
  appName: 'Fifty',
  pageTitle: (page: string): string => `${page} · Fifty`,
  navigation: 'Päävalikko',
  play: 'Pelaa',
  history: 'Historia',
  club: 'Seura',
  tournaments: 'Turnaukset',
  settings: 'Asetukset',
  newGame: 'Uusi peli',
  close: 'Sulje',
  cancel: 'Peruuta',
  dismiss: 'Ohita',
  download: 'Lataa',
  theme: 'Teema',
  themes: { ceviz: 'Ceviz', gece: 'Gece', yesim: 'Yeşim' },
  notSaved: {
    failing: 'Ei tallennettu: tallennustila ei toimi. Jatka peliä; Fifty yrittää yhä.',
    newer: 'Ei tallennettu: laitteen pelit ovat uudemmasta versiosta. Päivitä Fifty.',
  },
  saveBackup: 'Varmuuskopioi',
  partialBackup:
    'Tallennustilaa ei voitu lukea, joten varmuuskopiossa ovat vain nyt avoinna olevat pelit.',
  fileFailed: 'Tiedostoa ei voitu luoda. Lataa Fifty uudelleen ja yritä sitten.',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `Vioittunut ja siirretty sivuun: ${keys.slice(0, 3).map(recordName).join(', ')}${keys.length > 3 ? ` ja ${others(keys.length - 3)}` : ''}.`,
  repairing: 'Tallennettuja pelejä päivitetään. Tämä tehdään vain kerran.',
  contested: 'Pelistä on kaksi versiota. Toinen on voimassa, kunnes valitset.',
  compare: 'Vertaa',
  staleTap:
    'Napautusta ei kirjattu: peli oli muuttunut toisessa välilehdessä. Nyt se on ajan tasalla.',
  updateReady: 'Uusi Fifty-versio on valmiina.',
  update: 'Päivitä',
  home: 'Takaisin etusivulle',
  notFound: 'Sivua ei löydy',
  notFoundHelp: 'Tässä osoitteessa ei ole mitään. Pelisi ovat tallessa.',
  broken: 'Näkymä ei auennut',
  brokenHelp:
    'Fifty on ehkä juuri päivittynyt, tai sen ensimmäinen lataus jäi kesken. Pelisi ovat tallessa.',
  reload: 'Lataa uudelleen',
};
