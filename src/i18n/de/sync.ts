import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/sync.ts';
import { plural } from '../format.ts';

const changes = (count: number): string =>
  plural(count, { one: '# Änderung', other: '# Änderungen' });

export const syncText: typeof english.syncText = {
  states: {
    saved: 'Gesichert',
    waiting: 'Wartet',
    held: 'Angehalten',
  },
  allSaved: 'Alles auf diesem Handy ist beim Verein.',
  unsent: (count: number): string => `Auf diesem Handy und noch nicht gesendet: ${changes(count)}.`,
  catchingUp: 'Frage den Verein nach Neuem …',
  sending: 'Sende an den Verein …',
  fetching: 'Lade die Spiele des Vereins …',
  problems: {
    noSignal: 'Kein Empfang. Spiel weiter: Deine Spiele werden gesendet, sobald er wieder da ist.',
    serverFails:
      'Der Server antwortet gerade nicht. Spiel weiter: Fifty versucht es von selbst wieder.',
    loggedOut:
      'Melde dich wieder an, um deine Spiele zu senden. Bis dahin bleiben sie auf diesem Handy.',
    otherAccount:
      'Diese Spiele gehören zu einem anderen Konto. Melde dich damit an, um sie zu senden.',
    notMember:
      'Du bist kein Mitglied mehr, oder den Verein gibt es nicht mehr. Was nicht gesendet wurde, bleibt auf diesem Handy.',
    appIsOlder:
      'Der Server ist neuer als diese App. Spiel weiter, und aktualisiere Fifty für den Abgleich.',
    serverIsOlder:
      'Der Server ist älter als diese App. Spiel weiter: Deine Spiele werden nach seinem Update gesendet.',
  },
  logIn: 'Anmelden',
  details: 'Details',
  tryNow: 'Jetzt versuchen',
  downloadUnsent: 'Ungesendetes herunterladen',
  useOwnAccount: 'Mit meinem Konto weiter',
  members: 'Mitglieder',
  switchSpace: 'Verein wechseln',
  forOrganisers: 'Für die Orga',
  onlyOrganisers: 'Das kann nur die Orga des Vereins.',
  tooLarge: `Ein Verein nimmt höchstens ${SYNC_LIMITS.changeBytes / 1e6} MB auf einmal an. Bring es in kleineren Teilen.`,
  by: (name: string): string => `von ${name}`,
};

export const heldText: typeof english.heldText = {
  title: 'Angehaltene Änderungen',
  none: 'Nichts ist angehalten',
  noneHelp:
    'Eine späte Korrektur oder ein zweites Ergebnis für eine Begegnung wartet hier auf die Orga.',
  forYou: (count: number): string => `Angehalten, bis du entscheidest: ${changes(count)}.`,
  yours: (count: number): string => `Für die Orga angehalten: ${changes(count)} von dir.`,
  review: 'Ansehen',
  help: 'Sie zählen erst, wenn die Orga sie annimmt.',
  reasons: {
    late: 'Eine Änderung an einem fertigen Ergebnis',
    role: 'Eine Änderung, die die Orga braucht',
    clash: 'Ein zweites Ergebnis für eine Begegnung',
    twice:
      'Ein Import, der einen anderen wiederholen könnte. Verwirf ihn und importiere die Datei neu, damit nur Neues dazukommt.',
    scorer: 'Eingaben von einem Handy, das dieses Spiel nicht zählte',
    court: 'Ein Spiel mit der Karte eines anderen Feldes',
    revoked: 'Ein Spiel mit einer gesperrten Karte',
    over: 'Ein Spiel mit einer Karte, nach dem Ende des Turniers',
    offered: 'Von einem Handy, nach der Wiederherstellung des Servers',
    invalid: 'Eine Änderung, die die Regeln ablehnen',
    full: `Mehr, als ein Verein fasst: ${SYNC_LIMITS.players} Personen und ${SYNC_LIMITS.matches} Spiele`,
  },
  countsNow: 'Zählt jetzt',
  proposed: 'Angehalten',
  deleted: 'Gelöscht',
  inPlay: 'Läuft noch',
  kinds: {
    match: 'Spiele',
    player: 'Personen',
    tournament: 'Turniere',
    import: 'Importe',
    club: 'Optionen',
  },
  accept: 'Annehmen',
  acceptAll: 'Alles aus der Wiederherstellung annehmen',
  discard: 'Verwerfen',
  acceptTitle: 'Stattdessen dieses Ergebnis zählen?',
  acceptHelp:
    'Das andere Ergebnis ist dann ungültig, und mit ihm jede spätere Begegnung, die darauf aufbaut.',
  discardTitle: 'Diese Änderung verwerfen?',
  discardHelp:
    'Sie wird endgültig entfernt, auch von dem Handy, von dem sie kam. Du kannst sie vorher herunterladen.',
};

export const bringText: typeof english.bringText = {
  title: 'Spiele dieses Handys mitbringen',
  help: 'Der Verein bekommt eine Kopie, und dieses Handy behält seine. Beim nächsten Mal kommt nur Neues dazu.',
  gamesOnly: 'Du bringst Spiele und neue Personen mit. Die Orga muss sie vielleicht annehmen.',
  willGet: (counts: string): string => `Der Verein bekommt: ${counts}.`,
  leftOut: (count: number): string =>
    plural(count, {
      one: '# Eintrag ist unlesbar oder regelwidrig und bleibt auf diesem Handy.',
      other: '# Einträge sind unlesbar oder regelwidrig und bleiben auf diesem Handy.',
    }),
  bring: 'Mitbringen',
  notNow: 'Nicht jetzt',
  nothing: 'Nichts mitzubringen',
  nothingHelp: 'Der Verein hat jedes Spiel, das auf diesem Handy ist.',
  done: 'Sie sind im Verein',
  doneHelp: 'Sie erreichen die anderen Mitglieder, sobald es Empfang gibt.',
  toRankings: 'Zur Rangliste',
  unreadable:
    'Die Spiele dieses Handys waren nicht lesbar. Öffne sie einmal und versuche es dann wieder.',
};
