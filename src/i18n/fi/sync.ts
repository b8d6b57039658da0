import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/sync.ts';
import { plural } from '../format.ts';

const changes = (count: number): string => plural(count, { one: '# muutos', other: '# muutosta' });

export const syncText: typeof english.syncText = {
  states: {
    saved: 'Tallessa',
    waiting: 'Odottaa',
    held: 'Pidossa',
  },
  allSaved: 'Kaikki tässä puhelimessa on seuralla.',
  unsent: (count: number): string => `Tässä puhelimessa, vielä lähettämättä: ${changes(count)}.`,
  catchingUp: 'Kysytään seuralta, mitä on uutta…',
  sending: 'Lähetetään seuralle…',
  fetching: 'Haetaan seuran pelejä…',
  problems: {
    noSignal: 'Ei yhteyttä. Jatka peliä: pelisi lähetetään, kun yhteys palaa.',
    serverFails: 'Palvelin ei juuri nyt vastaa. Jatka peliä: Fifty yrittää itse uudelleen.',
    loggedOut:
      'Kirjaudu uudelleen, niin pelisi lähetetään. Siihen asti ne pysyvät tässä puhelimessa.',
    otherAccount: 'Nämä pelit kuuluvat toiselle tilille. Kirjaudu sillä, niin ne lähetetään.',
    notMember:
      'Et ole enää jäsen, tai seuraa ei enää ole. Lähettämättömät pysyvät tässä puhelimessa.',
    appIsOlder:
      'Palvelin on uudempi kuin tämä sovellus. Jatka peliä ja päivitä Fifty, niin synkronointi jatkuu.',
    serverIsOlder:
      'Palvelin on vanhempi kuin tämä sovellus. Jatka peliä: pelisi lähetetään, kun se on päivitetty.',
  },
  logIn: 'Kirjaudu',
  details: 'Lisätiedot',
  tryNow: 'Yritä nyt',
  downloadUnsent: 'Lataa lähettämättömät',
  useOwnAccount: 'Jatka omalla tililläni',
  members: 'Jäsenet',
  switchSpace: 'Vaihda seuraa',
  forOrganisers: 'Järjestäjille',
  onlyOrganisers: 'Vain seuran järjestäjä voi tehdä sen.',
  tooLarge: `Seura ottaa kerralla enintään ${SYNC_LIMITS.changeBytes / 1e6} Mt. Tuo se pienemmissä osissa.`,
  by: (name: string): string => `tekijä ${name}`,
};

export const heldText: typeof english.heldText = {
  title: 'Pidossa olevat muutokset',
  none: 'Mitään ei ole pidossa',
  noneHelp: 'Myöhäinen korjaus tai ottelun toinen tulos odottaa täällä järjestäjää.',
  forYou: (count: number): string => `Odottaa päätöstäsi: ${changes(count)}.`,
  yours: (count: number): string => `Odottaa järjestäjää: ${changes(count)} sinulta.`,
  review: 'Katso',
  help: 'Niitä ei lasketa, ennen kuin järjestäjä hyväksyy ne.',
  reasons: {
    late: 'Muutos valmiiseen tulokseen',
    role: 'Muutos, johon tarvitaan järjestäjä',
    clash: 'Toinen tulos samaan otteluun',
    twice:
      'Tuonti, joka voi toistaa toisen. Hylkää se ja tuo tiedosto uudelleen, niin vain uudet lisätään.',
    scorer: 'Kirjauksia puhelimesta, joka ei ollut pelin kirjaaja',
    court: 'Peli toisen kentän kortilla',
    revoked: 'Peli mitätöidyllä kortilla',
    over: 'Peli kortilla tapahtuman päätyttyä',
    offered: 'Puhelimesta, palvelimen palautuksen jälkeen',
    invalid: 'Muutos, jota säännöt eivät salli',
    full: `Enemmän kuin seuraan mahtuu: ${SYNC_LIMITS.players} pelaajaa ja ${SYNC_LIMITS.matches} peliä`,
  },
  countsNow: 'Lasketaan nyt',
  proposed: 'Pidossa',
  deleted: 'Poistettu',
  inPlay: 'Yhä kesken',
  kinds: {
    match: 'Pelit',
    player: 'Pelaajat',
    tournament: 'Turnaukset',
    import: 'Tuonnit',
    club: 'Asetukset',
  },
  accept: 'Hyväksy',
  acceptAll: 'Hyväksy kaikki palautuksesta',
  discard: 'Hylkää',
  acceptTitle: 'Lasketaanko tämä tulos toisen sijaan?',
  acceptHelp: 'Toinen tulos mitätöidään, samoin sen varassa olevat myöhemmät ottelut.',
  discardTitle: 'Hylätäänkö tämä muutos?',
  discardHelp: 'Se poistetaan pysyvästi, myös tekijänsä puhelimesta. Voit ladata sen ensin.',
};

export const bringText: typeof english.bringText = {
  title: 'Tuo tämän puhelimen pelit',
  help: 'Seura saa kopion, ja puhelin pitää omansa. Uusi tuonti lisää vain uudet.',
  gamesOnly: 'Tuot pelit ja uudet pelaajat. Järjestäjän täytyy ehkä hyväksyä ne.',
  willGet: (counts: string): string => `Seura saa: ${counts}.`,
  leftOut: (count: number): string =>
    plural(count, {
      one: '# kohde ei aukea tai rikkoo sääntöjä, ja jää tähän puhelimeen.',
      other: '# kohdetta ei aukea tai rikkoo sääntöjä, ja ne jäävät tähän puhelimeen.',
    }),
  bring: 'Tuo seuraan',
  notNow: 'Ei nyt',
  nothing: 'Ei tuotavaa',
  nothingHelp: 'Seuralla on jo kaikki tämän puhelimen pelit.',
  done: 'Ne ovat seurassa',
  doneHelp: 'Muut jäsenet saavat ne heti, kun yhteys toimii.',
  toRankings: 'Katso ranking',
  unreadable: 'Tämän puhelimen pelejä ei voitu lukea. Avaa ne kerran ja yritä sitten uudelleen.',
};
