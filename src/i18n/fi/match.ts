import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../match.ts';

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
  ratedHelp: 'Elo-peli vaikuttaa seuran Elo-lukuihin.',
  teamName: (team: number): string => `Joukkueen ${team} nimi`,
  teamNameProblems: {
    tooLong: `Joukkueen nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Kahdella joukkueella on sama nimi.',
  },
  // No verb, since the name may be singular or plural.
  wins: (name: string): string => `Voittaja: ${name}`,
  draw: 'Tasapeli',
  abandoned: 'Hylätty',
  voidMatch: 'Mitätöity ottelu',
  rulings: {
    void: 'Mitätöity turnauksessa: ei Eloa, ei lasketa',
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
      help: 'Tällä laitteella ei ole tällaista peliä. Pelit pysyvät siinä puhelimessa ja selaimessa, jolla ne kirjattiin.',
    },
    damaged: {
      title: 'Peli on vioittunut',
      help: 'Sen tietoja ei voitu lukea. Ne on siirretty sivuun, ja voit ladata ne Asetuksista.',
    },
    newer: {
      title: 'Peli vaatii uudemman version',
      help: 'Se on tallennettu uudemmalla Fifty-versiolla, eikä siihen ole koskettu. Päivitä Fifty, niin voit avata sen.',
    },
    unavailable: {
      title: 'Peliä ei voitu lukea',
      help: 'Tallennustila ei vastaa. Fifty yrittää yhä; sivun lataaminen uudelleen voi auttaa.',
    },
  },
  someNewer:
    'Jokin peli on tallennettu uudemmalla Fifty-versiolla. Se on tallessa; näet sen, kun päivität.',
  someUnavailable: 'Joitakin pelejä ei voitu lukea, koska tallennustila ei vastaa.',
  deleted: 'Peli poistettu',
  deletedHelp: 'Sitä ei enää lasketa mihinkään.',
  bringBack: 'Palauta peli',
  refusals: {
    over: 'Peli on päättynyt. Kumoa, jos haluat jatkaa.',
    tooManyEntries: `Peliin mahtuu enintään ${formatNumber(LIMITS.entries)} kirjausta.`,
    nothingToUndo: 'Ei kumottavaa.',
    nothingToRedo: 'Ei palautettavaa.',
    notCorrectable: 'Tätä kirjausta ei voi enää muuttaa.',
    unchanged: 'Näin on jo kirjattu.',
  },
};
