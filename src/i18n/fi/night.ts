import type * as english from '../en/night.ts';

export const nightText: typeof english.nightText = {
  who: 'Ketkä ovat paikalla?',
  here: (count: number): string => `${count} paikalla`,
  all: 'Kaikki',
  none: 'Ei kukaan',
  newcomer: 'Uusi pelaaja',
  add: 'Lisää',
  asGuest: 'Lisää vieraana',
  ticksReplaced: 'Valinnat korvattiin.',
  how: 'Pelitapa',
  sideSize: 'Joukkueen koko',
  balanced: 'Tasaa Elon mukaan',
  balancedHelp: 'Tasaiset joukkueet, kun parit ja vastustajat on ensin kierrätetty.',
  forecast: (games: number, resting: number): string =>
    `Pelejä kierroksella: ${games}. Lepovuorossa: ${resting}.`,
  tooFew: (needed: number, here: number): string =>
    `Tarvitaan vähintään ${needed} pelaajaa. Valittuna nyt: ${here}.`,
  draw: (round: number): string => `Arvo kierros ${round}`,
  drawAgain: 'Arvo uudelleen',
  drawAgainTitle: (round: number): string => `Arvotaanko kierros ${round} uudelleen?`,
  drawAgainHelp:
    'Pelit, joita kirjataan tai joilla on tulos, säilyvät. Muut paikalla olevat arvotaan uudelleen.',
  hasLeft: (names: string): string => `Arvottu, mutta ei enää paikalla: ${names}.`,
  roomForMore: 'Odottajia riittää uuteen peliin.',
  fill: 'Ota odottajat mukaan',
  unfinishedTitle: 'Osalta peleistä puuttuu tulos',
  unfinishedHelp:
    'Pelit, joita ei ole aloitettu täällä, jäävät pois. Kirjattavana olevan pelin voi yhä pelata loppuun.',
  end: 'Päätä ilta',
  endTitle: 'Päätetäänkö ilta?',
  endHelp: 'Taulukosta tulee lopullinen. Iltaa voi jatkaa, jos pelaatte sittenkin lisää.',
  share: 'Jaa illan tulokset',
  resume: 'Jatka iltaa',
  save: 'Tallenna',
  left: 'Lähti',
  notEnded: (night: string): string => `Yhä kesken: ${night}`,
  open: 'Avaa',
  earlierDraw: 'Pelijako ennen päivitystä',
};

export const progressiveText: typeof english.progressiveText = {
  progressive: 'Progressiivinen',
  progressiveHelp: 'Kukin saa parinsa pisteet, ja yhteispisteet ratkaisevat.',
  names: 'Pöytien tai kenttien nimet',
  namesHelp: 'Järjestyksessä, pilkuin erotettuina. Muut pitävät numeronsa.',
  badNames: (length: number, most: number): string =>
    `Anna enintään ${most} eri nimeä, kukin enintään ${length} merkkiä.`,
  whenFree: (name: string): string => `${name}, kun vapautuu`,
  lonersMade: (count: number): string => `Soolot: ${count}`,
  lonersOf: (name: string): string => `Soolot: ${name}`,
  tooManyLoners: (side: string, score: number): string =>
    `Soolosta saa ${score} pistettä, ja sooloja on enemmän kuin pisteet sallivat: ${side}.`,
  unequalRests: 'Lepovuoroja on eri määrä, joten pisteet lasketaan pelattua kierrosta kohti.',
  cards: 'Pistekortit',
  cardsHelp: 'Yksi kullekin pelaajalle: joka kierroksen paikka ja pari',
  partner: 'Pari',
  sitsOut: 'Lepovuoro',
  total: 'Yhteensä',
  export: 'Vie tulokset',
  exportHelp: 'Taulukko, jossa on rivi kullekin pelille',
  exportTable: 'Vie sijoitukset',
  exportTableHelp: 'Taulukko, jossa on kunkin pelaajan kierrokset ja summat',
};
