import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/play.ts';
import { formatList, formatNumber, plural } from '../format.ts';

export const matchText: typeof english.matchText = {
  unknownPlayer: (side: number): string => `Pelaaja ${side + 1}`,
  formerMember: (name: string): string => `${name} (poistettu)`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `Joukkue ${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score} (${detail})`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `Peli ${points} pisteeseen`,
  headStart: (points: number): string => `Tasoitus ${points}`,
  typedIn: 'Vain tulos',
  overridden: (length: string): string => `${length} · tulosta muokattu`,
  editResult: 'Muokkaa tulosta',
  computer: 'Tietokone',
  forfeited: 'Luovutus',
  unrated: 'Ei Eloa',
  rated: 'Elo-peli',
  ratedHelp: 'Elo-peli vaikuttaa pelaajien Elo-lukuihin seurassa.',
  teamName: (team: number): string => `Joukkueen ${team} nimi`,
  teamNameProblems: {
    tooLong: `Joukkueen nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Kahdella joukkueella on sama nimi.',
  },
  // No verb, since the name may be singular or plural.
  wins: (name: string): string => `Voittaja: ${name}`,
  draw: 'Tasapeli',
  abandoned: 'Hylätty',
  voidMatch: 'Tulos mitätöity',
  exclusions: {
    void: 'Mitätöity turnauksessa: ei vaikuta Elo-lukuihin eikä tuloksiin',
    undecided: 'Ei toistaiseksi lasketa turnauksessa',
  },
  live: 'Kesken',
  continue: 'Jatka',
  inProgress: 'Peli on kesken',
  liveGames: 'Käynnissä olevat pelit',
  popularGames: 'Suositut pelit',
  recentGames: 'Viimeisimmät pelini',
  replay: 'Uusinta',
  replays: (count: number): string => plural(count, { one: '# katselu', other: '# katselua' }),
  share: 'Jaa',
  reloadToShare: 'Jakamista ei voitu ladata. Lataa Fifty uudelleen ja yritä sitten; peli säilyy.',
  pasteLink: 'Liitä jaettu linkki',
  finalPlaces: 'Lopputulokset',
  place: (place: number): string => `${place}.`,
  corrected: 'Korjattu',
  struck: 'Yliviivattu',
  pause: 'Tauko',
  paused: 'Tauolla',
  resume: 'Jatka',
  absent: {
    missing: {
      title: 'Peliä ei löydy',
      help: 'Peli ei ole tällä laitteella. Pelit pysyvät siinä puhelimessa ja selaimessa, jolla ne kirjattiin.',
    },
    damaged: {
      title: 'Peli on vioittunut',
      help: 'Fifty ei pysty lukemaan sitä. Palauta varmuuskopio tai lataa vioittuneet tiedot Asetuksista.',
    },
    newer: {
      title: 'Peli vaatii uudemman version',
      help: 'Se on tallennettu uudemmalla Fifty-versiolla ja on tallessa. Päivitä Fifty, niin voit avata sen.',
    },
    unavailable: {
      title: 'Peliä ei voitu lukea',
      help: 'Selaimen tallennustila ei vastaa. Fifty yrittää yhä; sivun lataaminen uudelleen voi auttaa.',
    },
  },
  someNewer:
    'Jokin peli on tallennettu uudemmalla Fifty-versiolla. Se on tallessa; näet sen, kun päivität.',
  someUnavailable:
    'Joitakin pelejä ei voitu lukea, koska selaimen tallennustila ei vastaa. Lataa sivu uudelleen.',
  deleted: 'Peli poistettu',
  deletedHelp: 'Sitä ei enää lasketa mihinkään.',
  bringBack: 'Palauta peli',
  refusals: {
    over: 'Peli on päättynyt. Jos haluat jatkaa, napauta Kumoa.',
    tooManyEntries: `Peli on täynnä. Siihen mahtuu enintään ${formatNumber(LIMITS.entries)} vuoroa.`,
    nothingToUndo: 'Ei kumottavaa.',
    nothingToRedo: 'Ei palautettavaa.',
    notCorrectable: 'Tätä ei voi enää muuttaa.',
    unchanged: 'Näin on jo kirjattu.',
  },
  teamWins: (name: string): string => `Voittajat: ${name}`,
};

export const gameText: typeof english.gameText = {
  title: (game: string): string => `${game}-peli`,
  undo: 'Kumoa',
  redo: 'Palauta',
  sheet: 'Kortti',
  scoreSheet: 'Pistekortti',
  result: 'Tulos',
  started: 'Peli alkaa',
  undone: (what: string): string => `Kumottu: ${what}`,
  redone: (what: string): string => `Palautettu: ${what}`,
  changed: (what: string): string => `Korjattu: ${what}`,
  removed: (what: string): string => `Poistettu: ${what}`,
  anEdit: 'korjaus',
  events: { abandoned: 'Peli hylätty', recorded: 'Tulos kirjattu' },
  forfeits: (names: readonly string[]): string => `Luovutus: ${formatList(names)}`,
  voice: 'Puhe',
  voiceHelp: 'Kuuluttaa pisteet ja seuraavan vuoron.',
  voiceOn: 'Puhe käytössä',
  renameTeams: 'Nimeä joukkueet',
  saveNames: 'Tallenna nimet',
  showAll: (count: number): string => `Näytä kaikki ${count}`,
  noMoves: 'Mitään ei ole vielä pelattu.',
  reviewing: (number: number, count: number): string => `Aiempi tilanne: ${number}/${count}`,
  backToLive: 'Takaisin peliin',
  more: 'Muut',
  handOver: 'Siirrä',
  handOverToPhone: 'Siirrä toiseen puhelimeen',
  display: 'Tulostaulu',
  print: 'Tulosta pistekortti',
  rules: 'Säännöt',
  resume: 'Jatka',
  leave: 'Poistu',
  leaveTitle: 'Poistutaanko pelistä?',
  leaveHelp: 'Säilytettyä peliä voi jatkaa myöhemmin etusivulta. Hylättyä ei lasketa kenellekään.',
  keep: 'Jatka myöhemmin',
  abandon: 'Hylkää peli',
  ranOutTitle: 'Loppuiko aika?',
  ranOutHelp: 'Laitteen kellon mukaan aika loppui, kun peli ei ollut näytöllä.',
  ranOut: 'Aika loppui',
  carryOn: (left: string): string => `Jatka, aikaa jäljellä ${left}`,
  lock: 'Taskulukko',
  locked: 'Lukittu',
  unlock: 'Avaa liu’uttamalla',
  inserted: (what: string): string => `Lisätty: ${what}`,
  comeAndGo: 'Vaihda pelaajia',
  pausedForChanges: 'Peli on tauolla.',
  pausedAndUnrated:
    'Peli on tauolla. Jos vaihdat pelaajia, voitto lasketaan, mutta Elo-luvut eivät muutu.',
  somebodyJoins: 'Joku liittyy',
  somebodyRests: 'Joku jää tauolle',
  twoStay: 'Peliin tarvitaan kaksi, joten kukaan ei voi nyt jäädä tauolle.',
  sitOut: 'Tauolle',
  comeBack: 'Palaa',
  rematch: 'Revanssi',
  shareToday: 'Jaa päivän tulokset',
  margin: (lead: number, name: string): string => `Eroa ${lead}, toisena ${name}`,
  winsToday: (count: number): string =>
    plural(count, { one: '# voitto tänään', other: '# voittoa tänään' }),
};

export const setupText: typeof english.setupText = {
  title: 'Pelin asetukset',
  game: 'Peli',
  done: 'Valmis',
  unrated: 'ei Eloa',
  noSuchGame: 'Linkin peliä ei ole tässä Fifty-versiossa.',
  noSuchRules: 'Linkin sääntöjä ei ole tässä Fifty-versiossa.',
  against: ' vs. ',
  playInTeams: 'Pelaa joukkueina',
  teamsHelp: `1–${LIMITS.playersPerSide} pelaajaa joukkueessa. Jaa joukkueet pelaajalistan alla.`,
  teams: 'Joukkueet',
  team: (number: number): string => `Joukkue ${number}`,
  teamOf: (player: string): string => `Joukkue, jossa ${player} pelaa`,
  teamCount: 'Joukkueiden määrä',
  teamsCounted: (count: number): string => `${count} joukkuetta`,
  draw: 'Arvo joukkueet',
  throws: (place: number): string => (place === 1 ? 'Aloittaa' : `${place}. vuorossa`),
  emptyTeam: 'Ei vielä ketään',
  needTwoTeams: 'Jaa pelaajat vähintään kahteen joukkueeseen.',
  teamTooLarge: `Joukkueessa voi olla enintään ${LIMITS.playersPerSide} pelaajaa. Lisää joukkue tai siirrä joku.`,
  tooManySides: `Yksilöpeliin mahtuu enintään ${LIMITS.maxSides} pelaajaa. Poista osa tai pelaa joukkueina.`,
  discarded: 'Muutoksia ei otettu käyttöön. Saat ne takaisin napauttamalla Kumoa.',
  replaced: 'Aiemmat asetukset korvattiin.',
  dealtAgain: 'Joukkueet jaettiin uudelleen.',
  balance: 'Arvo tasaväkiset',
};

export const displayText: typeof english.displayText = {
  title: 'Tulostaulu',
  fullScreen: 'Koko näyttö',
  close: 'Sulje tulostaulu',
};

export const punctuation: typeof english.punctuation = {
  sentences: (parts: readonly string[]): string => parts.join('. '),
  series: (parts: readonly string[]): string => parts.join(', '),
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
  noted: (text: string, note: string): string => `${text} (${note})`,
};

const resetWord = 'nollaa';

export const pinText: typeof english.pinText = {
  title: 'Järjestäjän PIN',
  pin: 'PIN',
  confirm: 'Vahvista',
  wrong: 'Väärä PIN. Mitään ei muutettu.',
  noSecurity:
    'PIN vain estää vahingot yhteisellä puhelimella. Kuka tahansa puhelimen käyttäjä voi poistaa sen.',
  asksFor:
    'Sitä kysytään seuran asetuksissa, nimenvaihdoissa, yhdistämisissä ja poistoissa sekä yli viisi minuuttia vanhaa tulosta muokattaessa.',
  forgot: 'Unohtuiko PIN?',
  forgotHelp: 'Voit poistaa sen ja asettaa uuden Asetuksissa. Pelejä ei katoa.',
  resetWord,
  resetLabel: `Vahvista kirjoittamalla ”${resetWord}”`,
  typeResetWord: `Kirjoita ensin sana ”${resetWord}”.`,
  set: 'Aseta PIN',
  change: 'Vaihda PIN',
  remove: 'Poista PIN',
  save: 'Tallenna PIN',
  newPin: 'Uusi PIN',
  repeat: 'Toista PIN',
  malformed: 'PIN-koodissa on 4–12 numeroa.',
  mismatch: 'Koodit eivät täsmää.',
  notKept:
    'Selain ei voinut tallentaa PIN-koodia. Siihen tarvitaan https-osoite ja lupa tallentaa tietoja.',
  saved: 'PIN asetettu.',
  removed: 'PIN poistettu.',
};

export const installText: typeof english.installText = {
  title: 'Asenna Fifty',
  iosSteps: [
    'Napauta selaimen työkalupalkin Jaa-painiketta.',
    'Vieritä alas ja valitse ”Lisää Koti-valikkoon”.',
    'Avaa Fifty kerran uudesta kuvakkeestaan, kun verkkoyhteys vielä toimii.',
  ],
  iosNote:
    'Asenna ennen pelaamista: asennettu sovellus ei näe Safarissa kirjattuja pelejä, ja Safari tyhjentää sivuston tiedot, jos et käy sillä viikkoon. Voit siirtää pelit Asetuksissa tehdyllä varmuuskopiolla.',
  otherSteps: [
    'Avaa selaimen valikko.',
    'Valitse ”Asenna sovellus”, ”Lisää aloitusnäytölle” tai ”Lisää Dockiin”.',
  ],
  otherNote:
    'Jos selaimessa ei ole tällaista valintaa, lisää sivu kirjanmerkkeihin. Se toimii silti ilman verkkoa.',
};

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `Pisteitä voi olla enintään ${most}.`,
  totalTooHigh: (most: number): string => `Pisteiden summa voi olla enintään ${most}.`,
  tooManySets: (most: number): string => `Ottelu on ohi ${most}. erän jälkeen.`,
  severalReached: (target: number): string =>
    `Vain yksi pelaaja tai joukkue voi päästä ${target} pisteeseen.`,
  noneReached: (target: number): string => `Kukaan ei ole saavuttanut pistemäärää ${target}.`,
  wrongHands: (hands: number): string => `Pisteet eivät sovi jakojen määrään (${hands}).`,
  wrongSides: (sides: number): string => `Tähän peliin tarvitaan ${sides} pelaajaa tai joukkuetta.`,
  unfinished: 'Peli ei ole ohi näillä pisteillä.',
  wrongPlaces: 'Sijat ovat ristiriidassa pisteiden kanssa.',
  inSet: (set: number, reason: string): string => `Erä ${set}: ${reason}`,
  title: 'Onko tulos oikein?',
  saveAnyway: 'Tallenna silti',
  change: 'Muuta tulosta',
};

export const tableText: typeof english.tableText = {
  first: 'Ensimmäinen sivu',
  previous: 'Edellinen sivu',
  next: 'Seuraava sivu',
  last: 'Viimeinen sivu',
  pagesOf: (label: string): string => `${label}: sivut`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} / ${formatNumber(count)}`,
  asTable: 'Näytä taulukkona',
  fewer: 'Vähemmän',
  more: 'Enemmän',
  score: 'Pisteet',
  setShort: (set: number): string => `Erä ${set}`,
  inSet: (name: string, set: number): string => `${name}, erä ${set}`,
};

export const sheetLinkText: typeof english.sheetLinkText = {
  title: 'Taulukot',
  help: 'Tuo pelaajia, turnauksia ja tuloksia CSV- tai Excel-tiedostosta tai vie ne CSV-muodossa.',
  import: 'Tuo',
  export: 'Vie',
  exportSelected: 'Vie valitut',
  fromFile: 'Tiedostosta',
  importResults: { label: 'Tuo tulokset', detail: 'CSV- tai Excel-tiedostosta.' },
};

export const missingText: typeof english.missingText = {
  withheld: 'Osa luvuista on piilotettu.',
  causes: {
    club: {
      damaged: 'Seuran asetukset ovat vioittuneet, joten Elo-lukuja ei voi laskea.',
      newer: 'Seuran asetukset ovat uudemmasta Fifty-versiosta, joten Elo-lukuja ei voi laskea.',
    },
    tournament: {
      damaged:
        'Turnauksen tiedot ovat vioittuneet, joten ei tiedetä, mitkä sen peleistä lasketaan.',
      newer:
        'Turnaus on uudemmasta Fifty-versiosta, joten ei tiedetä, mitkä sen peleistä lasketaan.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'Luvuista puuttuu # peli tai pelaaja, jonka tiedot ovat vioittuneet.',
      other: 'Luvuista puuttuu # peliä tai pelaajaa, joiden tiedot ovat vioittuneet.',
    }),
  remedies: {
    damaged: 'Varmuuskopio voi palauttaa sen.',
    newer: 'Päivitä Fifty, jotta se voidaan lukea.',
  },
  restore: 'Palauta varmuuskopio',
  goOn: 'Jatka ilman sitä',
  confirm: 'Jatketaanko ilman näitä tietoja?',
  effects: {
    club: 'Elo-luvut lasketaan silloin oletusasetuksilla, ja ne voivat muuttua.',
    tournament: 'Turnauksen kaikki pelit lasketaan silloin mukaan, myös mitätöidyt.',
    leftOut: 'Luvut pysyvät ennallaan, ja tämä ilmoitus poistuu.',
  },
  kept: 'Tiedot säilyvät ja lasketaan taas mukaan, kun ne voidaan lukea.',
};

export const lookText: typeof english.lookText = {
  colour: 'Väri',
  colours: [
    'Punainen',
    'Oranssi',
    'Meripihka',
    'Keltainen',
    'Vihreä',
    'Minttu',
    'Turkoosi',
    'Taivaansininen',
    'Sininen',
    'Violetti',
    'Purppura',
    'Vaaleanpunainen',
  ],
  emoji: 'Emoji (valinnainen)',
  notAnEmoji: 'Kirjoita yksi emoji tai jätä kenttä tyhjäksi.',
  choosePhoto: 'Valitse kuva',
  removePhoto: 'Poista kuva',
  photoHelp:
    'Kuva pysyy tällä laitteella ja sen varmuuskopioissa. Se ei tule linkkeihin eikä jaettuihin kuviin.',
  notAPicture: 'Selain ei osaa lukea tiedostoa kuvana. Valitse JPEG- tai PNG-kuva.',
  tooLarge: `Tiedosto ylittää ${LIMITS.photoBytes / 1024 / 1024} Mt:n rajan.`,
  save: 'Tallenna',
};
