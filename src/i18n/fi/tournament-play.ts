import { plural } from '../format.ts';
import type * as english from '../tournament-play.ts';

export const tournamentPlayText: typeof english.tournamentPlayText = {
  sections: {
    play: 'Pelaa',
    rounds: 'Kierrokset',
    bracket: 'Kaavio',
    table: 'Taulukko',
    entrants: 'Osallistujat',
    analytics: 'Tilastot',
  },
  menu: 'Turnausvalikko',
  bigScreen: 'Iso näyttö',
  print: 'Tulosta',
  share: 'Jaa',
  settings: 'Asetukset',
  actions: {
    clone: { label: 'Kopioi', detail: 'Uusi turnaus samoin asetuksin ja osallistujin' },
    unstart: {
      label: 'Takaisin suunnitteluun',
      detail: 'Muuta osallistujia tai sijoituksia ja arvo uudelleen',
    },
    pairAgain: {
      label: 'Tee kierroksen otteluparit uudelleen',
      detail: 'Korjatun tuloksen, jälki-ilmoittautumisen tai vetäytymisen jälkeen',
    },
    ended: { label: 'Päätä nyt', detail: 'Sijat jäävät nykyisiksi. Voit jatkaa myöhemmin' },
    resumed: { label: 'Jatka', detail: 'Pelaa jäljellä olevat ottelut' },
    archived: { label: 'Arkistoi', detail: 'Piilottaa sen listalta. Tulokset lasketaan yhä' },
    reinstated: { label: 'Palauta arkistosta', detail: 'Tuo sen takaisin listalle' },
    deleted: { label: 'Poista', detail: 'Pelit säilyvät seuran tuloksissa' },
  },
  deleted: 'Turnaus on poistettu',
  deletedHelp: 'Sen pelit ovat yhä seuran tuloksissa.',
  restore: 'Palauta',

  planned: 'Valmiina alkamaan',
  plannedHelp:
    'Osallistujia ja sijoituksia voi muuttaa alkuun asti, ja otteluohjelma seuraa niitä.',
  start: 'Aloita',
  toPlay: 'Nyt vuorossa',
  roundOver: (round: number): string => `Kierros ${round} on pelattu`,
  roundOverHelp: 'Kirjaa jälki-ilmoittautumiset ja vetäytymiset ennen seuraavaa kierrosta.',
  nextRound: 'Seuraava kierros',
  champion: 'Mestari',
  noChampion: 'Ei mestaria',
  endedEarly: 'Päätettiin kesken senhetkisin sijoin.',
  noWinner: 'Viimeistä ottelua ei voittanut kukaan.',
  latest: 'Uusimmat tulokset',
  latestHelp: 'Korjaa tulos napauttamalla. Muut löytyvät kohdasta Kierrokset.',
  byeFor: (names: readonly string[]): string => `Vapaakierros: ${names.join(', ')}`,
  sittingOut: (names: readonly string[]): string => `Lepovuorossa: ${names.join(', ')}`,
  rematch: 'Uudestaan',
  rematchHelp: 'Uudestaan: tätä kierrosta ei saatu kokoon ilman toista kohtaamista.',
  drawnGame:
    'Peli päättyi tasan, mutta pudotuspeli tarvitsee voittajan. Pelaa uudelleen tai kirjoita tulos.',

  save: 'Tallenna',
  scoreLive: 'Laske pisteet',
  continueLive: 'Jatka',
  more: 'Muut',
  scoreProblems: {
    missing: (field: string): string => `Pisteet puuttuvat: ${field}.`,
    badScore: (field: string, most: number): string =>
      `${field}: pisteiden on oltava kokonaisluku väliltä 0–${most}.`,
    extraSet: (field: string): string => `Ottelu oli jo ratkennut. Tyhjennä kohta ”${field}”.`,
  },
  levelInKnockout:
    'Pudotuspeli ei voi päättyä tasan. Korjaa pisteet tai valitse ratkaisun voittaja.',
  level: 'Säännöt eivät salli tasapeliä. Korjaa pisteet tai valitse ratkaisun voittaja.',
  lowerWon: 'Voitto pienemmillä pisteillä',
  tieWinner: 'Tasapelin ratkaisu',
  wonTie: (name: string): string => `${name} voitti`,

  waiting: 'Osapuolet eivät ole vielä selvillä.',
  walkoverHelp:
    'Osapuoli on vetäytynyt. Palauta se kohdassa Osallistujat, jos ottelu halutaan pelata.',
  openGame: 'Avaa peli',
  forfeits: (name: string): string => `${name} luovuttaa`,
  bothForfeit: 'Molemmat luovuttavat',
  forfeit: 'Luovutus',
  clear: 'Poista tulos',
  discard: 'Hylkää keskeneräinen peli',
  move: 'Siirrä',
  misfit: (round: number, names: string): string =>
    `Kierroksen ${round} parit tehtiin ennen kuin nämä osallistujat tulivat tai lähtivät: ${names}.`,
  seatThem: 'Sijoita otteluihin',
  unseated: (names: string): string =>
    `Ilmoitettu toisella puhelimella, eikä kaaviossa ole enää tilaa: ${names}.`,
  timeClash: {
    before: (match: string, time: string): string =>
      `${match} on pelattava ensin, ja se on klo ${time}. Onko aika oikein?`,
    after: (match: string, time: string): string =>
      `${match} seuraa tästä ottelusta, ja se on klo ${time}. Onko aika oikein?`,
  },
  moveAnyway: 'Pidä tämä aika',
  voidResult: (result: string): string => `Näillä kahdella on mitätöity tulos: ${result}`,
  removedResult: (result: string): string => `Poistettu aiemmin: ${result}`,
  removed: {
    match: (match: string): string => `Tulos poistettu: ${match}`,
    remove: (name: string): string => `Poistettu: ${name}`,
    withdraw: (name: string): string => `Vetäytynyt: ${name}`,
    draw: 'Arvonta hylättiin.',
    pairing: 'Kierroksen parit tehtiin uudelleen.',
    seeds: 'Sijoitukset vaihdettiin.',
    dispute: 'Muut tulokset on nyt mitätöity.',
  },
  disputes: {
    result: 'Ottelu on kirjattu kahdesti. Valitse, kumpi tulos jää voimaan.',
    pairing:
      'Kaksi puhelinta teki kierrokselle eri parit, ja molemmissa on tuloksia. Valitse, kummat jäävät voimaan.',
    draw: 'Kaksi puhelinta teki eri arvonnan, ja molemmissa on tuloksia. Valitse, kummat jäävät voimaan.',
  },
  notCounted: 'Ei lasketa',
  keepThese: 'Pidä tämä',
  otherRules: {
    title: 'Pelattu eri säännöillä',
    game: 'Linkin peli',
    tournament: 'Tämä ottelu',
    confirm: 'Käytä silti',
  },
  rerate: {
    title: (count: number): string =>
      plural(count, { one: 'Tämä muuttaa # ottelun', other: 'Tämä muuttaa # ottelua' }),
    help: {
      off: 'Mikään turnauksen ottelu ei enää vaikuta Elo-lukuihin, eivät jo pelatutkaan. Luvut lasketaan uudelleen.',
      on: 'Kaikki turnauksen ottelut vaikuttavat Elo-lukuihin, myös jo pelatut. Luvut lasketaan uudelleen.',
    },
    confirm: 'Muuta kaikki',
  },
  moveTitle: 'Siirrä ottelu',
  round: 'Kierros',
  court: 'Kenttä',
  time: 'Aika',
  fromLink: 'Linkistä',
  linkHelp: 'Liitä linkki, joka tehtiin kentän puhelimella Jaa-painikkeesta.',
  take: 'Käytä tuloksena',
  noSuchGame: 'Linkissä ei ole näiden osapuolten välistä peliä.',
  whoIsWho: (name: string): string => `Linkissä on eri nimet. Kumpi osapuoli on ${name}?`,
  linkProblems: {
    unfinished: 'Peli on vielä kesken. Jaa se uudelleen, kun se on päättynyt.',
    level: 'Peli päättyi tasan, mutta pudotuspeli tarvitsee voittajan.',
    isVoid: 'Peli on mitätöity. Jos se pelattiin täällä, palauta se ottelunsa kohdalta.',
    otherSides: 'Peli on tallennettu tänne erikokoisilla joukkueilla. Kirjoita tulos itse.',
    usedElsewhere: 'Peli on jo toisen ottelun tuloksena.',
  },
  diverged: 'Pelistä on nyt kaksi versiota. Valitse niistä toinen Historiassa.',
  offer: (match: string, tournament: string): string =>
    `${match} kuuluu turnaukseen ${tournament}.`,
  backTo: (tournament: string): string => `Takaisin: ${tournament}`,
  sendResult: 'Tämä on turnausottelu. Jaa sen linkki järjestäjälle.',

  showFor: 'Kenen ottelut',
  everybody: 'Kaikki',
  noRounds: 'Ei vielä otteluohjelmaa',
  noRoundsHelp: 'Kierrokset näkyvät, kun osallistujia on tarpeeksi ja turnaus on alkanut.',
  voided: (count: number): string =>
    plural(count, { one: '# mitätöity ottelu', other: '# mitätöityä ottelua' }),
  voidedHelp:
    'Niitä ei lasketa mihinkään. Ottelun voi palauttaa, kun samat osapuolet kohtaavat uudelleen.',
  earlier: 'Edellinen kierros',
  later: 'Seuraava kierros',
  brackets: {
    winners: 'Voittajien puoli',
    losers: 'Häviäjien puoli',
    single: 'Pudotuspelit',
    third: 'Sijoitusottelu',
  },
};
