import type * as english from '../en/practice.ts';
import { formatNumber, plural } from '../format.ts';

const throws = (count: number): string => plural(count, { one: '# heitto', other: '# heittoa' });
const metres = (distance: number): string => `${formatNumber(distance)}\u00a0m`;

export const practiceText: typeof english.practiceText = {
  title: 'Harjoittele yksin',
  allDrills: 'Kaikki harjoitukset',
  drills: {
    fifty: 'Vähimmillä heitoilla 50:een',
    pin: 'Yksi keila',
    order: '1–12 järjestyksessä',
    finishing: 'Lopetus',
    ghost: 'Voita haamusi',
  },
  about: {
    fifty: 'Nollasta tasan 50:een, yksin.',
    pin: 'Kymmenen heittoa. Valitse keila ja etäisyys.',
    order: 'Kaada keilat yksitellen, yksi toisensa jälkeen.',
    finishing: 'Aloita arvotuista pisteistä, 38–49.',
    ghost: 'Peli omaa ennätystäsi vastaan.',
  },
  hints: {
    fifty: 'Aseta kaikki 12 keilaa ja heitä.',
    pin: 'Aseta keila yksinään ja heitä.',
    order: 'Osuma on, kun vain se keila kaatuu.',
    finishing: 'Heitä tasan 50:een, mieluiten kerralla.',
    ghost: 'Haamu vastaa jokaiseen heittoosi.',
  },
  start: 'Aloita',
  resume: 'Jatka',
  restart: 'Alusta',
  again: 'Uudestaan',
  lock: 'Lukitse',
  hit: 'Osuma',
  hits: 'Osumat',
  ghost: 'Haamu',
  noGhost: 'Heitä kerran 50:een. Parhaasta yrityksestäsi tulee haamu.',
  distanceInMetres: 'Etäisyys metreinä',
  throws,
  metres,
  pin: (pin) => `Keila ${pin}`,
  pinAt: (pin, distance) => `Keila ${pin}, ${metres(distance)}`,
  anyFinish: 'Arvotut pisteet',
  throwsOf: (thrown, all) => `Heitetty ${thrown}/${all}`,
  throwNumber: (number) => `Heitto ${number}`,
  pointsMake: (points, score) => `${points}, yhteensä ${score}`,
  badPoints: 'Heitosta saa 0–12 pistettä.',
  tooMany: (limit) => `Yrityksessä voi olla enintään ${limit} heittoa. Aloita alusta.`,

  fiftyIn: (count) => `50 pistettä ${count} heitolla`,
  orderIn: (count) => `Keilat 1–12 ${count} heitolla`,
  finishedIn: (need, count) => `Lopetus ${need}, ${throws(count)}`,
  hitsOf: (hits, all) => `${hits}/${all} osumaa`,
  inARow: (count) => plural(count, { one: '# suora lopetus', other: '# suoraa lopetusta putkeen' }),
  unfinished: (count) => `Kesken, ${throws(count)}`,
  endings: { won: 'Voitit haamusi', level: 'Tasapeli haamun kanssa', lost: 'Haamu voitti' },
  standings: { first: 'Ensimmäinen ennätyksesi', new: 'Uusi ennätys!' },
  best: (value) => `Ennätys: ${value}`,
  bestBefore: (value) => `Vanha ennätys: ${value}`,
  personalBest: 'Oma ennätys',
  noBest: 'Ei vielä ennätystä',

  progress: 'Kehitys',
  series: 'Näytettävät yritykset',
  trends: {
    fifty: 'Heitot 50:een',
    pin: 'Osumat kymmenestä heitosta',
    order: 'Heitot 12 keilaan',
    finishing: 'Heitot lopetukseen',
    ghost: 'Pisteesi lopussa',
  },
  attemptNumber: (number) => `Yritys ${number}`,
  directions: {
    better: 'Suunta on parempaan.',
    worse: 'Viime aikoina heikommin.',
    same: 'Tasaista.',
  },
  averages: (count, latest, before) =>
    `Viimeisten ${count} yrityksen keskiarvo on ${latest}, niitä edeltävien ${before}.`,
  tooFewAttempts: (needed) => `Liian vähän yrityksiä. Suunta näkyy ${needed} yrityksen jälkeen.`,
  attempts: 'Yritykset',
  noAttempts: 'Ei vielä yrityksiä',
  delete: 'Poista',
  deleted: 'Yritys poistettiin.',
  move: 'Vaihda pelaaja',
  whose: 'Kuka tämän heitti?',
  movedTo: (name) => `Siirretty: ${name}.`,

  byPin: 'Osumat keiloittain',
  byDistance: 'Osumat etäisyyksittäin',
  byNeed: 'Lopetukset puuttuvien pisteiden mukaan',
  columns: {
    pin: 'Keila',
    distance: 'Etäisyys',
    need: 'Puuttuu',
    rate: 'Osumat',
    throws: 'Heitot',
  },
  allPins: 'Kaikki keilat',
  tooFewThrows: 'liian vähän heittoja',
  enoughThrows: (count) => `Osuus näytetään, kun heittoja on ${count}.`,
  practiseFinish: (need) => `Harjoittele lopetusta ${need}`,
  noRates: 'Ei vielä osumatilastoja',
  noRatesHelp:
    'Heitä yhtä keilaa tai lopetusta, niin osumasi keiloittain ja etäisyyksittäin näkyvät tässä.',

  player: 'Pelaaja',
  who: 'Kuka harjoittelee?',
  choose: 'Valitse',
  noName: 'Ei nimeä',
  noNameHelp: 'Harjoitukset, jotka eivät kuulu kenellekään',
  namesakes: 'Usealla pelaajalla on tämä nimi. Valitse luettelosta.',
  unnamed: (count) =>
    plural(count, {
      one: 'Puhelimessa on # nimetön yritys.',
      other: 'Puhelimessa on # nimetöntä yritystä.',
    }),
  takeUnnamed: 'Minä heitin',

  kept: 'Harjoitukset eivät vaikuta rankingiin. Ne pysyvät tässä puhelimessa ja sen varmuuskopioissa.',
  keptAnyway:
    '”Säilytä seuran tulokset” on pois päältä, mutta se poistaa vain pelit. Harjoitukset säilyvät, kunnes poistat ne.',
  backupDue: (count) =>
    plural(count, {
      one: '# yritys on varmuuskopioimatta.',
      other: '# yritystä on varmuuskopioimatta.',
    }),
  later: 'Myöhemmin',
  eraseAll: 'Poista kaikki harjoitukset',
  erase: 'Poista',
  eraseHelp:
    'Kaikkien pelaajien yritykset ja ennätykset poistetaan tästä puhelimesta. Pelit ja pelaajat säilyvät. Vain varmuuskopio tuo ne takaisin.',
  notErased: 'Tallennus ei toimi, joten mitään ei poistettu.',
  fromClub: 'Harjoitukset pysyvät tässä puhelimessa, eikä seura näe niitä.',
  backToClub: 'Takaisin seuraan',
  badLink: 'Linkissä ei ole harjoitusta. Valitse tästä.',
  notHere: 'Ei näytettävää',
  absent: {
    missing: 'Tässä puhelimessa ei ole harjoitusta tällä osoitteella.',
    deleted: 'Tämä yritys on poistettu.',
    newer: 'Tämä yritys on Fiftyn uudemmasta versiosta. Päivitä Fifty.',
    unavailable: 'Tallennus ei toimi, joten aiempia harjoituksia ei voi näyttää.',
  },
  someNewer: 'Osa harjoituksista on Fiftyn uudemmasta versiosta. Päivitä Fifty.',
  restored: (count) =>
    plural(count, { one: '# uusi harjoitusyritys.', other: '# uutta harjoitusyritystä.' }),
  notForClub:
    'Harjoituksia ei tuoda seuraan. Saat ne palauttamalla varmuuskopion kohdassa ”Tämä puhelin”.',
};
