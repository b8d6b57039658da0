import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/molkky.ts';
import { formatList, plural } from '../format.ts';

const BEST_OF: Record<number, string> = { 1: 'Yksi erä', 3: 'Paras kolmesta', 5: 'Paras viidestä' };

export const molkkyText: typeof english.molkkyText = {
  title: 'Mölkky',
  throws: 'Heitot',
  throwCount: (count: number): string => plural(count, { one: '# heitto', other: '# heittoa' }),
  needs: 'vielä',
  out: 'Ulkona',
  missStreak: (misses: number): string =>
    plural(misses, { one: '# huti', other: '# hutia peräkkäin' }),
  toThrow: (name: string): string => `${name} heittää`,
  round: (round: number): string => `Kierros ${round}`,
  roundOf: (round: number, limit: number): string => `Kierros ${round}/${limit}`,
  molkkout: 'Mölkkout',
  formats: {
    bestOf: (sets: number): string => BEST_OF[sets] ?? `Paras ${sets} erästä`,
    points: (sets: number): string =>
      plural(sets, { one: '# erä pisteistä', other: '# erää pisteistä' }),
  },
  set: (set: number): string => `Erä ${set}`,
  sets: 'Erät',
  total: 'Yht.',
  setTo: (set: number, name: string): string => `Erän ${set} voitti ${name}`,
  setTied: (set: number): string => `Erä ${set} päättyi tasan`,
  tiedMatch: 'Tasan: Mölkkout ratkaisee',
  starts: (what: string): string => `${what} alkaa`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string =>
    plural(count, { one: '# heitto jäljellä', other: '# heittoa jäljellä' }),
  left: (count: number): string => `${count} jäljellä`,
  mateUp: (name: string): string => `Heittäjä: ${name}`,
  skips: 'Väliin',
  tags: {
    miss: 'Ohi',
    out: 'Putosi',
    fault: 'Virhe',
    penalty: 'Rangaistus',
    skipped: 'Väliin',
    reprieved: 'Jatkaa',
    retired: 'Keskeytti',
    win: 'Voitto',
    set: 'Erävoitto',
    finish: 'Lopetus',
    satOut: 'Tauolla',
    cameBack: 'Palasi',
    joined: 'Liittyi',
  },
  entries: {
    missed: 'ohi',
    footFaulted: 'yliastuminen',
    threwOutOfTurn: 'väärä vuoro',
    penalised: 'rangaistus',
    timeFaulted: 'aikavirhe',
    wrongMateThrew: 'väärä heittäjä',
    wrongSideThrew: 'väärä joukkue',
    skipped: 'vuoro väliin',
    reprieved: 'saa jatkaa',
    retired: 'keskeytti',
    reordered: 'uusi järjestys',
    timeCalled: 'aika loppui',
    stopped: 'lopetettu kesken',
    setStarted: 'alku',
    satOut: 'tauolla',
    cameBack: 'palasi',
    joined: 'liittyi',
    playedOn: 'peli jatkui',
  },
  faults: {
    footFaulted: 'Yliastuminen',
    timeFaulted: 'Aikavirhe',
    wrongMateThrew: 'Väärä heittäjä',
    threwOutOfTurn: 'Väärä vuoro',
    wrongSideThrew: 'Väärä joukkue',
    penalised: 'Rangaistus',
  },
  bends: {
    skipped: (name: string): string => `${name} jätti vuoron väliin`,
    reprieved: (name: string): string => `${name} saa jatkaa`,
    retired: (name: string): string => `${name} keskeytti`,
    satOut: (name: string): string => `${name} jää tauolle`,
    cameBack: (name: string): string => `${name} palaa peliin`,
    joined: (name: string): string => `${name} liittyy peliin`,
  },
  calls: {
    timeRanOut: 'Erän aika loppui',
    timeRestored: 'Erän kelloa siirrettiin taaksepäin',
    reordered: 'Heittojärjestys muuttui',
    timeCalled: 'Aika loppui',
    stopped: 'Lopetettu kesken',
    playedOn: 'Peli jatkuu seuraavasta sijasta',
  },
  entered: (name: string, what: string): string => `${name}: ${what}`,
  over: (target: number): string => `Yli ${target}`,
  change: (from: number, to: number): string => (from === to ? `yhä ${to}` : `${from} → ${to}`),
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, yli: takaisin ${total} pisteeseen`,
  missed: (name: string): string => `${name} heitti ohi`,
  fault: (fault: string, name: string, change: string): string => `${fault}: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event} – putosi pelistä`,
  andTeamOut: (event: string): string => `${event} – joukkue putosi pelistä`,
  losesThrow: (name: string): string => `${name}: menetetty heitto`,
  spoken: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Yhteensä ${total}`,
  spokenFall: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Pisteet putoavat, nyt ${total}`,
  molkkoutRace: 'Mölkkout: kaikkien pisteet heitto heitolta',
  race: (target: number): string => `Kisa ${target} pisteeseen: kaikkien pisteet heitto heitolta`,
  fallen: (pins: readonly number[]): string =>
    pins.length > 0 ? `Kaatuneet keilat: ${formatList(pins.map(String))}` : 'Keiloja ei kaatunut',
  comeback: (name: string, points: number): string =>
    `${name} nousi voittoon ${points} pisteen takaa`,
  longestRun: (name: string, throws: number): string =>
    `${name} heitti ${throws} kertaa ilman hutia`,
  quickWin: (name: string, throws: number): string => `${name} voitti ${throws} heitolla`,
  refusals: {
    impossible: 'Heitosta saa 0–12 pistettä.',
    betweenSets: 'Erä on päättynyt. Aloita ensin seuraava.',
    notNow: 'Tätä ei voi enää tehdä.',
    notInMolkkout: 'Mölkkoutissa on viisi keilaa: heitosta saa 0, 2–6, 8, 10 tai 12 pistettä.',
    sideIsOut: 'Pelaaja on pudonnut pelistä.',
    sideIsDue: 'Nyt on juuri tämän pelaajan vuoro.',
    reasonTooLong: `Syyssä voi olla enintään ${LIMITS.reasonLength} merkkiä.`,
    gameFull: `Pelissä voi olla enintään ${LIMITS.maxSides} pelaajaa tai joukkuetta.`,
    teamFull: `Joukkueessa voi olla enintään ${LIMITS.playersPerSide} pelaajaa.`,
    playsAlready: 'Tämä pelaaja on jo pelissä.',
  },
  setsShort: 'erät',
  totalShort: 'yht.',
};

export const molkkyPlayText: typeof english.molkkyPlayText = {
  throw: 'Heitto',
  miss: 'Ohi',
  wins: 'voitto',
  winsSet: 'erävoitto',
  finishes: 'lopetus',
  backTo: (score: number): string => `yli → ${score}`,
  putsOut: 'putoaa',
  next: 'Sitten',
  needs: (points: number): string => `Vielä ${points}`,
  lastChance: (points: number): string => `Vielä ${points} · huti pudottaa`,
  typed: (digits: string): string => `${digits} · paina Enter`,
  keyboardHelp: 'Kirjoita pisteet ja paina Enter · 0 on huti · Ctrl tai ⌘ Z kumoaa',
  pins: 'Keilat',
  keys: 'Napit',
  fallenPins: 'Kaatuneet keilat',
  pin: (pin: number): string => `Keila ${pin}`,
  confirm: 'Vahvista',
  gain: (points: number, total: number): string => `+${points} → ${total}`,

  fault: 'Virhe',
  countsAsMiss: 'Ei pisteitä, lasketaan hudiksi',
  timeFaultHelp: 'Tavallinen huti. Myös kun mölkky putoaa kädestä tai pelaaja on poissa',
  wrongMateHelp: 'Joku muu heitti hänen vuorollaan: huti, ja järjestys jatkuu',
  lateCalls: {
    footFaulted: 'Edellinen heitto oli yliastuttu',
    wrongMateThrew: 'Edellisen heitti väärä heittäjä',
  },
  lateCall: (call: string, name: string, change: string): string => `${call}: ${name}, ${change}`,
  replaces: (event: string): string => `Korvaa kirjauksen ”${event}”`,
  outOfTurn: 'Väärä vuoro',
  whoThrew: 'Kuka heitti väärällä vuorolla',
  voidThrow: 'Heittoa ei lasketa, eikä vuoro vaihdu',
  wrongSideHelp: 'Heittoa ei lasketa, ja seuraava jää väliin hutina',
  penalty: 'Rangaistus',
  whoIsPenalised: 'Kuka saa rangaistuksen',
  reason: 'Syy (valinnainen)',
  setTo: (score: number): string => `Pisteiksi ${score}`,
  keepScore: 'Säilytä pisteet',
  forfeit: 'Luovutus',
  whoForfeits: 'Kuka luovuttaa',
  forfeits: (name: string): string => `Luovutus: ${name}`,
  forfeitHelp: (winner: string): string => `Ottelun voittaa ${winner}`,

  bend: 'Jousta säännöistä',
  skip: (name: string): string => `Ohita vuoro: ${name}`,
  skipHelp: 'Ei pisteitä eikä hutia',
  stop: 'Lopeta nyt',
  retireWho: 'Pelaaja keskeyttää',
  nobody: 'Valitse…',
  retire: (name: string): string => `${name} keskeyttää`,
  retireHelp: 'Muut jatkavat',
  stayIn: 'Armahda',
  letStayIn: (name: string): string => `Armahda ${name}`,
  callTime: 'Aika loppui',
  callTimeHelp: 'Kierros heitetään loppuun, ja suurin pistemäärä voittaa erän',

  sets: 'Erät',
  total: 'Yht.',
  nextSet: 'Seuraava erä',
  tiedShort: 'Tasan',
  startMolkkout: 'Aloita Mölkkout',
  startsNext: (name: string): string => `Aloittaja: ${name}`,
  lineup: (team: string): string => `Heittojärjestys: ${team}`,
  lineupHelp: 'Nosta pelaajaa heittojärjestyksessä napauttamalla.',
  order: 'Järjestys',
  throwsToCome: (names: string): string => `Tulevat heitot: ${names}`,
  pinLine: (pins: readonly number[]): string => `Keilat ${pins.join(' · ')}`,

  lastRound: 'Viim. kierros',
  clockLabels: { set: 'Erä', throw: 'Heitto' },
  clockNames: { set: 'Eräaikaa jäljellä', throw: 'Heittoaikaa jäljellä' },
  clockSound: 'Kellon ääni',
  clockSoundHelp: 'Piippaa, kun aika on vähissä ja kun se loppuu.',

  coach: 'Valmentaja',
  coachHelp: 'Neuvoo, mihin tähdätä, ja kertoo, kuka voi lopettaa seuraavaksi.',
  advice: {
    playSafe: (misses: number): string =>
      plural(misses, {
        one: '# huti: heitä varman päälle.',
        other: '# hutia: heitä varman päälle.',
      }),
    finish: (points: number): string =>
      points === 1
        ? 'Lopetus: pelkkä keila 1.'
        : `Lopetus: pelkkä keila ${points} tai mitkä tahansa ${points} keilaa.`,
    setUp: (least: number, most: number, from: number, to: number): string =>
      least === most
        ? `Vain ${least} vie heiton päähän lopetuksesta (summa ${from}).`
        : `${least}–${most} vie heiton päähän lopetuksesta (summa ${from}–${to}).`,
    aimFor: (from: number, to: number): string =>
      `Summasta ${from}–${to} voi lopettaa yhdellä heitolla.`,
    threat: (name: string, points: number): string =>
      `${name} voi lopettaa seuraavaksi keilalla ${points}.`,
    highest: 'Suurin pistemäärä voittaa erän.',
  },

  roundColumn: 'Kierr.',
  emptySheet: 'Heitot näkyvät tässä kierroksittain. Muuta heittoa napauttamalla sitä.',
  sheetHelp: 'Napauta heittoa, niin voit muuttaa sen, poistaa sen tai lisätä heiton sen eteen.',
  cell: (round: number, event: string): string => `Kierros ${round}: ${event}`,
  marks: {
    miss: '×',
    footFaulted: 'Y',
    timeFaulted: 'T',
    wrongMateThrew: 'H',
    threwOutOfTurn: 'V',
    wrongSideThrew: 'J',
    lost: 'M',
    penalised: 'R',
    skipped: '–',
    reprieved: 'A',
    retired: 'K',
    corrected: '*',
    satOut: '↓',
    cameBack: '↑',
    joined: '+',
  },
  legend: {
    miss: 'huti',
    footFaulted: 'yliastuminen',
    timeFaulted: 'aikavirhe',
    wrongMateThrew: 'väärä heittäjä',
    threwOutOfTurn: 'väärä vuoro',
    wrongSideThrew: 'väärä joukkue',
    lost: 'menetetty heitto',
    penalised: 'rangaistus',
    skipped: 'väliin',
    reprieved: 'armahdettu',
    retired: 'keskeytti',
    corrected: 'korjattu',
    satOut: 'tauolla',
    cameBack: 'palasi',
    joined: 'liittyi',
  },
  credited: 'Erän pisteet',
  changeCall: 'Muuta tätä ratkaisua',
  change: (name: string, round: number): string => `Muuta: ${name}, kierros ${round}`,
  newValue: 'Uudet pisteet',
  setReopens: (set: number): string =>
    `Erä ${set} avautuu uudelleen, ja sen jälkeiset erät yliviivataan.`,
  insert: 'Lisää unohtunut heitto',
  removeThrow: 'Poista tämä heitto',
  forgotten: (name: string, round: number): string => `Unohtunut heitto: ${name}, kierros ${round}`,
  goesBefore: (event: string): string => `Se tulee ennen tätä: ${event}`,
  moveAlongTitle: (count: number): string =>
    plural(count, {
      one: 'Siirretäänkö # myöhempi heitto?',
      other: 'Siirretäänkö # myöhempää heittoa?',
    }),
  moveAlongHelp:
    'Myöhemmät heitot ovat nyt luultavasti väärillä pelaajilla. Siirrettyinä ne olisivat näin:',
  movedThrows: 'Siirtyvät heitot',
  moveAlong: 'Siirrä ne',
  leaveThrows: 'Jätä ennalleen',
  wasFor: (name: string): string => `oli ${name}`,
  playOn: (place: number): string => `Pelataan ${place}. sijasta`,
  joinOnZero: 'Mukaan nollasta',
  joinLevel: (score: number): string => `Mukaan viimeisen pisteillä (${score})`,
  joinTeam: (team: string): string => `Liity joukkueeseen: ${team}`,
};

export const molkkySetupText: typeof english.molkkySetupText = {
  rules: 'Säännöt',
  presets: {
    casual: { name: 'Pihapeli', detail: 'Yksi peli 50 pisteeseen' },
    competition: { name: 'Kilpailu', detail: 'Paras kolmesta, virheet ja heittokello' },
    'two-sets': { name: 'Kaksi erää pisteistä', detail: 'Kilpasäännöt; yhteispisteet ratkaisevat' },
    children: { name: 'Lapset', detail: '25 pisteeseen, ylityksestä 13:een; kukaan ei putoa' },
    molkkout: { name: 'Mölkkout', detail: 'Pelkkä viiden keilan ratkaisukisa' },
  },
  houseRules: 'Omat säännöt',
  match: 'Ottelu',
  oneSet: 'Yksi erä',
  numbers: {
    target: 'Tavoite',
    fallback: 'Ylityksen jälkeen',
    missLimit: 'Hutiraja',
    roundLimit: 'Kierroksia/erä',
    minuteLimit: 'Minuutteja/erä',
    throwClock: 'Sekunteja/heitto',
  },
  never: 'ei rajaa',
  noLimit: 'ei rajaa',
  off: 'pois',
  switches: {
    competition: {
      label: 'Kilpasäännöt',
      help: 'Enemmän virhetyyppejä. Pudonneelle merkitään 0 ja viimeiselle jäljellä olevalle tavoitepisteet.',
    },
    tieBreak: { label: 'Mölkkout ratkaisee tasapelin', help: 'Muuten tasapeli jää voimaan.' },
    playOn: { label: 'Pelaa kaikki sijat', help: 'Muut jatkavat, kun voittaja on selvillä.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `${what}: anna kokonaisluku väliltä ${least}–${most}.`,
  fallbackTooHigh: (target: number): string =>
    `Ylityksen jälkeisten pisteiden on oltava alle tavoitteen (${target}).`,

  handicaps: 'Tasoitukset',
  handicap: 'Tasoitus',
  handicapHelp: 'Pisteet, joista pelaaja tai joukkue aloittaa jokaisen erän.',
  handicapNeedsPlayers: 'Lisää ensin pelaajat, niin voit antaa heille tässä etumatkaa.',
  startsOn: (name: string): string => `Tasoitus: ${name}`,
  withHandicaps: (rules: string): string => `${rules} · tasoitukset`,

  rulesName: 'Sääntöjen nimi',
  save: 'Tallenna',
  replace: 'Korvaa',
  forget: (name: string): string => `Poista ”${name}”`,
  nameProblems: {
    empty: 'Anna ensin säännöille nimi.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Nimi on jo valmiilla säännöillä. Valitse toinen.',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `${target} pisteeseen, yli → ${fallback}, ${
      missLimit === null
        ? 'kukaan ei putoa'
        : plural(missLimit, { one: '# huti pudottaa', other: '# hutia pudottaa' })
    }`,
  competitionShort: 'kilpasäännöt',
  playOnShort: 'kaikki sijat',
  tieBreakShort: 'tasapelissä Mölkkout',
  rounds: (count: number): string => plural(count, { one: '# kierros', other: '# kierrosta' }),
  minutes: (count: number): string => `${count} min`,
  secondsAThrow: (count: number): string => `${count} s/heitto`,
  forgotten: (name: string): string => `”${name}” poistettiin.`,
  replaced: (name: string): string => `”${name}” korvattiin.`,
  headStart: (name: string, points: number): string => `${name}: tasoitus ${points}`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}. Tasoitus annettiin eri tavoitteelle; nyt tavoite on ${target}.`,
  changeTo: (points: string): string => `Muuta: ${points}`,
  keepAt: (points: string): string => `Pidä ${points}`,
  children: 'Lapsia aikuisten kanssa',
  childrenHelp: 'Heidän hutinsa eivät pudota ketään, ja arvonta jakaa heidät eri joukkueisiin.',
  neverOut: (name: string): string => `${name} ei putoa`,
};

export const molkkyGuideText: typeof english.molkkyGuideText = {
  title: 'Mölkyn säännöt',
  formation: 'Alkuasetelma',
  formationHelp:
    'Aseta kaksitoista keilaa tiiviisti kuvan mukaan noin 3,5 metrin päähän heittoviivasta, 1 ja 2 heittäjään päin.',
  formationLabel:
    'Keilat lähimmästä rivistä alkaen: 1, 2; sitten 3, 10, 4; sitten 5, 11, 12, 6; sitten 7, 9, 8',
  throwingLine: 'Heittoviiva',
  printBlank: 'Tulosta tyhjä pistekortti',
  blankSheet: 'Mölkky-pistekortti',
  blankSheetHelp:
    'Merkitse jokainen heitto ja sen viereen summa. Tasan 50 voittaa; ylitys pudottaa 25:een.',
  sections: [
    {
      heading: 'Pistelasku',
      points: [
        'Mölkkyä heitetään vuorotellen alakautta.',
        'Yhdestä kaatuneesta keilasta saa sen numeron, useasta niiden lukumäärän. Toiseen keilaan tai mölkkyyn nojaava keila ei ole kaatunut.',
        'Kaatuneet keilat nostetaan pystyyn siihen, mihin ne jäivät.',
        'Tasan 50 voittaa heti. Ylitys pudottaa pisteet 25:een, mutta ei ole huti.',
        'Kolme peräkkäistä hutia pudottaa pelistä. Viimeinen jäljellä oleva voittaa.',
      ],
    },
    {
      heading: 'Virheet',
      points: [
        'Yliastuminen: heitosta ei saa pisteitä, ja se on huti. Jos pisteitä on vähintään 37, ne putoavat 25:een.',
        'Väärä vuoro: heittoa ei lasketa, ja jos pisteitä on vähintään 37, ne putoavat 25:een. Se ei ole huti, eikä vuoro vaihdu.',
        'Rangaistus: pisteiksi tulee 25. Jos niitä on alle 25, valitset, muutetaanko ne vai säilyvätkö ne.',
      ],
    },
    {
      heading: 'Sijat',
      points: [
        'Ensin tulee voittaja, sitten mukana olevat pistejärjestyksessä ja lopuksi pudonneet, myöhemmin pudonnut edellä. Tasapisteillä sija jaetaan.',
      ],
    },
    {
      heading: 'Kilpailu',
      points: [
        'Joukkue heittää kiinteässä järjestyksessä, jota voi vaihtaa erien välissä. Peräkkäiset hudit lasketaan joukkueelle.',
        'Pudonneelle merkitään erästä 0 ja viimeiselle jäljellä olevalle 50.',
        'Väärä heittäjä: huti, ja vähintään 37 pistettä putoaa 25:een. Väärä joukkue: kuten väärä vuoro, ja lisäksi sen seuraava heitto jää väliin ja merkitään hudiksi.',
        'Aikavirhe, mölkyn pudottaminen tai poissaolo on tavallinen huti. Heittokello vain varoittaa.',
        'Kun erän kierrokset tai minuutit loppuvat, kierros heitetään loppuun ja suurin pistemäärä voittaa erän.',
        'Aloitusvuoro kiertää. Ratkaisuerän aloittaa se, jolla on siihen mennessä enemmän pisteitä.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Aseta keilat 6, 4, 12, 10 ja 8 jonoon ja palauta ne paikoilleen joka heiton jälkeen. Pisteet lasketaan tavalliseen tapaan, ja suurempi summa voittaa.',
        'Yksinpelissä heitetään A BB A, kahden tai neljän hengen joukkuein A BB AA BB A ja kolmen hengen joukkuein A BB AA B. Tasatilanteessa jokainen heittää vielä kerran, kunnes ero syntyy.',
      ],
    },
  ],
};

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: 'Voitot',
  points: 'Pisteet',
};

export const molkkyCallText: typeof english.molkkyCallText = {
  backTo: (score: number): string => `Takaisin ${score}:een!`,
  overDetail: (name: string, points: number, from: number): string =>
    `${name}: ${from} + ${points} meni yli`,
  faultDetail: (name: string, from: number): string => `${name}: pisteitä oli ${from}`,
  out: 'Ulkona!',
  outDetail: (name: string): string => `${name}: yksi huti liikaa`,
  lastChance: 'Viimeinen yritys!',
  lastChanceDetail: (name: string): string => `${name}: huti pudottaa`,
  toWin: (points: number): string => `${points} voittoon!`,
  toFinish: (points: number): string => `${points} puuttuu!`,
  finishDetail: (name: string, points: number): string =>
    points === 1 ? `${name}: vain ykkönen` : `${name}: keila ${points} tai ${points} keilaa`,
};
