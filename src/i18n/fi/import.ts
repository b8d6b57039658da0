import type { Counts, Kind } from '../../domain/records/import-log.ts';
import { formatList, formatNumber, plural } from '../format.ts';
import type * as english from '../import.ts';

const THINGS: Record<Kind, { one: string; other: string }> = {
  players: { one: '# pelaaja', other: '# pelaajaa' },
  tournaments: { one: '# turnaus', other: '# turnausta' },
  entrants: { one: '# osallistuja', other: '# osallistujaa' },
  matches: { one: '# ottelu', other: '# ottelua' },
};

const things = (kind: Kind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: Counts): string =>
  `${formatNumber(skipped)} ohitettu, ${plural(failed, { one: '# virheellinen', other: '# virheellistä' })}`;

export const importText: typeof english.importText = {
  title: 'Tuonti',
  choose: 'Valitse tiedosto',
  chooseAnother: 'Valitse toinen tiedosto',
  drop: 'Tuo taulukko',
  dropHelp:
    'Pelaajat, turnaukset, osallistujat tai tulokset CSV- tai Excel-muodossa. Valitse, pudota tai liitä: näet ensin esikatselun.',
  oneAtATime: 'Vain ensimmäinen tiedosto avattiin. Tuo muut sen jälkeen.',
  paste: 'Liitä solut',
  pasteLabel: 'Taulukosta kopioidut solut otsikkoriveineen',
  pasteRead: 'Esikatsele',
  pasted: 'Liitetyt solut',
  discard: 'Sulje esikatselu',
  templates: 'Mallipohjat',
  templatesHelp: 'Otsikkorivi ja pari esimerkkiä täytettäväksi. Omatkin otsikot voivat kelvata.',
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
  unknownKind: 'Otsikkoriviä ei tunnistettu. Valitse tiedoston sisältö ja sitten sarakkeet.',
  oddResults:
    'Tämä näyttää tuloksilta eikä pelaajaluettelolta. Fifty lukee yhden rivin ottelua kohti, osapuolineen ja pisteineen, kuten Ottelut-mallipohjassa.',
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
  encoding: 'Merkistö',
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16',
    'utf-16be': 'UTF-16 BE',
    'windows-1252': 'Windows-1252 (länsimainen)',
    shift_jis: 'Shift-JIS (japanilainen)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (keskieurooppalainen)',
    'windows-1251': 'Windows-1251 (kyrillinen)',
    'windows-1254': 'Windows-1254 (turkkilainen)',
    'windows-1257': 'Windows-1257 (balttilainen)',
  },
  doubtful: 'Osa kirjaimista näyttää vääriltä. Valitse merkistö, jolla nimet näkyvät oikein.',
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
  commit: (kind: Kind, count: number): string => `Tuo ${things(kind, count)}`,
  busy: { reading: 'Luetaan…', saving: 'Tallennetaan…', undoing: 'Kumotaan…' },
  done: (kind: Kind, counts: Counts): string =>
    `Tuotiin ${things(kind, counts.imported)}: ${leftOut(counts)}.`,
  downloadFailed: 'Lataa virheelliset rivit',
  see: 'Katso',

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
