import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/table.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../import-problems.ts';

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
    binary: 'Tiedosto ei ole tekstiä eikä Excel-työkirja.',
  },
  writes: {
    cancelled: 'Peruutettu.',
    overtaken: 'Osa näistä otteluista on jo tallennettu. Tarkista esikatselu uudelleen.',
    notSaved: 'Tallennustila on täynnä tai ei toimi.',
    deviceIsNewer: 'Laitteella on uudemman Fifty-version tietoja. Päivitä ensin Fifty.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Rivi ${line}${column ? `, sarake ${column}` : ''}${header && ` (${header})`}:`,
  rows: {
    openQuote: 'Loppulainausmerkki puuttuu.',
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
    otherEvent: 'Muu kilpailu',
  },
};
