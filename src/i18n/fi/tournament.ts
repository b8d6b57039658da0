import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import { plural } from '../format.ts';
import type * as english from '../tournament.ts';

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
    seed: 'Alkusijoitus',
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
    reset: 'Uusintafinaali',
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
    plural(count, { one: '# ottelu mitätöidään', other: '# ottelua mitätöidään' }),
  voidHelp:
    'Mitätöity ottelu ei vaikuta taulukoihin tai Elo-lukuihin, ja sen voi pelata uudelleen. Se pysyy mitätöitynä, ellet palauta sitä. Sen voi tehdä, kun samat osapuolet kohtaavat uudelleen.',
  voidConfirm: 'Muuta ja mitätöi',

  problems: {
    tooFew: `Turnaukseen tarvitaan vähintään ${BOUNDS.entrants.min} osallistujaa.`,
    tooMany: `Turnauksessa voi olla enintään ${BOUNDS.entrants.max} osallistujaa.`,
    tooFewToRotate: `Vaihtuviin pareihin tarvitaan vähintään ${TABLE_SIZE} pelaajaa.`,
    groupsTooSmall: 'Joka lohkoon tarvitaan vähintään 2 osallistujaa. Vähennä lohkoja.',
    badAdvance:
      'Jatkoon on päästävä yhteensä vähintään 2 ja lohkosta enintään pienimmän lohkon verran.',
    ratingsWithheld:
      'Elo-lukuja ei ole käytettävissä, koska niihin tarvittavaa tietuetta ei voi lukea. Sijoita toisin tai katso ohje seuran ranking-sivulta.',
    badLineup: `Joukkueessa on 1–${LIMITS.playersPerSide} pelaajaa.`,
    singlesOnly: 'Kun parit vaihtuvat, jokainen ilmoittautuu yksin.',
    enteredTwice: 'Joku näistä pelaajista on jo mukana, ehkä toisella nimellä.',
    started: 'Otteluohjelma on tehty, joten tätä ei voi enää muuttaa.',
    notStarted: 'Turnaus ei ole alkanut.',
    finished: 'Turnaus on päättynyt.',
    hasMatches: 'Otteluohjelmaa ei voi tehdä uudelleen, kun jokin ottelu on alkanut.',
    noByeLeft: 'Ensimmäisellä kierroksella ei ole enää vapaata paikkaa jälki-ilmoittautujalle.',
    noRoundLeft: 'Pelattavia kierroksia ei ole jäljellä. Lisää ensin kierros asetuksissa.',
    knockoutBegun: 'Pudotuspelit ovat alkaneet, joten lohkoihin ei voi enää liittyä.',
    roundOpen: 'Kierroksen kaikki ottelut tarvitsevat ensin tuloksen.',
    roundBegun: 'Jokin kierroksen ottelu on alkanut, joten otteluparit pysyvät.',
    beforeFeeder:
      'Ottelu, joka ratkaisee tämän osapuolet, on myöhemmällä kierroksella. Siirrä se ensin.',
    afterNext: 'Tämän ottelun jatko-ottelu on aiemmalla kierroksella. Siirrä se ensin.',
    entrantBooked: 'Toisella osapuolella on samaan aikaan muu ottelu.',
    courtBooked: 'Kentällä on samaan aikaan toinen ottelu.',
    noSuchPlace: 'Tällaista kierrosta tai kenttää ei ole.',
    gone: 'Tiedot olivat sillä välin muuttuneet, joten mitään ei tallennettu. Nyt ne ovat ajan tasalla.',
    impossible: 'Nämä osapuolet eivät voi kohdata tässä pelissä. Tarkista niiden pelaajat.',
    unreadable: 'Asetuksia ei voi tallentaa. Tarkista säännöt ja luvut.',
  },
};
