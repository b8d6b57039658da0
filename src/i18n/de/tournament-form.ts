import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../tournament-form.ts';

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: 'Neues Turnier',
  create: 'Anlegen',
  copyOf: (name: string): string => `${name} (Kopie)`,
  name: 'Name',
  namePlaceholder: 'Sommerturnier',
  nameProblems: {
    empty: 'Gib dem Turnier einen Namen.',
    tooLong: `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    duplicate: 'So heißt schon ein anderes Team.',
  },
  format: 'Modus',
  formatHelp: {
    roundRobin: 'Alle spielen gegen alle.',
    singleElimination: 'Wer verliert, scheidet aus.',
    doubleElimination: 'Wer zweimal verliert, scheidet aus.',
    swiss:
      'Niemand scheidet aus, Punktgleiche treffen aufeinander. Für viele Teilnehmer und wenig Zeit.',
    rotating: 'Zwei gegen zwei, jede Runde in neuen Paaren, mit Einzeltabelle.',
    groups: 'Jeder gegen jeden in Gruppen, dann eine K.-o.-Phase für die Besten.',
  },
  noPairs: (game: string): string =>
    `${game} wird nicht in Paaren gespielt, daher gibt es keine wechselnden Partner.`,
  game: 'Spiel',
  rules: 'Regeln',
  groupRules: 'Gruppenregeln',
  knockoutRules: 'K.-o.-Regeln',
  change: 'Ändern',
  done: 'Fertig',
  numbers: { rounds: 'Runden', groups: 'Gruppen', advance: 'Pro Gruppe weiter', courts: 'Felder' },
  enough: 'genug',
  outOfRange: (what: string, { min, max }: Range): string =>
    `„${what}“ muss eine ganze Zahl von ${min} bis ${max} sein.`,
  rematchesAhead: (field: number): string =>
    `Bei ${field} Teilnehmern und so vielen Runden treffen manche zweimal aufeinander.`,
  twice: 'Mit Rückrunde',
  thirdPlace: 'Spiel um Platz 3',
  date: 'Datum',
  badDate: 'Wähle ein Datum.',
  status: 'Status',
  statuses: { running: 'Jetzt starten', planned: 'Geplant' },
  seeding: 'Setzliste',
  seedings: { rating: 'Nach Wertung', hand: 'Wie gelistet', draw: 'Per Los' },
  criteria: 'Rangfolge in der Tabelle',
  criteriaHelp:
    'Jedes Kriterium entscheidet, wo die darüber Gleichstand ergeben. Zuletzt zählt der Setzplatz.',
  moveUp: (item: string): string => `„${item}“ nach oben`,

  entrants: 'Teilnehmer',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? 'Eine Person pro Zeile.'
      : `Eine Meldung pro Zeile${min > 1 ? `, je ${min} Spieler` : ''}. Ein Team ist „Aino & Ben“ oder mit eigenem Namen „Eulen: Aino, Ben“.`,
  listProblems: {
    empty: (): string => 'Ein Name dort hat kein sichtbares Zeichen',
    tooLong: (): string => `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben`,
    duplicate: (name: string): string => `${name} ist schon gemeldet`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `„${text}“ muss aus ${min === max ? plural(min, { one: '# Person', other: '# mit & verbundenen Personen' }) : `${min} bis ${max} Personen`} bestehen`,
  onLine: (line: number, problem: string): string => `Zeile ${line}: ${problem}.`,
  pick: 'Aus dem Verein wählen',
  search: 'Suchen',
  pickAll: 'Alle angezeigten',
  teamSize: 'Spieler pro Team',
  teamsHelp: 'Die Teams entstehen in der Reihenfolge deiner Auswahl.',
  drawTeams: 'Teams auslosen',
  addPicked: 'Hinzufügen',
  pickSomebody: 'Wähle zuerst jemanden aus.',
  unevenTeams: (count: number, size: number): string =>
    `${plural(count, { one: '# Person ergibt', other: '# Personen ergeben' })} keine vollen ${size}er-Teams.`,

  settings: 'Turnieroptionen',
  save: 'Speichern',
  defaults: 'Neue Turniere',
  saveDefaults: 'Als Vorgabe speichern',
  defaultsSaved: 'Neue Turniere beginnen mit diesen Vorgaben.',
};
