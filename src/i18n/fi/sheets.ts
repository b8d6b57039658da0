import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { ImportCounts, ImportKind } from '../../domain/records/import-log.ts';
import type * as english from '../en/sheets.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const THINGS: Record<ImportKind, { one: string; other: string }> = {
  players: { one: '# pelaaja', other: '# pelaajaa' },
  tournaments: { one: '# turnaus', other: '# turnausta' },
  entrants: { one: '# osallistuja', other: '# osallistujaa' },
  matches: { one: '# ottelu', other: '# ottelua' },
};

const things = (kind: ImportKind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: ImportCounts): string =>
  `${formatNumber(skipped)} ohitettu, ${plural(failed, { one: '# virheellinen', other: '# virheellistä' })}`;

export const importText: typeof english.importText = {
  title: 'Tuonti',
  choose: 'Valitse tiedosto',
  chooseAnother: 'Valitse toinen tiedosto',
  drop: 'Tuo taulukko',
  dropHelp:
    'Tuo tulokset, pelaajat tai turnaukset Excel- tai CSV-tiedostosta. Näet esikatselun ennen kuin mitään tallennetaan.',
  oneAtATime: 'Vain ensimmäinen tiedosto avattiin. Tuo muut sen jälkeen.',
  paste: 'Liitä solut',
  pasteLabel: 'Taulukosta kopioidut solut otsikkoriveineen',
  pasteRead: 'Esikatsele',
  pasted: 'Liitetyt solut',
  discard: 'Sulje esikatselu',
  templates: 'Mallipohjat',
  templatesHelp:
    'Aloitatko tyhjästä? Täytä jokin näistä. Valmis taulukkosi ei tarvitse mallipohjaa.',
  kinds: {
    players: 'Pelaajat',
    tournaments: 'Turnaukset',
    entrants: 'Osallistujat',
    matches: 'Ottelut',
  },
  ownKind: (game: string): string => `${game}-tulokset`,
  template: (kind: string): string => `Mallipohja: ${kind}`,

  reading: 'Lukutapa',
  kind: 'Tiedoston sisältö',
  unknownKind: 'Fifty ei ole varma, miten tämä tiedosto luetaan. Kerro alla, millainen se on.',
  remembered: 'Luetaan samoin kuin edellinen tiedosto, jossa oli nämä sarakkeet.',
  shape: 'Rakenne',
  whichShape: 'Mikä kuva muistuttaa eniten tiedostoasi?',
  shapes: {
    matches: 'Pisteet kunkin nimen vieressä',
    scoreCell: 'Tulos yhdessä solussa',
    winners: 'Voittaja ja häviäjä',
    seats: 'Neljä pelaajaa, kaksi tulosta',
    lists: 'Nimet ja pisteet luetteloina',
    rows: 'Rivi joka pelaajalle',
    grid: 'Sarake joka pelaajalle',
  },
  whichColumns: 'Mikä sarake on mikä?',
  slots: {
    side: (number: number): string => `Pelaaja tai joukkue ${number}`,
    player: (number: number): string => `Pelaaja ${number}`,
    score: (number: number): string => `Pisteet ${number}`,
    bothScores: 'Tulos',
    winner: 'Voittaja',
    loser: 'Häviäjä',
    winnerScore: 'Voittajan pisteet',
    loserScore: 'Häviäjän pisteet',
    players: 'Nimet',
    scores: 'Pisteet',
    gameNumber: 'Ottelun numero',
    playerOrTeam: 'Pelaaja tai joukkue',
    ownScore: 'Pisteet',
    partner: 'Pari',
    date: 'Päivä',
  },
  noColumn: 'Ei mikään',
  confirmShape: 'Lue näin',
  unusedQuestion: (count: number): string =>
    plural(count, {
      one: 'Tämä sarake näyttää tärkeältä, mutta sitä ei lueta. Mitä siinä on?',
      other: 'Nämä sarakkeet näyttävät tärkeiltä, mutta niitä ei lueta. Mitä niissä on?',
    }),
  leaveOut: (count: number): string =>
    plural(count, { one: 'Jätä se pois', other: 'Jätä ne pois' }),
  pairs: 'Parit',
  pairQuestion: (text: string): string => `Montako ihmistä on ”${text}”?`,
  people: (count: number): string => plural(count, { one: 'Yksi', other: '# ihmistä' }),
  checkPairs: 'tarkista parit',
  pairingQuestion: 'Kuka pelaa kenen kanssa?',
  pairings: {
    inOrder: '1 ja 2 vastaan 3 ja 4',
    alternating: '1 ja 3 vastaan 2 ja 4',
  },
  winnersGet: (score: number): string =>
    `Vain häviäjällä on pisteet, joten voittaja saa pelin tavoitteen, ${score}.`,
  dropsScores: 'Jos vain voittajalla on pisteet, ottelu tuodaan ilman pisteitä.',
  noScores: (count: number): string =>
    plural(count, {
      one: '# ottelu on ilman pisteitä. Se lasketaan Elo-lukuun, mutta ei pisteisiin.',
      other: '# ottelua on ilman pisteitä. Ne lasketaan Elo-lukuun, mutta ei pisteisiin.',
    }),
  fillsDates: 'Tyhjä päivä on sama kuin yllä',
  noHeader: 'Ei otsikkoriviä',
  noVisibleSheet: 'Näkyvissä taulukoissa ei ole tuotavia rivejä. Valitse luettava taulukko.',
  hiddenSheet: (name: string): string => `${name} (piilotettu)`,
  setsStart: (before: number, after: number): string =>
    `Myös seuran aloitusluku muuttuu tiedoston mukaiseksi: ${before} → ${after}.`,
  likeLine: (line: string): string => `Rivi ${line} voi kuulua samaan otteluun.`,
  withLine: (line: number): string => `Rivin ${line} kanssa`,
  draw: 'Tasapeli',
  whichNames: 'Luettelossa on useita sarakkeita. Valitse ne, joissa nimet ovat.',
  chooseOne: 'Valitse…',
  tournament: 'Turnaukseen',
  noTournament: 'Ei mihinkään',
  needsTournament: 'Valitse turnaus, johon osallistujat lisätään.',
  makeTournament: 'Uusi turnaus',
  event: 'Rivit kilpailusta',
  allEvents: 'Kaikki kilpailut',
  game: 'Peli',
  ratingsFor: 'Elo-lukujen peli',
  day: 'Päiväämättömien rivien päivä',
  dateQuestion: (text: string): string => `Mikä päivä on ”${text}”?`,
  orders: { dmy: 'Päivä ensin', mdy: 'Kuukausi ensin', ymd: 'Vuosi ensin' },
  createPlayers: 'Luo uudet pelaajat',
  refusesPlayers: 'Riviä, jolla on tuntematon nimi, ei tuoda.',
  columns: 'Sarakkeet',
  column: (letter: string, header: string): string => (header ? `${letter} · ${header}` : letter),
  allUsed: 'Kaikki käytössä',
  notUsed: 'Ei käytössä',
  unused: (headers: readonly string[]): string => `Ei käytössä: ${headers.join(', ')}`,
  missing: (headers: readonly string[]): string =>
    `Saraketta ei löytynyt: ${formatList(headers)}. Valitse se kohdassa Sarakkeet.`,
  file: 'Tiedosto',
  encodingQuestion:
    'Tiedoston kirjaimet voi lukea monella tavalla. Missä näistä nimet näkyvät oikein?',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252 (länsimainen)',
    shift_jis: 'Shift-JIS (japanilainen)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (keskieurooppalainen)',
    'windows-1251': 'Windows-1251 (kyrillinen)',
    'windows-1254': 'Windows-1254 (turkkilainen)',
    'windows-1257': 'Windows-1257 (balttilainen)',
  },
  worksheet: 'Taulukko',
  hasHeader: 'Sisältää otsikkorivin',
  headerOn: (line: number): string => `Otsikot rivillä ${line}`,

  names: 'Nimet',
  nearHelp: 'Nämä voivat olla jo mukana olevia pelaajia. Tarkista jokainen vastaus.',
  whoIs: (name: string): string => `Kuka on ${name}?`,
  somebodyNew: (near: readonly string[]): string => `Uusi pelaaja, ei ${near.join(' eikä ')}`,
  sameAs: (name: string, remembered: boolean): string =>
    `Sama kuin ${name}${remembered ? ' (muistettu)' : ''}`,
  newPlayers: (count: number): string =>
    plural(count, { one: '# uusi pelaaja', other: '# uutta pelaajaa' }),
  matchedPlayers: (count: number): string =>
    plural(count, { one: '# pelaaja tunnistettu', other: '# pelaajaa tunnistettu' }),
  more: (count: number): string => plural(count, { one: '# muu', other: '# muuta' }),
  setsK: (before: number, after: number): string =>
    `Myös seuran K-kerroin muuttuu tiedoston mukaiseksi: ${before} → ${after}.`,

  questions: 'Tarkistettavat rivit',
  topics: {
    score: { no: 'Jätä rivi pois', yes: 'Tuo sellaisenaan' },
    surplus: { no: 'Jätä rivi pois', yes: 'Tuo ilman heitä' },
    repeat: {
      why: 'Ottelu, jolla on sama tulos, on jo tallessa.',
      yes: 'Se on sama ottelu',
      no: 'Se on eri ottelu',
    },
    correction: {
      why: 'Tämä muistuttaa jo tallennettua ottelua.',
      yes: 'Se korjaa tuon ottelun',
      no: 'Se on eri ottelu',
    },
    outdated: {
      why: 'Ottelua on korjattu tämän jälkeen.',
      yes: 'Palauta tiedoston tiedot',
      no: 'Säilytä korjaus',
    },
    oneMatch: {
      yes: 'Ne ovat yksi ottelu',
      no: 'Ne ovat eri otteluita',
    },
    teams: {
      why: 'Saman tuloksen saaneet näyttävät olevan pareja.',
      yes: 'Ne ovat kaksi joukkuetta',
      no: 'Kaikki pelasivat yksin',
    },
    renamed: { yes: 'Sama turnaus uudella nimellä', no: 'Se on eri turnaus' },
    unplayed: { why: 'Kukaan ei ole saanut pisteitä.', no: 'Sitä ei pelattu', yes: 'Se pelattiin' },
  },
  likeTournament: (name: string): string =>
    `Turnauksella ”${name}” on sama päivä ja samat osallistujat.`,
  corrects: 'Tämä korjaa tallennettua ottelua.',
  here: 'Tallessa',
  inFile: 'Tiedostossa',
  round: (round: string): string => `Kierros ${round}`,
  table: (table: string): string => `Pöytä ${table}`,
  rowsToCheck: (count: number): string =>
    plural(count, { one: '# tarkistettava rivi', other: '# tarkistettavaa riviä' }),
  sameForAll: (count: number): string => `Sama kaikille (${formatNumber(count)})`,

  preview: 'Esikatselu',
  line: 'Rivi',
  outcome: 'Tila',
  filters: { all: 'Kaikki', imported: 'Valmiit', skipped: 'Ohitetut', failed: 'Virheet' },
  verdicts: { add: 'Uusi', update: 'Päivitys', skip: 'Ohitus', fail: 'Virhe' },
  answerFirst: 'Vastaa ensin yllä',
  toCheck: (count: number): string =>
    plural(count, { one: '# samankaltainen nimi', other: '# samankaltaista nimeä' }),
  leftOut,
  commit: (kind: ImportKind, count: number): string => `Tuo ${things(kind, count)}`,
  busy: { reading: 'Luetaan…', saving: 'Tallennetaan…', undoing: 'Kumotaan…' },
  done: (kind: ImportKind, counts: ImportCounts): string =>
    `Tuotiin ${things(kind, counts.imported)}: ${leftOut(counts)}.`,
  downloadFailed: 'Lataa virheelliset rivit',
  see: 'Katso tuodut',

  history: 'Aiemmat tuonnit',
  noHistory: 'Jokainen tuonti näkyy tässä, ja sen voi kumota kokonaisuudessaan.',
  things,
  undo: 'Kumoa',
  undoOne: (file: string): string => `Kumoa tuonti: ${file}`,
  undoTitle: 'Kumotaanko tuonti?',
  undoHelp: (file: string): string => `Tämä kumoaa lähteestä ${file} tuodut tiedot.`,
  undoParts: {
    removes: 'Poistettavat ottelut',
    edited: 'Myöhemmin muokatut, jotka myös poistetaan',
    reverts: 'Ennalleen palautettavat ottelut',
    players: 'Poistettavat pelaajat',
    tournaments: 'Poistettavat turnaukset',
    held: 'Ottelut, jotka ovat muustakin lähteestä ja säilyvät',
    kept: 'Tarvitaan muualla ja säilytetään',
    nothing: 'Otteluita, pelaajia tai turnauksia ei poisteta.',
  },
  undoConfirm: 'Kumoa tuonti',
  isUndone: 'Kumottu',
  undone: (kept: readonly string[]): string =>
    kept.length === 0
      ? 'Tuonti kumottiin.'
      : `Tuonti kumottiin. Muualla tarvittavat säilytettiin: ${formatList(kept)}.`,
};

type Details = readonly (string | number)[];

const MB = 1024 * 1024;
const SAVE_AS = 'Tallenna se muodossa .xlsx tai CSV UTF-8.';

const range = ([min, max]: Details): string => (min === max ? `${min}` : `${min}–${max}`);

export const problemText: typeof english.problemText = {
  nothingChanged: 'Mitään ei muutettu.',
  files: {
    empty: 'Tiedosto on tyhjä.',
    noRows: 'Tiedostossa on vain yksi rivi. Tarvitaan otsikkorivi ja rivejä sen alle.',
    tooLarge: `Tiedosto ylittää ${LIMITS.sheetBytes / MB} Mt:n rajan.`,
    unpacksTooLarge: `Työkirja ylittää purettuna ${LIMITS.workbookBytes / MB} Mt:n rajan.`,
    tooManyRows: `Tiedosto ylittää ${formatNumber(LIMITS.sheetRows)} rivin rajan.`,
    tooManyColumns: `Tiedosto ylittää ${MOST_COLUMNS} sarakkeen rajan.`,
    tooManyCells: `Työkirja ulottuu yli ${formatNumber(LIMITS.workbookCells)} solun alueelle. Poista kaukana taulukoiden alla tai vieressä olevat solut tai tallenna taulukko CSV-muodossa.`,
    unreadable: 'Tiedostoa ei voitu avata. Jos se on muuttunut, valitse se uudelleen.',
    badWorkbook: `Tiedosto on zip-paketti tai vioittunut työkirja. ${SAVE_AS}`,
    readerMissing:
      'Työkirjoja lukevaa Fiftyn osaa ei saatu ladattua, kuten käy päivityksen jälkeen. Lataa sivu uudelleen ja valitse tiedosto uudestaan.',
    oldExcel: `Tämä on vanha .xls-työkirja tai salasanalla suojattu työkirja. ${SAVE_AS}`,
    openDocument: `Tämä on OpenDocument-tiedosto. ${SAVE_AS}`,
    archive: 'Tämä on pakattu tiedosto. Pura se ensin.',
    pdf: 'Tämä on PDF. Valitse taulukko, josta se on tehty.',
    backup: 'Tämä on Fifty-varmuuskopio. Palauta se Asetuksissa.',
    markup: `Tämä on verkkosivu, XML tai JSON eikä taulukko. ${SAVE_AS}`,
    utf32: `Tiedoston merkistö on UTF-32. ${SAVE_AS}`,
    binary: `Tiedosto ei ole Excel-työkirja eikä tekstiä, jota Fifty osaa lukea. ${SAVE_AS}`,
  },
  openQuote:
    'Solu alkaa lainausmerkillä mutta ei pääty siihen. Poista merkki tai lisää toinen solun loppuun.',
  writes: {
    cancelled: 'Peruutettu.',
    changed: 'Osa näistä otteluista on jo tallennettu. Tarkista esikatselu uudelleen.',
    notSaved: 'Tallennustila on täynnä tai ei toimi.',
    deviceIsNewer: 'Laitteella on uudemman Fifty-version tietoja. Päivitä ensin Fifty.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Rivi ${line}${column ? `, sarake ${column}` : ''}${header && ` (${header})`}:`,
  rows: {
    hugeCell: `Solussa voi olla enintään ${formatNumber(LIMITS.cellLength)} merkkiä.`,
    extraCells: 'Soluja on enemmän kuin otsikoita. Onko jossakin arvossa erotinmerkki?',
    cutOff: 'Tiedosto päättyy kesken tämän rivin.',
    cellError: ([text]) =>
      `”${text}” on taulukko-ohjelman virheilmoitus. Korjaa kaava tai kirjoita arvo.`,
    missing: 'Arvo puuttuu.',
    badNumber: (bounds) => `Arvon on oltava kokonaisluku ${range(bounds)}.`,
    badWord: (words) => `Arvon on oltava jokin näistä: ${words.join(', ')}.`,
    badDate: 'Tämä ei ole päivämäärä. Kirjoita se muodossa 2026-06-14.',
    badTime: 'Tämä ei ole kellonaika. Kirjoita se muodossa 18:30.',
    future: 'Päivä on tulevaisuudessa.',
    badId: 'Fifty ei ole kirjoittanut tätä näin. Jätä se tyhjäksi, jos rivi on uusi.',
    idRepeated: 'Sama ID on aiemmalla rivillä. Jätä se tyhjäksi, jos ottelu on uusi.',
    badLog: 'Loki on vioittunut tai ei sovi riviin. Tyhjennä se, niin tiedot luetaan sarakkeista.',
    newerLog: 'Tämä turnaus vaatii uudemman Fifty-version.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    garbled: ([text]) =>
      `”${text}” sisältää rikkinäisen merkin. Kokeile toista merkistöä tai kirjoita se uudelleen.`,
    comma: ([text]) =>
      `Onko ”${text}” yksi nimi? Erota joukkuetoverit merkillä & ja osallistujat puolipisteellä.`,
    unknownPlayer: ([name]) => `Pelaajaa nimeltä ”${name}” ei ole.`,
    namesakes: ([name]) => `Usean pelaajan nimi on ”${name}”. Valitse oikea kohdassa Nimet.`,
    samePerson: ([name]) => `${name} on rivillä kahdesti.`,
    sameTeamName: 'Kahdella joukkueella on sama nimi.',
    sideCount: (bounds) => `Ottelussa on oltava ${range(bounds)} osapuolta.`,
    sideSize: (bounds) => `Osapuolen pelaajamäärän on oltava ${range(bounds)}.`,
    badSets: 'Jokainen osapuoli tarvitsee pisteet joka erästä, esimerkiksi 50 | 32.',
    setTotal: ([total]) => `Erien summa on ${total}.`,
    badScores:
      'Kirjoita molempien pisteet, kuten 50-37. Jos tämä on vain toisen tulos, valitse kohdassa Sarakkeet, kenen.',
    scoreAsDate:
      'Taulukko-ohjelma on muuttanut tuloksen päivämääräksi. Muotoile sarake tekstiksi ja kirjoita tulos uudelleen.',
    listLengths: ([names, scores]) =>
      `Nimiä on ${names} ja tuloksia ${scores}, joten ne eivät täsmää.`,
    twiceInMatch: ([name]) =>
      `${name} on tässä ottelussa kahdesti. Erottaako jokin sarake ottelut toisistaan?`,
    partnerDiffers: ([line]) => `Rivillä ${line} parilla on eri tulos.`,
    opponentDiffers: ([line]) => `Vastustajan rivillä ${line} on eri pisteet.`,
    noWinner: 'Tästä ei selviä, kuka voitti.',
    twoWinners: ([name]) =>
      `Tämä on ristiriidassa toisen solun kanssa, jonka mukaan tulos on: ${name}.`,
    severalFirst: 'Usea on ensimmäisellä sijalla. Onko tässä monta ottelua?',
    badTable: (names) => `Pöytä on numero ykkösestä alkaen tai jokin näistä: ${names.join(', ')}.`,
    badWinner: (words) => `Voittajan on oltava tyhjä tai jokin näistä: ${words.join(', ')}.`,
    wrongWinner: ([winner]) => `Tämä ei sovi pisteisiin, joiden mukaan arvo on ${winner}.`,
    surplus: `Ottelussa voi olla ${LIMITS.maxSides} osapuolta ja osapuolessa ${LIMITS.playersPerSide} pelaajaa. Tämä ylittää rajan.`,
    otherGame: 'Turnauksessa pelataan eri peliä.',
    played:
      'Ottelu on kirjattu vuoro kerrallaan. Rivi ei voi muuttaa sen peliä eikä osapuolten tai pelaajien määrää.',
    alreadyPlayed: ([round]) => `Jollakulla näistä on toinen ottelu kierroksella ${round}.`,
    noFixture: 'Turnauksessa ei ole avointa ottelua näiden osapuolten välillä.',
    otherDraw: 'Ottelut eivät vastaa kaaviota. Lisää ja sijoita ensin sen osallistujat.',
    level: 'Pudotuspeli tarvitsee voittajan.',
  },
  skips: {
    known: 'Jo tallessa',
    differs: 'Korjattu myöhemmin',
    deleted: 'Poistettu täältä',
    repeated: 'Toistuu',
    bye: 'Vapaakierros',
    unplayed: 'Pelaamatta',
    header: 'Otsikko',
    total: 'Summa',
    otherTable: 'Toinen taulukko',
    otherEvent: 'Muu kilpailu',
  },
};

export const exportText: typeof english.exportText = {
  title: 'Vienti',
  help: 'CSV-tiedostoja, jotka Excel, Numbers ja Sheets avaavat ääkkösineen. Pelaajat, Turnaukset ja Ottelut voi tuoda takaisin, ja niistä syntyy sama ranking.',
  only: (count: number): string =>
    plural(count, {
      one: 'Vain valitun pelaajan tiedot.',
      other: 'Vain # valitun pelaajan tiedot.',
    }),
  everybody: 'Koko seura',
  files: 'Tiedostot',
  sheets: {
    players: { label: 'Pelaajat', detail: 'Nimet, tilat ja alku-Elot' },
    matches: { label: 'Ottelut', detail: 'Kaikki tulokset, päivät ja osapuolet' },
    tournaments: { label: 'Turnaukset', detail: 'Pelitavat, osallistujat ja mestarit' },
    rankings: { label: 'Ranking', detail: 'Sija, Elo ja voittoprosentti kussakin pelissä' },
    partnerships: { label: 'Parit', detail: 'Kunkin parin menestys' },
    report: { label: 'Seuran raportti', detail: 'Ranking ja kaavioiden luvut' },
  },
  moveSheets: { molkky: 'Heitot', euchre: 'Jaot' },
  moves: (game: string): string => `Kaikki ${game}-peleissä kirjatut`,
  preparing: 'Valmistellaan…',
  separator: 'Erotin',
  separators: [
    { value: ',', label: 'Pilkku', detail: 'Englannin- tai japaninkielinen Excel: 1016.5' },
    {
      value: ';',
      label: 'Puolipiste',
      detail: 'Suomen-, ranskan- tai saksankielinen Excel: 1016,5',
    },
  ],
  empty: 'Ei vielä vietävää',
  emptyHelp: 'Pelaa peli, kirjaa tulos tai tuo taulukko. Demoseuraa ei viedä.',
};
