import type * as english from '../en/practice.ts';
import { formatNumber, plural } from '../format.ts';

const throws = (count: number): string => plural(count, { one: '# Wurf', other: '# Würfe' });
const afterThrows = (count: number): string => plural(count, { one: '# Wurf', other: '# Würfen' });
const metres = (distance: number): string => `${formatNumber(distance)}\u00a0m`;

export const practiceText: typeof english.practiceText = {
  title: 'Allein üben',
  allDrills: 'Alle Übungen',
  drills: {
    fifty: 'Wenigste Würfe bis 50',
    pin: 'Ein Holz',
    order: '1 bis 12 der Reihe nach',
    finishing: 'Abschluss',
    ghost: 'Schlag deinen Geist',
  },
  about: {
    fifty: 'Von 0 auf genau 50, ganz allein.',
    pin: 'Zehn Würfe. Du wählst Holz und Abstand.',
    order: 'Wirf jedes Holz einzeln um, eins nach dem anderen.',
    finishing: 'Beginne mit einem zufälligen Stand von 38 bis 49.',
    ghost: 'Ein Spiel gegen deinen besten Lauf bis 50.',
  },
  hints: {
    fifty: 'Stell alle zwölf Hölzer auf und wirf.',
    pin: 'Stell das Holz allein auf und wirf.',
    order: 'Ein Treffer ist es, wenn nur dieses Holz fällt.',
    finishing: 'Erreiche genau 50, am besten mit einem Wurf.',
    ghost: 'Der Geist antwortet auf jeden Wurf.',
  },
  start: 'Starten',
  resume: 'Fortsetzen',
  restart: 'Von vorn',
  again: 'Noch einmal',
  lock: 'Sperre',
  hit: 'Treffer',
  hits: 'Treffer',
  ghost: 'Geist',
  noGhost: 'Erreiche einmal 50. Dein bester Lauf wird dann zum Geist.',
  distanceInMetres: 'Abstand in Metern',
  throws,
  metres,
  pin: (pin) => `Holz ${pin}`,
  pinAt: (pin, distance) => `Holz ${pin} auf ${metres(distance)}`,
  anyFinish: 'Zufälliger Stand',
  throwsOf: (thrown, all) => `${thrown} von ${all} geworfen`,
  throwNumber: (number) => `Wurf ${number}`,
  pointsMake: (points, score) => `${points}, macht ${score}`,
  badPoints: 'Ein Wurf zählt 0 bis 12 Punkte.',
  tooMany: (limit) => `Ein Versuch hat höchstens ${limit} Würfe. Beginne von vorn.`,

  fiftyIn: (count) => `50 in ${afterThrows(count)}`,
  orderIn: (count) => `1 bis 12 in ${afterThrows(count)}`,
  finishedIn: (need, count) => `Rest ${need} in ${afterThrows(count)}`,
  hitsOf: (hits, all) => `${hits} Treffer von ${all}`,
  inARow: (count) =>
    plural(count, { one: '# direkter Abschluss', other: '# direkte Abschlüsse in Folge' }),
  unfinished: (count) => `Offen nach ${afterThrows(count)}`,
  endings: {
    won: 'Du schlägst deinen Geist',
    level: 'Gleichauf mit dem Geist',
    lost: 'Der Geist gewinnt',
  },
  standings: { first: 'Deine erste Bestleistung', new: 'Neue Bestleistung!' },
  best: (value) => `Rekord: ${value}`,
  bestBefore: (value) => `Alter Rekord: ${value}`,
  personalBest: 'Bestleistung',
  noBest: 'Noch kein Rekord',

  progress: 'Fortschritt',
  series: 'Angezeigte Versuche',
  trends: {
    fifty: 'Würfe bis 50',
    pin: 'Treffer in zehn Würfen',
    order: 'Würfe für zwölf Hölzer',
    finishing: 'Würfe bis zum Abschluss',
    ghost: 'Dein Stand am Ende',
  },
  attemptNumber: (number) => `Versuch ${number}`,
  directions: { better: 'Du wirst besser.', worse: 'Zuletzt schwächer.', same: 'Gleichbleibend.' },
  averages: (count, latest, before) =>
    `Die letzten ${count} liegen im Schnitt bei ${latest}, die ${count} davor bei ${before}.`,
  tooFewAttempts: (needed) => `Zu wenige Versuche für einen Trend. Er braucht ${needed}.`,
  attempts: 'Versuche',
  noAttempts: 'Noch keine Versuche',
  delete: 'Löschen',
  deleted: 'Der Versuch wurde gelöscht.',
  move: 'Spieler ändern',
  whose: 'Wer hat das geworfen?',
  movedTo: (name) => `Verschoben zu: ${name}.`,

  byPin: 'Trefferquote nach Holz',
  byDistance: 'Trefferquote nach Abstand',
  byNeed: 'Abschlüsse nach Restpunkten',
  columns: { pin: 'Holz', distance: 'Abstand', need: 'Rest', rate: 'Quote', throws: 'Würfe' },
  allPins: 'Alle Hölzer',
  tooFewThrows: 'zu wenige Würfe',
  enoughThrows: (count) => `Eine Quote erscheint ab ${count} Würfen.`,
  practiseFinish: (need) => `Abschluss mit Rest ${need} üben`,
  noRates: 'Noch keine Trefferquoten',
  noRatesHelp:
    'Wirf auf ein Holz oder einen Abschluss, dann stehen hier deine Quoten nach Holz und Abstand.',

  player: 'Spieler',
  who: 'Wer übt?',
  choose: 'Wählen',
  noName: 'Ohne Namen',
  noNameHelp: 'Training, das zu keinem Spieler gehört',
  namesakes: 'Mehrere Spieler heißen so. Wähle einen aus der Liste.',
  unnamed: (count) =>
    plural(count, {
      one: '# Versuch auf diesem Handy hat keinen Namen.',
      other: '# Versuche auf diesem Handy haben keinen Namen.',
    }),
  takeUnnamed: 'Das war ich',

  kept: 'Training wird nie gewertet. Es bleibt auf diesem Handy und kommt in dessen Backups.',
  keptAnyway:
    '„Vereinsdaten behalten“ ist aus, doch das löscht nur Spiele. Training bleibt, bis du es löschst.',
  backupDue: (count) =>
    plural(count, {
      one: '# Versuch ist noch in keinem Backup.',
      other: '# Versuche sind noch in keinem Backup.',
    }),
  later: 'Später',
  eraseAll: 'Alles Training löschen',
  erase: 'Löschen',
  eraseHelp:
    'Die Versuche und Rekorde aller Spieler werden von diesem Handy gelöscht. Spiele und Spieler bleiben. Nur ein Backup bringt sie zurück.',
  notErased: 'Der Speicher funktioniert nicht, daher wurde nichts gelöscht.',
  fromClub: 'Training bleibt auf diesem Handy. Der Verein sieht es nicht.',
  backToClub: 'Zurück zum Verein',
  badLink: 'Dieser Link nennt keine Übung. Wähle hier eine.',
  notHere: 'Hier ist nichts',
  absent: {
    missing: 'Dieses Handy hat unter dieser Adresse kein Training.',
    deleted: 'Dieser Versuch wurde gelöscht.',
    newer: 'Dieser Versuch stammt aus einer neueren Version von Fifty. Aktualisiere Fifty.',
    unavailable: 'Der Speicher funktioniert nicht, daher fehlt früheres Training.',
  },
  someNewer: 'Ein Teil des Trainings stammt aus einer neueren Version. Aktualisiere Fifty.',
  restored: (count) =>
    plural(count, { one: '# neuer Trainingsversuch.', other: '# neue Trainingsversuche.' }),
  notForClub:
    'Training kommt nicht in einen Verein. Stelle das Backup dafür unter „Dieses Handy“ wieder her.',
};
