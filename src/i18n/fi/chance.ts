import type * as english from '../en/chance.ts';

export const chanceText: typeof english.chanceText = {
  title: 'Voittoennuste',
  switchHelp: 'Näyttää suosikin pisteiden alla.',
  toWin: (chance) => `: voitto ${chance}`,
  draw: 'Tasapeli',
  chart: 'Kunkin puolen voittoennuste heitto heitolta',
  turningThrow: 'Käänneheitto',
  rose: (name, from, to) => `${name}: ennen ${from}, jälkeen ${to}`,
  wonFrom: (name, chance) => `${name} voitti, vaikka ennuste oli alimmillaan ${chance}`,
  fromPlayers: (throws) => `Perustuu näiden pelaajien ${throws} aiempaan heittoon.`,
  fromClub:
    'Näillä pelaajilla ei ole täällä aiempia heittoja, joten jokainen lasketaan seuran keskitasoksi.',
  fromDefault:
    'Aiempia heittoja ei tunneta, joten jokainen lasketaan oletetuksi keskitason pelaajaksi.',
  seesScores: 'Ennuste näkee pisteet, ei keilojen paikkoja.',
  failed: 'Voittoennustetta ei voitu laskea. Yritä uudelleen lataamalla sivu.',
};

export const accuracyText: typeof english.accuracyText = {
  title: 'Kuinka hyvä voittoennuste on?',
  working: 'Testataan seuran peleillä…',
  tooFew: (games, needed) =>
    `Liian vähän pelejä. Heitto heitolta kirjattuja tarvitaan ${needed}, ja niitä on ${games}.`,
  tested: (games) =>
    `Testattu ${games} viimeisimmällä heitto heitolta kirjatulla pelillä. Kukin on ennustettu vain aiemmista heitoista.`,
  error: 'Ennusteiden virhe',
  errorHelp:
    'Virhe on Brierin pistemäärä: pienempi on parempi, ja 0 on täydellinen. Elo ei näe pistetilannetta.',
  when: 'Virhe',
  atStart: 'Alussa',
  inPlay: 'Pelin aikana',
  eloAlone: 'Pelkkä Elo',
  tenths: 'Ennusteet ja tulokset',
  tenthsHelp: 'Hyvä 70\u00a0%:n ennuste toteutuu noin 70\u00a0%:ssa tapauksista.',
  said: 'Ennuste',
  won: 'Voitti',
  forecasts: 'Ennusteita',
};
