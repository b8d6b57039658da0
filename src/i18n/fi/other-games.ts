import type * as english from '../en/other-games.ts';
import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# jako', other: '# jakoa' });

export const euchreText: typeof english.euchreText = {
  title: 'Euchre',
  movesHeading: 'Jaot',
  hands,
  pairs: ['Parittomat', 'Parilliset'],
  to: (target: number): string => `${target} pisteeseen`,
  hand: (hand: number): string => `Jako ${hand}`,
  handOf: (hand: number, count: number): string => `Jako ${hand}/${count}`,
  deals: (name: string): string => `${name} jakaa`,
  needs: (points: number): string => `vielä ${points}`,
  nextDealer: 'Sitten',

  makers: 'Valtin tekijät',
  pickMakers: 'Kuka teki valtin?',
  pickResult: 'Montako tikkiä?',
  result: 'Tulos',
  results: {
    made: '3–4 tikkiä',
    march: 'Kaikki viisi',
    alone: 'Viisi yksin',
    euchred: 'Pieti',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'Kaikki', alone: 'Yksin', euchred: 'Pieti' },
  outcomes: {
    made: (scorers: string): string => `${scorers} onnistuivat`,
    march: (scorers: string): string => `${scorers} veivät kaikki viisi`,
    alone: (scorers: string): string => `${scorers} veivät kaikki viisi yksin`,
    euchred: (scorers: string, makers: string): string =>
      `${makers} pietiin, pisteet saivat ${scorers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Yhteensä ${total}`,
  dealer: 'Jakaja',
  whoAlone: 'Kuka pelasi yksin?',
  wentAlone: (name: string): string => `${name} vei kaikki viisi yksin`,
  withLoners: (length: string): string => `${length}, soolot lasketaan`,
  whoDeals: 'Kuka jakaa?',
  dealerHelp: 'Ensimmäiseen jakoon, jakovirheen jälkeen tai kun kaikki passasivat.',
  seat: (seat: number, pair: string): string => `Paikka ${seat} · ${pair}`,
  dealPasses: (name: string): string => `Jakovuoron saa ${name}`,

  handColumn: 'Jako',
  emptySheet: 'Jaot näkyvät tässä. Muuta jakoa napauttamalla sitä.',
  sheetHelp: 'Muuta jakoa napauttamalla sitä.',
  legend: 'P\u00a0pieti · Y\u00a0yksin · *\u00a0korjattu',
  marks: { made: '', march: '', alone: 'Y', euchred: 'P' },
  cell: (hand: number, event: string): string => `Jako ${hand}: ${event}`,
  change: (hand: number): string => `Muuta jakoa ${hand}`,
  race: 'Molempien pisteet jako jaolta',
  lone: (pair: string, count: number): string =>
    `${pair} veivät kaikki viisi yksin ${plural(count, { one: 'kerran', other: '# kertaa' })}`,
  comeback: (pair: string, points: number): string =>
    `${pair} nousivat voittoon ${points} pisteen takaa`,
  refusals: {
    impossible: 'Jako ei voi päättyä näin.',
    notTwoPairs: 'Euchre on kahden parin peli.',
  },
};

export const euchreSetupText: typeof english.euchreSetupText = {
  loners: { label: 'Laske soolot', help: 'Kysyy, kuka pelasi yksin, ja laskee soolon hänelle.' },
  length: 'Pelin pituus',
  kinds: {
    target: { label: 'Tavoitteeseen', detail: 'Ensin perille ehtinyt pari voittaa' },
    hands: { label: 'Sovitut jaot', detail: 'Kuten seuroissa; voi päättyä tasan' },
  },
  numbers: { target: 'Tavoite', hands: 'Jakoja' },
  outOfRange: (least: number, most: number): string =>
    `Anna pituudeksi kokonaisluku väliltä ${least}–${most}.`,
  seating:
    'Euchre vaatii neljä pelaajaa istumajärjestyksessä. Paikat 1 ja 3 pelaavat paikkoja 2 ja 4 vastaan.',
};

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'Euchre: pistelasku',
  sections: [
    {
      heading: 'Paikat',
      points: [
        'Lisää neljä pelaajaa istumajärjestyksessä. Paikat 1 ja 3 ovat Parittomat, 2 ja 4 Parilliset.',
        'Paikka 1 jakaa ensin, ja jakovuoro siirtyy joka jaon jälkeen. Voit antaa vuoron toiselle napauttamalla Jakaja.',
      ],
    },
    {
      heading: 'Jako',
      points: [
        'Napauta valtin tehnyttä paria ja sitten jaon tulosta.',
        'Valtin tekijät saavat kolmesta tai neljästä tikistä 1 pisteen, kaikista viidestä 2 ja kaikista viidestä yksin 4.',
        'Alle kolme tikkiä on pieti (euchre), ja puolustajat saavat 2 pistettä.',
      ],
    },
    {
      heading: 'Loppu',
      points: [
        'Peliä pelataan tavoitteeseen, yleensä 10 pisteeseen, tai sovittu määrä jakoja.',
        'Sovittujen jakojen jälkeen suurempi pistemäärä voittaa, oli se 10 tai ei. Tasapisteillä tulee tasapeli.',
      ],
    },
  ],
};

const stones = (count: number): string => plural(count, { one: '# kivi', other: '# kiveä' });

/** The object of a verb, where one stone takes another case. */
const stonesTaken = (count: number): string => plural(count, { one: '# kiven', other: '# kiveä' });

export const kocurmeText: typeof english.kocurmeText = {
  title: 'Köçürme',
  board: 'Lauta',
  movesHeading: 'Siirrot',
  moves: (count: number): string => plural(count, { one: '# siirto', other: '# siirtoa' }),
  move: (move: number): string => `Siirto ${move}`,
  levels: { easy: 'Helppo', medium: 'Keskitaso', hard: 'Vaikea' },
  you: 'Sinä',
  opponent: 'Vastustaja',
  yourTurn: 'Sinun vuorosi',
  opponentsTurn: 'Vastustajan vuoro',
  turnOf: (name: string): string => `${name} siirtää`,
  rowEmpty: 'Rivi on tyhjä',
  losses: {
    resigned: (name: string): string => `${name} luovutti`,
    timedOut: (name: string): string => `${name} hävisi ajalla`,
  },
  standings: { resigned: 'Luovutti', timedOut: 'Aika loppui' },
  pit: (pit: number): string => `Kuoppa ${pit}`,
  pitOf: (name: string, pit: number): string => `${name}, kuoppa ${pit}`,
  storeOf: (name: string): string => `${name}, varasto`,
  holds: (well: string, count: number): string => `${well}: ${stones(count)}`,
  clockOf: (name: string): string => `${name}, aikaa jäljellä`,
  resign: (name: string): string => `Luovuta: ${name}`,
  resignHelp: (winner: string): string => `${winner} voittaa`,
  played: (name: string, pit: number): string => `${name} kylvi kuopasta ${pit}`,
  captured: (count: number): string => `kaappasi ${stonesTaken(count)}`,
  movesAgain: 'saa lisäsiirron',
  tags: {
    extra: 'Lisäsiirto',
    capture: (count: number): string => `Kaappaus ${count}`,
    stored: (count: number): string => `+${count} varastoon`,
  },
  race: 'Molemmat varastot siirto siirrolta',
  bigCapture: (name: string, count: number): string =>
    `${name} kaappasi ${stonesTaken(count)} yhdellä siirrolla`,
  longRun: (name: string, count: number): string => `${name} teki ${count} siirtoa peräkkäin`,
  refusals: { notPlayable: 'Tästä kuopasta ei voi nyt kylvää.' },
};

export const boardText: typeof english.boardText = {
  scores: 'Pisteet',
  now: (event: string): string => `Nyt: ${event}`,
  remove: 'Poista kortista',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: '# myöhempi vuoro yliviivataan',
      other: '# myöhempää vuoroa yliviivataan',
    }),
  resultTitles: {
    reopens: 'Tämä poistaa tuloksen',
    changes: 'Tämä muuttaa tuloksen',
    stands: 'Kirjattu tulos pysyy',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `Muutoksen jälkeen kukaan ei ole voittanut, eikä ”${was}” enää päde.`,
    changes: (was: string, byPlay: string): string =>
      `Ennen: ”${was}”. Muutoksen jälkeen: ”${byPlay}”.`,
    stands: (was: string, byPlay: string): string =>
      `Muutoksen jälkeen pelin tulos olisi ”${byPlay}”, mutta ”${was}” pysyy. Vaihda se kohdasta ”Muokkaa tulosta”.`,
  },
  change: 'Muuta',
  keepResult: 'Muuta ja säilytä tulos',
  keepResultHelp: 'Kirjaus korjataan. Sijat ja loppupisteet pysyvät.',
  reopen: 'Muuta ja avaa peli uudelleen',
  reopenHelp: 'Peli jää kesken, eikä sitä lasketa kenellekään ennen kuin se on pelattu loppuun.',
  strikeHelp: 'Ne eivät ole mahdollisia tämän muutoksen jälkeen. Kumoa palauttaa ne.',
  strikeConfirm: 'Muuta ja yliviivaa',
};

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating:
    'Lisää yksi pelaaja, niin vastassa on tietokone, tai kaksi, niin pelaatte vastakkain tällä laitteella.',
  level: 'Tietokoneen taso',
  levelHelp: {
    easy: 'Tietokone on usein huolimaton',
    medium: 'Se laskee muutaman siirron eteenpäin',
    hard: 'Se laskee niin pitkälle kuin sekunnissa ehtii',
  },
  computerStarts: 'Tietokone aloittaa',
  bothStores: 'Kylvä molempiin varastoihin',
  bothStoresHelp: 'Muuten kylvö ohittaa vastustajan varaston.',
  clock: 'Kello',
  clockHelp: 'Se, jolta aika loppuu, häviää.',
  numbers: { minutes: 'Minuutteja kummallekin', increment: 'Lisäsekunnit siirrosta' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'Ei kelloa',
  outOfRange: (what: string, least: number, most: number): string =>
    `${what}: anna kokonaisluku väliltä ${least}–${most}.`,
};

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'Köçürme: säännöt',
  intro:
    'Kummallakin pelaajalla on kuusi neljän kiven kuoppaa ja varasto. Kuvissa sinun ovat lähempi rivi ja oikeanpuoleinen varasto. Suurempi varasto voittaa; 24–24 on tasapeli.',
  becomes: 'siirron jälkeen',
  before: (lesson: string): string => `${lesson}: lauta ennen siirtoa`,
  after: (lesson: string): string => `${lesson}: lauta siirron jälkeen`,
  lessons: {
    sowing: {
      heading: 'Kylvö',
      text: 'Valitse oma kuoppa. Yksi kivi jää paikalleen, ja muut kylvetään yksitellen seuraaviin paikkoihin vastapäivään, vastustajan varaston ohi. Yksinäinen kivi siirtyy yhden paikan eteenpäin.',
    },
    extra: {
      heading: 'Lisäsiirto',
      text: 'Jos viimeinen kivi päätyy omaan varastoosi, saat siirtää uudelleen.',
    },
    even: {
      heading: 'Parillisen kuopan kaappaus',
      text: 'Jos viimeinen kivi tekee vastustajan kuopan kivimäärästä parillisen, kaappaat kuopan kaikki kivet.',
    },
    empty: {
      heading: 'Kaappaus vastapäätä',
      text: 'Jos viimeinen kivi päätyy omaan tyhjään kuoppaasi ja vastapäätä on kiviä, kaappaat sekä sen että ne.',
    },
    end: {
      heading: 'Loppu',
      text: 'Peli päättyy, kun jompikumpi rivi on tyhjä. Sen rivin omistaja saa kaikki jäljellä olevat kivet.',
    },
  },
};
