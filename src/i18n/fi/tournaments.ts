import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import type * as english from '../en/tournaments.ts';
import { plural } from '../format.ts';

const KNOCKOUT_ROUNDS: Record<number, string> = {
  1: 'Finaali',
  2: 'Välierä',
  4: 'Puolivälierä',
  8: 'Neljännesvälierä',
};

function ordinal(number: number): string {
  return `${number}.`;
}

/** A to Z, then numbers. */
function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

export const tournamentText: typeof english.tournamentText = {
  title: 'Turnaukset',
  all: 'Kaikki turnaukset',
  formats: {
    roundRobin: 'Sarja',
    singleElimination: 'Pudotuspelit',
    doubleElimination: 'Tuplapudotus',
    swiss: 'Sveitsiläinen',
    rotating: 'Vaihtuvat parit',
    groups: 'Lohkot ja pudotuspelit',
    heats: 'Alkuerät',
    clubNight: 'Peli-ilta',
  },
  statuses: {
    planned: 'Suunnitteilla',
    running: 'Käynnissä',
    finished: 'Päättynyt',
    archived: 'Arkistoitu',
    deleted: 'Poistettu',
  },
  criteria: {
    matchPoints: 'Ottelupisteet',
    buchholz: 'Buchholz',
    sets: 'Erävoitot',
    points: 'Tehdyt pisteet',
    difference: 'Piste-ero',
    miniTable: 'Keskinäiset ottelut',
    best: 'Paras yksittäinen tulos',
    seed: 'Alkusijoitus',
    won: 'Voitetut pelit',
    winShare: 'Voittojen osuus',
    meanPoints: 'Pisteet kierrosta kohti',
    meanDifference: 'Piste-eron keskiarvo',
    loners: 'Onnistuneet soolot',
  },
  entrants: (count: number): string =>
    plural(count, { one: '# osallistuja', other: '# osallistujaa' }),
  progress: (done: number, total: number): string => `${done}/${total} pelattu`,
  ordinal,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}–${drawn}–${lost}` : `${won}–${lost}`,

  round: (round: number): string => `Kierros ${round}`,
  group: (group: number): string => `Lohko ${groupLetter(group)}`,
  court: (court: number): string => `Kenttä ${court}`,
  whenFree: (court: number): string => `Kenttä ${court}, kun vapautuu`,
  turn: (turn: number): string => `${ordinal(turn)} vuoro`,
  knockoutRound: (matches: number): string => KNOCKOUT_ROUNDS[matches] ?? `${2 * matches} parasta`,
  stages: {
    winners: 'Voittajien',
    losers: 'Häviäjien',
    playIn: 'Karsinta',
    third: 'Pronssiottelu',
    final: 'Suurfinaali',
    reset: 'Ratkaisufinaali',
  },
  bracketRound: (bracket: string, round: number | null): string =>
    round === null ? `${bracket} finaali` : `${bracket} kierros ${round}`,
  match: (number: number): string => `Ottelu ${number}`,
  from: {
    winner: (match: number): string => `Ottelun ${match} voittaja`,
    loser: (match: number): string => `Ottelun ${match} häviäjä`,
  },
  groupPlace: (place: number, group: number): string =>
    `Lohko ${groupLetter(group)}, sija ${place}`,
  ifNeeded: 'Tarvittaessa',
  bye: 'Vapaakierros',
  versus: (home: string, away: string): string => `${home} – ${away}`,
  results: { forfeit: 'Luovutus', walkover: 'Vetäytyminen', bye: 'Vapaakierros' },
  bothForfeited: 'Molemmat luovuttivat',
  live: 'Kesken',
  withdrew: 'Vetäytyi',

  voidTitle: (count: number): string =>
    plural(count, { one: '# tulos mitätöidään', other: '# tulosta mitätöidään' }),
  voidHelp:
    'Mitätöity tulos ei vaikuta taulukoihin eikä Elo-lukuihin, ja ottelun voi pelata uudelleen. Jos samat vastustajat kohtaavat siinä taas, tuloksen voi myös palauttaa.',
  voidConfirm: 'Muuta silti',

  problems: {
    tooFew: `Turnaukseen tarvitaan vähintään ${BOUNDS.entrants.min} osallistujaa.`,
    tooMany: `Turnauksessa voi olla enintään ${BOUNDS.entrants.max} osallistujaa.`,
    tooFewToRotate: `Vaihtuviin pareihin tarvitaan vähintään ${TABLE_SIZE} pelaajaa.`,
    groupsTooSmall: 'Joka lohkoon tarvitaan vähintään 2 osallistujaa. Vähennä lohkoja.',
    badAdvance:
      'Jatkoon on päästävä yhteensä vähintään 2 ja lohkosta enintään pienimmän lohkon verran.',
    ratingsWithheld:
      'Elo-lukuja ei ole käytettävissä, koska osaa tallennetuista tiedoista ei voi lukea. Valitse muu sijoittelu tai katso ohje seuran ranking-sivulta.',
    badLineup: `Joukkueessa on 1–${LIMITS.playersPerSide} pelaajaa.`,
    singlesOnly: 'Tässä pelimuodossa jokainen ilmoittautuu yksin.',
    enteredTwice: 'Joku näistä pelaajista on jo mukana, ehkä toisella nimellä.',
    started: 'Otteluohjelma on tehty, joten tätä ei voi enää muuttaa.',
    notStarted: 'Turnaus ei ole alkanut.',
    finished: 'Turnaus on päättynyt.',
    hasMatches: 'Otteluohjelmaa ei voi tehdä uudelleen, kun jokin ottelu on alkanut.',
    noByeLeft: 'Ensimmäisellä kierroksella ei ole enää vapaata paikkaa jälki-ilmoittautujalle.',
    noRoundLeft: 'Pelattavia kierroksia ei ole jäljellä. Lisää ensin kierros asetuksissa.',
    playOffBegun: 'Uusinta on alkanut, joten mukaan ei voi enää liittyä.',
    knockoutBegun: 'Pudotuspelit ovat alkaneet, joten lohkoihin ei voi enää liittyä.',
    roundOpen: 'Kierroksen kaikki ottelut tarvitsevat ensin tuloksen.',
    roundBegun: 'Jokin kierroksen ottelu on alkanut, joten otteluparit pysyvät.',
    beforeFeeder:
      'Ottelu, joka ratkaisee tämän ottelun pelaajat, on myöhemmällä kierroksella. Siirrä se ensin.',
    afterNext: 'Tämän ottelun jatko-ottelu on aiemmalla kierroksella. Siirrä se ensin.',
    entrantBooked: 'Toisella näistä on samaan aikaan muu ottelu.',
    courtBooked: 'Siellä pelataan samaan aikaan toista ottelua.',
    noSuchPlace: 'Tällaista kierrosta, kenttää tai pöytää ei ole.',
    gone: 'Tiedot olivat jo muuttuneet, joten mitään ei tallennettu. Tarkista ne ja yritä uudelleen.',
    impossible: 'Nämä kaksi eivät voi kohdata tässä pelissä. Tarkista kokoonpanot.',
    unreadable: 'Asetuksia ei voi tallentaa. Tarkista säännöt ja luvut.',
    tooFewHere:
      'Pelaajia on liian vähän kahteen tämänkokoiseen joukkueeseen. Lisää pelaajia tai pienennä joukkueita.',
    noOtherDraw:
      'Mikään muu jako ei jaa lepovuoroja, pareja ja vastustajia yhtä hyvin, joten tämä jää voimaan.',
  },
  table: (table: number): string => `Pöytä ${table}`,
  tableWhenFree: (table: number): string => `Pöytä ${table}, kun vapautuu`,
  tableWord: 'Pöytä',
  tablesWord: 'Pöytiä',
};

export const tournamentListText: typeof english.tournamentListText = {
  create: 'Uusi turnaus',
  empty: 'Ei vielä turnauksia',
  emptyHelp:
    'Liitä nimilista, niin Fifty laatii otteluohjelman, pitää taulukot ja selvittää mestarin.',
  noneFound: 'Turnauksia ei löytynyt',
  noneFoundHelp: 'Kokeile toista hakua tai katso arkistoiduista.',
  search: 'Hae',
  status: 'Tila',
  current: 'Arkistoimattomat',
  format: 'Pelitapa',
  anyFormat: 'Kaikki pelitavat',
  game: 'Peli',
  anyGame: 'Kaikki pelit',
  wonBy: (name: string): string => `Voittaja: ${name}`,
  missing: 'Turnausta ei löydy',
  missingHelp:
    'Se ei ole tällä laitteella. Voit tuoda sen varmuuskopiolla puhelimesta, jolla turnausta hoidetaan.',
};

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: 'Uusi turnaus',
  kind: 'Millainen tapahtuma?',
  tournament: 'Turnaus',
  progressiveOf: (game: string): string => `Progressiivinen ${game}`,
  create: 'Luo',
  copyOf: (name: string): string => `${name} (kopio)`,
  name: 'Nimi',
  namePlaceholder: 'Kesäkisat',
  nameProblems: {
    empty: 'Anna turnaukselle nimi.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Nimi on jo toisella joukkueella.',
  },
  format: 'Pelitapa',
  formatHelp: {
    roundRobin: 'Kaikki kohtaavat kaikki.',
    singleElimination: 'Yksi tappio pudottaa.',
    doubleElimination: 'Kaksi tappiota pudottaa.',
    swiss:
      'Kukaan ei putoa, ja tasapisteissä olevat kohtaavat. Kun väkeä on paljon ja aikaa vähän.',
    rotating: 'Kaksi kahta vastaan, joka kierroksella uusi pari ja henkilökohtainen taulukko.',
    groups: 'Ensin sarja joka lohkossa, sitten parhaiden pudotuspelit.',
    heats: 'Kentällä pelaa kolmesta kuuteen osapuolta. Yhteispisteet ratkaisevat finaalipaikat.',
    clubNight:
      'Väkeä tulee ja menee. Kukin kierros arvotaan paikalla olevista, ja parit ja lepovuorot jakautuvat tasan.',
  },
  noPairs: (game: string): string => `${game} ei ole paripeli, joten parit eivät voi vaihtua.`,
  game: 'Peli',
  rules: 'Säännöt',
  groupRules: 'Lohkovaiheen säännöt',
  knockoutRules: 'Pudotuspelien säännöt',
  change: 'Muuta',
  done: 'Valmis',
  numbers: {
    rounds: 'Kierroksia',
    groups: 'Lohkoja',
    advance: 'Jatkoon joka lohkosta',
    courts: 'Kenttiä',
  },
  enough: 'ei rajaa',
  outOfRange: (what: string, { min, max }: Range): string =>
    `${what}: anna kokonaisluku väliltä ${min}–${max}.`,
  rematchesAhead: (field: number): string =>
    `Kun osallistujia on ${field} ja kierroksia näin monta, osa kohtaa kahdesti.`,
  more: 'Lisää asetuksia',
  twice: 'Kaksinkertainen sarja',
  thirdPlace: 'Pronssiottelu',
  date: 'Päivä',
  badDate: 'Valitse päivä.',
  status: 'Tila',
  statuses: { running: 'Aloita nyt', planned: 'Suunnitteilla' },
  seeding: 'Sijoittelu',
  seedings: { rating: 'Elon mukaan', hand: 'Listan mukaan', draw: 'Arpomalla' },
  criteria: 'Sijojen ratkaisuperusteet',
  criteriaHelp:
    'Kukin peruste ratkaisee, jos ylemmät ovat tasan. Viimeisenä ratkaisee alkusijoitus.',
  moveUp: (item: string): string => `Siirrä ylös: ${item}`,

  entrants: 'Osallistujat',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? 'Yksi pelaaja riville.'
      : `Yksi riville${min > 1 ? `, kussakin ${min} pelaajaa` : ''}. Joukkue on ”Aino & Ben” tai omalla nimellään ”Pöllöt: Aino, Ben”.`,
  listProblems: {
    empty: (): string => 'jossakin nimessä ei ole näkyviä merkkejä',
    tooLong: (): string => `nimessä voi olla enintään ${LIMITS.nameLength} merkkiä`,
    duplicate: (name: string): string => `${name} on jo mukana`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `kohdassa ”${text}” on oltava ${min === max ? plural(min, { one: '# pelaaja', other: '# pelaajaa &-merkillä erotettuina' }) : `${min}–${max} pelaajaa`}`,
  onLine: (line: number, problem: string): string => `Rivi ${line}: ${problem}.`,
  pick: 'Valitse seurasta',
  search: 'Hae',
  pickAll: 'Kaikki näkyvät',
  teamSize: 'Joukkueen koko',
  teamsHelp: 'Joukkueet muodostetaan valintajärjestyksessä.',
  drawTeams: 'Arvo joukkueet',
  addPicked: 'Lisää',
  pickSomebody: 'Valitse ensin joku.',
  unevenTeams: (count: number, size: number): string =>
    `${plural(count, { one: '# pelaaja', other: '# pelaajaa' })} ei jakaudu tasan ${size} hengen joukkueisiin.`,

  settings: 'Turnauksen asetukset',
  save: 'Tallenna',
  defaults: 'Uudet turnaukset',
  saveDefaults: 'Tallenna oletukset',
  defaultsSaved: 'Uudet turnaukset käyttävät näitä oletuksia.',
};

export const entrantsText: typeof english.entrantsText = {
  list: 'Osallistujat',
  add: 'Lisää osallistujia',
  addLate: 'Jälki-ilmoittautuminen',
  confirmAdd: 'Lisää',
  nobodyTyped: 'Kirjoita ensin nimi.',
  empty: 'Ei vielä osallistujia',
  emptyHelp: 'Liitä lista tai valitse pelaajat seurasta.',
  seededBy: {
    rating: 'Sijoitettu Elon mukaan',
    hand: 'Sijoitettu käsin',
    draw: 'Sijoitettu arpomalla',
  },
  byRating: 'Sijoita Elon mukaan',
  byDraw: 'Arvo',
  seed: 'Sijoitus',
  elo: (rating: string): string => `Elo ${rating}`,
  late: 'Jälki-ilm.',
  out: 'Pudonnut',
  teamName: 'Joukkueen nimi',
  players: 'Pelaajat',
  player: 'Pelaaja',
  substituteHelp: 'Uusi nimi tuo mukaan varapelaajan. Aiemmat tulokset säilyvät osallistujalla.',
  save: 'Tallenna',
  remove: { label: 'Poista', detail: 'Poistaa osallistujan arvonnasta' },
  withdraw: {
    label: 'Merkitse vetäytyneeksi',
    detail: 'Tulokset jäävät voimaan, mutta otteluita ei tule lisää',
  },
  bringBack: { label: 'Palauta', detail: 'Luovutetut ottelut palaavat pelattaviksi' },
};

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
    deleted: { label: 'Poista', detail: 'Pelit säilyvät historiassa' },
  },
  deleted: 'Turnaus on poistettu',
  deletedHelp: 'Sen pelit ovat yhä historiassa.',
  restore: 'Palauta',

  planned: 'Valmiina alkamaan',
  plannedHelp:
    'Osallistujia ja sijoituksia voi muuttaa alkuun asti, ja otteluohjelma seuraa niitä.',
  start: 'Aloita',
  toPlay: 'Nyt vuorossa',
  roundOver: (round: number): string => `Kierros ${round} on pelattu`,
  roundOverHelp:
    'Jos joku tulee mukaan tai lähtee, merkitse se kohdassa Osallistujat ennen seuraavaa kierrosta.',
  nextRound: 'Seuraava kierros',
  champion: 'Mestari',
  noChampion: 'Ei mestaria',
  endedEarly: 'Päätettiin kesken senhetkisin sijoin.',
  noWinner: 'Viimeistä ottelua ei voittanut kukaan.',
  latest: 'Uusimmat tulokset',
  latestHelp: 'Korjaa tulos napauttamalla. Muut löytyvät kohdasta Kierrokset.',
  byeFor: (names: readonly string[]): string => `Vapaakierros: ${names.join(', ')}`,
  sittingOut: (names: readonly string[]): string => `Lepovuorossa: ${names.join(', ')}`,
  rematch: 'Revanssi',
  rematchHelp:
    'Revanssi: kierrosta ei saatu kokoon ilman, että samat vastustajat kohtaavat uudelleen.',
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
    'Tämä ottelu ei voi päättyä tasan. Korjaa pisteet tai valitse ratkaisun voittaja.',
  level: 'Säännöt eivät salli tasapeliä. Korjaa pisteet tai valitse ratkaisun voittaja.',
  lowerWon: 'Voitto pienemmillä pisteillä',
  tieWinner: 'Tasapelin ratkaisu',
  wonTie: (name: string): string => `${name} voitti`,

  waiting: 'Ottelun pelaajat eivät ole vielä selvillä.',
  walkoverHelp:
    'Toinen on vetäytynyt. Jos ottelu halutaan pelata, palauta vetäytynyt kohdassa Osallistujat.',
  openGame: 'Avaa peli',
  forfeits: (name: string): string => `Luovutus: ${name}`,
  bothForfeit: 'Molemmat luovuttavat',
  forfeit: 'Luovutus',
  clear: 'Poista tulos',
  discard: 'Hylkää keskeneräinen peli',
  move: 'Siirrä',
  mismatch: (round: number, names: string): string =>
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
  linkHelp:
    'Napauta Jaa puhelimella, jolla ottelu kirjattiin, ja kopioi linkki. Liitä se sitten tähän.',
  take: 'Käytä tuloksena',
  noSuchGame: 'Linkissä ei ole näiden kahden välistä peliä.',
  whoIsWho: (name: string): string => `Linkissä on eri nimet. Kumpi on ${name}?`,
  linkProblems: {
    unfinished: 'Peli on vielä kesken. Jaa se uudelleen, kun se on päättynyt.',
    level: 'Peli päättyi tasan, mutta pudotuspeli tarvitsee voittajan.',
    isVoid:
      'Pelin tulos on mitätöity. Jos se pelattiin tässä turnauksessa, avaa ottelu ja palauta tulos.',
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
    plural(count, { one: '# mitätöity tulos', other: '# mitätöityä tulosta' }),
  voidedHelp:
    'Niitä ei lasketa. Tuloksen voi palauttaa, jos samat vastustajat kohtaavat siinä uudelleen.',
  earlier: 'Edellinen kierros',
  later: 'Seuraava kierros',
  brackets: {
    winners: 'Voittajien puoli',
    losers: 'Häviäjien puoli',
    single: 'Pudotuspelit',
  },
};

export const tournamentTableText: typeof english.tournamentTableText = {
  standings: 'Sarjataulukko',
  finalRanking: 'Lopputulokset',
  place: 'Sija',
  name: 'Nimi',
  record: 'Saldo',
  columns: {
    matchPoints: 'Ottelupist.',
    buchholz: 'Buch.',
    sets: 'Erät',
    points: 'Pisteet',
    difference: '+/−',
    best: 'Paras',
    won: 'Voitot',
    winShare: 'Voitto-%',
    meanPoints: 'Keski\u00adarvo',
    meanDifference: 'Ka. +/−',
    loners: 'Soolot',
  },
  decidedBy: {
    matchPoints: 'ottelupisteillä',
    buchholz: 'Buchholzilla',
    sets: 'erävoitoilla',
    points: 'tehdyillä pisteillä',
    difference: 'piste-erolla',
    miniTable: 'keskinäisillä',
    best: 'parhaalla tuloksella',
    seed: 'alkusijoituksella',
    won: 'voitoilla',
    winShare: 'voittojen osuudella',
    meanPoints: 'pistekeskiarvolla',
    meanDifference: 'piste-eron keskiarvolla',
    loners: 'sooloilla',
  },
  through: 'jatkoon',
  order: (criteria: readonly string[]): string =>
    `Järjestys: ${criteria.join(', ')}. Tasatilanteen ratkaissut peruste näkyy nimen alla.`,
  throughHelp: 'Korostetulta sijalta pääsee tässä tilanteessa jatkoon.',
  restHelp: 'Lepovuorosta saa tasapelin ja oman pistekeskiarvonsa.',
  crossTable: 'Ristitaulukko',
  crossTableOf: (group: string): string => `Ristitaulukko: ${group}`,
  crossHelp: 'Rivin omat pisteet ovat ensin. Vastustajat on numeroitu sijan mukaan.',
  against: (places: readonly number[]): string => `vs. ${places.join(' & ')}`,
  won: 'voitti',
  marks: { won: 'V', lost: 'H', drawn: 'T' },

  noResults: 'Ei vielä tuloksia',
  noResultsHelp: 'Pisteet, parit ja Elo-muutokset näkyvät tässä, kun otteluita pelataan.',
  played: 'Pelatut ottelut',
  unplayed: 'Luovutukset',
  averageScore: 'Pistekeskiarvo',
  averageMargin: 'Ero keskimäärin',
  scoreByRound: 'Pistekeskiarvo kierroksittain',
  margins: 'Voittomarginaalit',
  eloChanges: 'Elo-muutokset',
  elo: 'Elo',
  partnerships: 'Parit',
  games: 'Pelit',
  wins: 'Voitot',

  history: 'Turnaukset',
  placeOf: (place: string, count: number): string => `${place} / ${count}`,
  points: (count: number): string => plural(count, { one: '# piste', other: '# pistettä' }),

  print: 'Tulosta',
  papers: {
    report: { label: 'Taulukot ja otteluohjelma', detail: 'Ilmoitustaululle' },
    due: {
      label: 'Vuorossa olevien otteluiden kortit',
      detail: 'Nimet, kierros ja pelipaikka valmiina',
    },
    open: {
      label: 'Kaikkien jäljellä olevien otteluiden kortit',
      detail: 'Nimi jää tyhjäksi, jos se ei ole vielä tiedossa',
    },
    blank: { label: 'Tyhjät ottelukortit', detail: 'Yksi sivullinen' },
  },
  cutShort: 'Otteluita on liikaa kerralla tulostettavaksi. Tulosta lisää turnauksen edetessä.',
  blankPlace: 'Kierros ______  Kenttä tai pöytä ______',
  winner: 'Voittaja',
  set: (set: number): string => `Erä ${set}`,
  score: 'Pisteet',
  signature: 'Allekirjoitus',
  share: 'Jaa',
  notCopied: 'Selain esti kopioinnin. Lähetä sen sijaan kuva.',
  wonBy: (name: string, tournament: string): string => `${tournament}: voittaja ${name}`,
  closeDisplay: 'Sulje iso näyttö',
  holdPage: 'Pysy tällä sivulla',
  turnPages: 'Vaihda sivuja automaattisesti',
  page: (page: number, pages: number): string => `${page} / ${pages}`,
};
