import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import type * as english from '../en/tournaments.ts';
import { formatNumber, plural } from '../format.ts';

function ordinal(number: number): string {
  return `${number}.`;
}

/** A to Z, then numbers. */
function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

export const tournamentText: typeof english.tournamentText = {
  title: 'Turniere',
  all: 'Alle Turniere',
  formats: {
    roundRobin: 'Jeder gegen jeden',
    singleElimination: 'K.-o.-System',
    doubleElimination: 'Doppel-K.-o.',
    swiss: 'Schweizer System',
    rotating: 'Wechselnde Partner',
    groups: 'Gruppen und K.-o.-Phase',
    heats: 'Läufe',
    clubNight: 'Vereinsabend',
  },
  statuses: {
    planned: 'Geplant',
    running: 'Läuft',
    finished: 'Beendet',
    archived: 'Archiviert',
    deleted: 'Gelöscht',
  },
  criteria: {
    matchPoints: 'Matchpunkte',
    buchholz: 'Buchholz',
    sets: 'Gewonnene Sätze',
    points: 'Erzielte Punkte',
    difference: 'Punktdifferenz',
    miniTable: 'Direkter Vergleich',
    best: 'Bestes Einzelergebnis',
    seed: 'Setzplatz',
    won: 'Gewonnene Spiele',
    winShare: 'Anteil gewonnener Spiele',
    meanPoints: 'Punkte pro Runde',
    meanDifference: 'Mittlere Punktdifferenz',
    loners: 'Gewonnene Solos',
  },
  entrants: (count: number): string => plural(count, { other: '# Teilnehmer' }),
  progress: (done: number, total: number): string =>
    `${formatNumber(done)} von ${formatNumber(total)} gespielt`,
  ordinal,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}–${drawn}–${lost}` : `${won}–${lost}`,

  round: (round: number): string => `Runde ${round}`,
  group: (group: number): string => `Gruppe ${groupLetter(group)}`,
  court: (court: number): string => `Feld ${court}`,
  whenFree: (court: number): string => `Feld ${court}, sobald frei`,
  turn: (turn: number): string => `${ordinal(turn)} Match`,
  knockoutRound: (matches: number): string =>
    ({ 1: 'Finale', 2: 'Halbfinale', 4: 'Viertelfinale', 8: 'Achtelfinale' })[matches] ??
    `Letzte ${2 * matches}`,
  stages: {
    winners: 'Siegerseite',
    losers: 'Verliererseite',
    playIn: 'Qualifikation',
    third: 'Um Platz 3',
    final: 'Großes Finale',
    reset: 'Zweites Finale',
  },
  bracketRound: (bracket: string, round: number | null): string =>
    round === null ? `${bracket}, Finale` : `${bracket}, Runde ${round}`,
  match: (number: number): string => `Match ${number}`,
  from: {
    winner: (match: number): string => `Sieger Match ${match}`,
    loser: (match: number): string => `Verlierer Match ${match}`,
  },
  groupPlace: (place: number, group: number): string =>
    `${ordinal(place)} der Gruppe ${groupLetter(group)}`,
  ifNeeded: 'Falls nötig',
  bye: 'Freilos',
  versus: (home: string, away: string): string => `${home} gegen ${away}`,
  results: { forfeit: 'Aufgabe', walkover: 'Kampflos', bye: 'Freilos' },
  bothForfeited: 'Beide aufgegeben',
  live: 'Live',
  withdrew: 'Rückzug',

  voidTitle: (count: number): string =>
    plural(count, { one: 'Das annulliert # Ergebnis', other: 'Das annulliert # Ergebnisse' }),
  voidHelp:
    'Ein annulliertes Ergebnis zählt für keine Tabelle oder Wertung, und das Match kann neu gespielt werden. Treffen dort wieder dieselben Gegner aufeinander, kannst du es auch zurückholen.',
  voidConfirm: 'Trotzdem ändern',

  problems: {
    tooFew: `Ein Turnier braucht mindestens ${BOUNDS.entrants.min} Teilnehmer.`,
    tooMany: `Ein Turnier darf höchstens ${BOUNDS.entrants.max} Teilnehmer haben.`,
    tooFewToRotate: `Für wechselnde Partner braucht es mindestens ${TABLE_SIZE} Spieler.`,
    groupsTooSmall: 'Jede Gruppe braucht mindestens 2 Teilnehmer. Wähle weniger Gruppen.',
    badAdvance:
      'Insgesamt müssen mindestens 2 weiterkommen, pro Gruppe aber nicht mehr, als die kleinste hat.',
    ratingsWithheld:
      'Die Wertungen sind nicht verfügbar, weil gespeicherte Daten nicht lesbar sind. Wähle eine andere Setzliste oder sieh in der Rangliste des Vereins nach.',
    badLineup: `Ein Team hat 1 bis ${LIMITS.playersPerSide} Spieler.`,
    singlesOnly: 'In diesem Format melden sich alle einzeln an.',
    enteredTwice: 'Eine dieser Personen ist schon gemeldet, vielleicht unter anderem Namen.',
    started: 'Es ist schon ausgelost, daher lässt sich das nicht mehr ändern.',
    notStarted: 'Das Turnier hat noch nicht begonnen.',
    finished: 'Das Turnier ist vorbei.',
    hasMatches: 'Sobald ein Match begonnen hat, lässt sich nicht mehr neu auslosen.',
    noByeLeft: 'In der ersten Runde ist kein Freilos mehr für eine Nachmeldung übrig.',
    noRoundLeft: 'Es ist keine Runde mehr zu spielen. Füge zuerst in den Optionen eine hinzu.',
    playOffBegun: 'Ein Stechen hat begonnen, daher kann niemand mehr dazukommen.',
    knockoutBegun: 'Die K.-o.-Phase hat begonnen, daher kann niemand mehr in eine Gruppe.',
    roundOpen: 'Zuerst braucht jedes Match dieser Runde ein Ergebnis.',
    roundBegun: 'Ein Match dieser Runde hat begonnen, daher bleiben die Paarungen.',
    beforeFeeder:
      'Ein Match, das entscheidet, wer hier spielt, liegt in einer späteren Runde. Verlege zuerst jenes.',
    afterNext: 'Das Folgematch liegt in einer früheren Runde. Verlege zuerst jenes.',
    entrantBooked: 'Einer der beiden hat zu dieser Zeit ein anderes Match.',
    courtBooked: 'Dort läuft zu dieser Zeit ein anderes Match.',
    noSuchPlace: 'Diese Runde, dieses Feld oder diesen Tisch gibt es nicht.',
    gone: 'Das wurde inzwischen geändert, daher wurde nichts gespeichert. Prüfe es und versuch es noch einmal.',
    impossible: 'Diese beiden können das Spiel nicht gegeneinander spielen. Prüfe ihre Spieler.',
    unreadable: 'Diese Optionen lassen sich nicht speichern. Prüfe die Regeln und die Zahlen.',
    tooFewHere:
      'Für zwei Teams dieser Größe sind es zu wenige. Nimm Spieler dazu oder verkleinere die Teams.',
    noOtherDraw:
      'Keine andere Auslosung verteilt Pausen, Partner und Gegner so gut, daher bleibt diese.',
  },
  table: (table: number): string => `Tisch ${table}`,
  tableWhenFree: (table: number): string => `Tisch ${table}, sobald frei`,
  tableWord: 'Tisch',
  tablesWord: 'Tische',
};

export const tournamentListText: typeof english.tournamentListText = {
  create: 'Neues Turnier',
  empty: 'Noch keine Turniere',
  emptyHelp:
    'Füge eine Namensliste ein: Fifty lost aus, führt die Tabellen und ermittelt den Sieger.',
  noneFound: 'Kein passendes Turnier',
  noneFoundHelp: 'Ändere die Suche oder sieh bei den archivierten nach.',
  search: 'Suchen',
  status: 'Status',
  current: 'Nicht archiviert',
  format: 'Modus',
  anyFormat: 'Jeder Modus',
  game: 'Spiel',
  anyGame: 'Jedes Spiel',
  wonBy: (name: string): string => `Gewonnen von ${name}`,
  missing: 'Turnier nicht gefunden',
  missingHelp:
    'Es ist nicht auf diesem Gerät. Mit einem Backup holst du es von dem Handy, auf dem es läuft.',
};

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: 'Neues Turnier',
  kind: 'Welche Art von Veranstaltung?',
  tournament: 'Turnier',
  progressiveOf: (game: string): string => `Progressives ${game}`,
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
    heats:
      'Drei bis sechs Seiten teilen sich ein Feld. Die Gesamtpunkte entscheiden über das Finale.',
    clubNight:
      'Man kommt und geht. Jede Runde wird unter den Anwesenden ausgelost, Partner und Pausen gleichmäßig verteilt.',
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
  enough: 'beliebig',
  outOfRange: (what: string, { min, max }: Range): string =>
    `„${what}“ muss eine ganze Zahl von ${min} bis ${max} sein.`,
  rematchesAhead: (field: number): string =>
    `Bei ${field} Teilnehmern und so vielen Runden treffen manche zweimal aufeinander.`,
  more: 'Weitere Optionen',
  twice: 'Mit Rückrunde',
  thirdPlace: 'Spiel um Platz 3',
  date: 'Datum',
  badDate: 'Wähle ein Datum.',
  status: 'Status',
  statuses: { running: 'Jetzt starten', planned: 'Geplant' },
  seeding: 'Setzliste',
  seedings: { rating: 'Nach Wertung', hand: 'Wie in der Liste', draw: 'Per Los' },
  criteria: 'Rangfolge in der Tabelle',
  criteriaHelp:
    'Das oberste Kriterium zählt zuerst, bei Gleichstand das nächste. Zuletzt entscheidet der Setzplatz.',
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

export const entrantsText: typeof english.entrantsText = {
  list: 'Teilnehmer',
  add: 'Teilnehmer melden',
  addLate: 'Nachmelden',
  confirmAdd: 'Hinzufügen',
  nobodyTyped: 'Gib zuerst einen Namen ein.',
  empty: 'Noch niemand gemeldet',
  emptyHelp: 'Füge eine Liste ein oder wähle Spieler aus dem Verein.',
  seededBy: { rating: 'Nach Wertung gesetzt', hand: 'Von Hand gesetzt', draw: 'Per Los gesetzt' },
  byRating: 'Nach Wertung',
  byDraw: 'Auslosen',
  seed: 'Setzplatz',
  elo: (rating: string): string => `Elo ${rating}`,
  late: 'Nachgemeldet',
  out: 'Raus',
  teamName: 'Teamname',
  players: 'Spieler',
  player: 'Spieler',
  substituteHelp:
    'Mit einem anderen Namen wechselst du jemanden ein. Frühere Ergebnisse bleiben bei der Meldung.',
  save: 'Speichern',
  remove: { label: 'Entfernen', detail: 'Nimmt die Meldung aus der Auslosung' },
  withdraw: { label: 'Zurückziehen', detail: 'Die Ergebnisse bleiben, weitere Matches entfallen' },
  bringBack: { label: 'Zurückholen', detail: 'Kampflos verlorene Matches werden wieder angesetzt' },
};

export const tournamentPlayText: typeof english.tournamentPlayText = {
  sections: {
    play: 'Spielen',
    rounds: 'Runden',
    bracket: 'Baum',
    table: 'Tabelle',
    entrants: 'Teilnehmer',
    analytics: 'Zahlen',
  },
  menu: 'Turniermenü',
  bigScreen: 'Großanzeige',
  print: 'Drucken',
  share: 'Teilen',
  settings: 'Optionen',
  actions: {
    clone: { label: 'Kopieren', detail: 'Ein neues Turnier mit diesen Optionen und Teilnehmern' },
    unstart: {
      label: 'Zurück zur Planung',
      detail: 'Teilnehmer oder Setzliste ändern und neu auslosen',
    },
    pairAgain: {
      label: 'Runde neu auslosen',
      detail: 'Nach einer Korrektur, einer Nachmeldung oder einem Rückzug',
    },
    ended: {
      label: 'Jetzt beenden',
      detail: 'Es gilt der jetzige Stand. Du kannst später fortsetzen',
    },
    resumed: { label: 'Fortsetzen', detail: 'Die übrigen Matches spielen' },
    archived: {
      label: 'Archivieren',
      detail: 'Nimmt es aus der Liste. Die Ergebnisse zählen weiter',
    },
    reinstated: { label: 'Aus dem Archiv holen', detail: 'Setzt es wieder auf die Liste' },
    deleted: { label: 'Löschen', detail: 'Die Spiele bleiben im Verlauf' },
  },
  deleted: 'Dieses Turnier wurde gelöscht',
  deletedHelp: 'Seine Spiele sind noch im Verlauf.',
  restore: 'Zurückholen',

  planned: 'Es kann losgehen',
  plannedHelp:
    'Bis zum Start lassen sich Teilnehmer und Setzliste ändern; die Auslosung passt sich an.',
  start: 'Starten',
  toPlay: 'Jetzt zu spielen',
  roundOver: (round: number): string => `Runde ${round} ist vorbei`,
  roundOverHelp:
    'Kommt jemand dazu oder geht, trag das vor der nächsten Runde unter „Teilnehmer“ ein.',
  nextRound: 'Nächste Runde',
  champion: 'Turniersieg',
  noChampion: 'Kein Turniersieg',
  endedEarly: 'Vorzeitig beendet; es gilt der letzte Stand.',
  noWinner: 'Niemand hat das letzte Match gewonnen.',
  latest: 'Neueste Ergebnisse',
  latestHelp: 'Tippe auf eines, um es zu korrigieren. Alle anderen stehen unter „Runden“.',
  byeFor: (names: readonly string[]): string => `Freilos: ${names.join(', ')}`,
  sittingOut: (names: readonly string[]): string => `Spielfrei: ${names.join(', ')}`,
  rematch: 'Erneut',
  rematchHelp: 'Erneute Begegnung: Anders ließ sich diese Runde nicht auslosen.',
  drawnGame:
    'Das Spiel endete unentschieden, aber ein K.-o.-Match braucht einen Sieger. Spielt noch einmal oder trag das Ergebnis ein.',

  save: 'Speichern',
  scoreLive: 'Live zählen',
  continueLive: 'Weiter',
  more: 'Mehr',
  scoreProblems: {
    missing: (field: string): string => `Gib die Punkte für ${field} ein.`,
    badScore: (field: string, most: number): string =>
      `${field}: Die Punktzahl muss eine ganze Zahl von 0 bis ${most} sein.`,
    extraSet: (field: string): string =>
      `Das Match war schon entschieden. Leere das Feld „${field}“.`,
  },
  levelInKnockout:
    'Dieses Match kann nicht unentschieden enden. Korrigiere die Punkte oder gib an, wer das Stechen gewonnen hat.',
  level:
    'Diese Regeln erlauben kein Unentschieden. Korrigiere die Punkte oder gib an, wer das Stechen gewonnen hat.',
  lowerWon: 'Sieg mit weniger Punkten',
  tieWinner: 'Stechen',
  wonTie: (name: string): string => `Sieg für ${name}`,

  waiting: 'Die Paarung steht noch nicht fest.',
  walkoverHelp:
    'Einer der beiden hat zurückgezogen. Mach das unter „Teilnehmer“ rückgängig, damit gespielt wird.',
  openGame: 'Spiel öffnen',
  forfeits: (name: string): string => `Aufgabe: ${name}`,
  bothForfeit: 'Beide geben auf',
  forfeit: 'Aufgabe',
  clear: 'Ergebnis entfernen',
  discard: 'Laufendes Spiel verwerfen',
  move: 'Verlegen',
  mismatch: (round: number, names: string): string =>
    `Runde ${round} wurde ausgelost, bevor diese Teilnehmer kamen oder gingen: ${names}.`,
  seatThem: 'Einteilen',
  unseated: (names: string): string =>
    `Auf einem anderen Handy gemeldet, aber es ist kein Platz mehr frei: ${names}.`,
  timeClash: {
    before: (match: string, time: string): string =>
      `${match} muss vorher gespielt werden und ist um ${time}. Stimmt die Uhrzeit?`,
    after: (match: string, time: string): string =>
      `${match} folgt auf dieses Match und ist um ${time}. Stimmt die Uhrzeit?`,
  },
  moveAnyway: 'Uhrzeit behalten',
  voidResult: (result: string): string => `Diese beiden haben ein annulliertes Ergebnis: ${result}`,
  removedResult: (result: string): string => `Zuvor entfernt: ${result}`,
  removed: {
    match: (match: string): string => `Ergebnis entfernt: ${match}`,
    remove: (name: string): string => `Entfernt: ${name}`,
    withdraw: (name: string): string => `Zurückgezogen: ${name}`,
    draw: 'Die Auslosung wurde verworfen.',
    pairing: 'Die Runde wurde neu ausgelost.',
    seeds: 'Die Setzliste wurde ersetzt.',
    dispute: 'Die anderen Ergebnisse sind jetzt annulliert.',
  },
  disputes: {
    result: 'Dieses Match wurde zweimal eingetragen. Wähle, welches Ergebnis zählt.',
    pairing:
      'Zwei Handys haben eine Runde verschieden ausgelost, und beide haben Ergebnisse. Wähle, welche zählen.',
    draw: 'Zwei Handys haben verschieden ausgelost, und beide haben Ergebnisse. Wähle, welche zählen.',
  },
  notCounted: 'Zählt nicht',
  keepThese: 'Behalten',
  otherRules: {
    title: 'Nach anderen Regeln gespielt',
    game: 'Das Spiel im Link',
    tournament: 'Dieses Match',
    confirm: 'Trotzdem übernehmen',
  },
  rerate: {
    title: (count: number): string =>
      plural(count, { one: 'Das ändert # Match', other: 'Das ändert # Matches' }),
    help: {
      off: 'Kein Match dieses Turniers wird mehr gewertet, auch die schon gespielten nicht. Die Wertungen werden neu berechnet.',
      on: 'Alle Matches dieses Turniers werden gewertet, auch die schon gespielten. Die Wertungen werden neu berechnet.',
    },
    confirm: 'Alle ändern',
  },
  moveTitle: 'Match verlegen',
  round: 'Runde',
  court: 'Feld',
  time: 'Uhrzeit',
  fromLink: 'Aus einem Link',
  linkHelp:
    'Tippe auf dem Handy, das dieses Match gezählt hat, auf „Teilen“ und kopiere den Link. Füge ihn dann hier ein.',
  take: 'Ergebnis übernehmen',
  noSuchGame: 'Der Link enthält kein Spiel zwischen diesen beiden.',
  whoIsWho: (name: string): string => `Die Namen im Link weichen ab. Wer davon ist ${name}?`,
  linkProblems: {
    unfinished: 'Das Spiel ist noch nicht vorbei. Teile es danach noch einmal.',
    level: 'Das Spiel endete unentschieden, aber ein K.-o.-Match braucht einen Sieger.',
    isVoid:
      'Das Ergebnis dieses Spiels wurde annulliert. Gehört es zu diesem Turnier, öffne sein Match und hol es zurück.',
    otherSides:
      'Das Spiel ist hier mit anders großen Teams gespeichert. Trag das Ergebnis von Hand ein.',
    usedElsewhere: 'Das Spiel ist schon das Ergebnis eines anderen Matches.',
  },
  diverged: 'Das Spiel hat jetzt zwei Fassungen. Wähle im Verlauf eine aus.',
  offer: (match: string, tournament: string): string =>
    `${match} ist ein Match im Turnier „${tournament}“.`,
  backTo: (tournament: string): string => `Zurück zu „${tournament}“`,
  sendResult: 'Das ist ein Turniermatch. Teile den Link mit der Turnierleitung.',

  showFor: 'Matches von',
  everybody: 'Allen',
  noRounds: 'Noch nichts ausgelost',
  noRoundsHelp:
    'Die Runden erscheinen, sobald es genug Teilnehmer gibt und das Turnier begonnen hat.',
  voided: (count: number): string =>
    plural(count, { one: '# annulliertes Ergebnis', other: '# annullierte Ergebnisse' }),
  voidedHelp:
    'Sie zählen nicht. Treffen dort wieder dieselben Gegner aufeinander, kannst du eines zurückholen.',
  earlier: 'Vorige Runde',
  later: 'Nächste Runde',
  brackets: {
    winners: 'Siegerseite',
    losers: 'Verliererseite',
    single: 'K.-o.-Phase',
  },
};

export const tournamentTableText: typeof english.tournamentTableText = {
  standings: 'Tabelle',
  finalRanking: 'Endstand',
  place: 'Platz',
  name: 'Name',
  record: 'Bilanz',
  columns: {
    matchPoints: 'Match-Pkt.',
    buchholz: 'Buch.',
    sets: 'Sätze',
    points: 'Punkte',
    difference: '+/−',
    best: 'Bestes',
    won: 'Siege',
    winShare: 'Siege %',
    meanPoints: 'Pro Runde',
    meanDifference: 'Ø +/−',
    loners: 'Solos',
  },
  decidedBy: {
    matchPoints: 'nach Matchpunkten',
    buchholz: 'nach Buchholz',
    sets: 'nach Sätzen',
    points: 'nach Punkten',
    difference: 'nach Differenz',
    miniTable: 'im direkten Vergleich',
    best: 'nach bestem Ergebnis',
    seed: 'nach Setzplatz',
    won: 'nach Siegen',
    winShare: 'nach Sieganteil',
    meanPoints: 'nach Punkten pro Runde',
    meanDifference: 'nach mittlerer Differenz',
    loners: 'nach Solos',
  },
  through: 'kommt weiter',
  order: (criteria: readonly string[]): string =>
    `Rangfolge: ${criteria.join(', ')}. Was bei Gleichstand entschieden hat, steht unter dem Namen.`,
  throughHelp: 'Die hervorgehobenen Plätze kommen nach jetzigem Stand weiter.',
  restHelp: 'Eine spielfreie Runde zählt als Unentschieden mit dem eigenen Punkteschnitt.',
  crossTable: 'Kreuztabelle',
  crossTableOf: (group: string): string => `Kreuztabelle: ${group}`,
  crossHelp:
    'Die eigenen Punkte stehen in jeder Zeile vorn. Die Gegner sind nach ihrem Platz nummeriert.',
  against: (places: readonly number[]): string => `gg. ${places.join(' & ')}`,
  won: 'gewonnen',
  marks: { won: 'S', lost: 'N', drawn: 'U' },

  noResults: 'Noch keine Ergebnisse',
  noResultsHelp: 'Punkte, Paare und Wertungsänderungen erscheinen hier, sobald gespielt wird.',
  played: 'Gespielte Matches',
  unplayed: 'Aufgabe, kampflos',
  averageScore: 'Punkteschnitt',
  averageMargin: 'Mittlerer Abstand',
  scoreByRound: 'Punkteschnitt pro Runde',
  margins: 'Siegabstände',
  eloChanges: 'Wertungsänderungen',
  elo: 'Elo',
  partnerships: 'Paare',
  games: 'Spiele',
  wins: 'Siege',

  history: 'Turniere',
  placeOf: (place: string, count: number): string => `${place} von ${count}`,
  points: (count: number): string => plural(count, { one: '# Punkt', other: '# Punkte' }),

  print: 'Drucken',
  papers: {
    report: { label: 'Tabellen und Spielplan', detail: 'Für den Aushang' },
    due: { label: 'Spielzettel für die anstehenden Matches', detail: 'Mit Namen, Runde und Ort' },
    open: {
      label: 'Spielzettel für alle übrigen Matches',
      detail: 'Noch unbekannte Namen bleiben frei',
    },
    blank: { label: 'Leere Spielzettel', detail: 'Eine Seite voll' },
  },
  cutShort:
    'Es sind zu viele Matches, um alle zu drucken. Drucke im Lauf des Turniers noch einmal.',
  blankPlace: 'Runde ______  Feld oder Tisch ______',
  winner: 'Sieg',
  set: (set: number): string => `Satz ${set}`,
  score: 'Punkte',
  signature: 'Unterschrift',
  share: 'Teilen',
  notCopied: 'Der Browser hat das Kopieren verweigert. Sende stattdessen das Bild.',
  wonBy: (name: string, tournament: string): string => `${tournament}: Sieg für ${name}`,
  closeDisplay: 'Großanzeige schließen',
  holdPage: 'Seite anhalten',
  turnPages: 'Automatisch blättern',
  page: (page: number, pages: number): string => `${page} / ${pages}`,
};
