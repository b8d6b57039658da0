import { plural } from '../format.ts';
import type * as english from '../tournament-play.ts';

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
    deleted: { label: 'Löschen', detail: 'Die Spiele bleiben in den Vereinsdaten' },
  },
  deleted: 'Dieses Turnier wurde gelöscht',
  deletedHelp: 'Seine Spiele sind noch in den Vereinsdaten.',
  restore: 'Zurückholen',

  planned: 'Es kann losgehen',
  plannedHelp:
    'Bis zum Start lassen sich Teilnehmer und Setzliste ändern; die Auslosung passt sich an.',
  start: 'Starten',
  toPlay: 'Jetzt zu spielen',
  roundOver: (round: number): string => `Runde ${round} ist vorbei`,
  roundOverHelp: 'Trag Nachmeldungen und Rückzüge ein, bevor du die nächste auslost.',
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
    'Ein K.-o.-Match kann nicht unentschieden enden. Korrigiere die Punkte oder gib an, wer das Stechen gewonnen hat.',
  level:
    'Diese Regeln erlauben kein Unentschieden. Korrigiere die Punkte oder gib an, wer das Stechen gewonnen hat.',
  lowerWon: 'Sieg mit weniger Punkten',
  tieWinner: 'Stechen',
  wonTie: (name: string): string => `Sieg für ${name}`,

  waiting: 'Die Paarung steht noch nicht fest.',
  walkoverHelp:
    'Eine Seite hat zurückgezogen. Hol sie unter „Teilnehmer“ zurück, damit gespielt wird.',
  openGame: 'Spiel öffnen',
  forfeits: (name: string): string => `Aufgabe: ${name}`,
  bothForfeit: 'Beide geben auf',
  forfeit: 'Aufgabe',
  clear: 'Ergebnis entfernen',
  discard: 'Laufendes Spiel verwerfen',
  move: 'Verlegen',
  misfit: (round: number, names: string): string =>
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
  voidResult: (result: string): string => `Diese beiden haben ein ungültiges Ergebnis: ${result}`,
  removedResult: (result: string): string => `Zuvor entfernt: ${result}`,
  removed: {
    match: (match: string): string => `Ergebnis entfernt: ${match}`,
    remove: (name: string): string => `Entfernt: ${name}`,
    withdraw: (name: string): string => `Zurückgezogen: ${name}`,
    draw: 'Die Auslosung wurde verworfen.',
    pairing: 'Die Runde wurde neu ausgelost.',
    seeds: 'Die Setzliste wurde ersetzt.',
    dispute: 'Die anderen Ergebnisse sind jetzt ungültig.',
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
  linkHelp: 'Füge den Link ein, den das Handy an diesem Feld mit „Teilen“ erstellt hat.',
  take: 'Ergebnis übernehmen',
  noSuchGame: 'Der Link enthält kein Spiel zwischen diesen beiden Seiten.',
  whoIsWho: (name: string): string => `Die Namen im Link weichen ab. Welche Seite ist ${name}?`,
  linkProblems: {
    unfinished: 'Das Spiel ist noch nicht vorbei. Teile es danach noch einmal.',
    level: 'Das Spiel endete unentschieden, aber ein K.-o.-Match braucht einen Sieger.',
    isVoid: 'Das Spiel ist ungültig. Gehört es hierher, hol es bei seinem Match zurück.',
    otherSides:
      'Das Spiel ist hier mit anders großen Seiten gespeichert. Trag das Ergebnis von Hand ein.',
    usedElsewhere: 'Das Spiel ist schon das Ergebnis eines anderen Matches.',
  },
  diverged: 'Das Spiel hat jetzt zwei Versionen. Wähle im Verlauf eine aus.',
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
    plural(count, { one: '# ungültiges Match', other: '# ungültige Matches' }),
  voidedHelp:
    'Sie zählen nirgends. Wo dieselben Seiten wieder aufeinandertreffen, lässt sich eines zurückholen.',
  earlier: 'Vorige Runde',
  later: 'Nächste Runde',
  brackets: {
    winners: 'Siegerseite',
    losers: 'Verliererseite',
    single: 'K.-o.-Phase',
    third: 'Platzierung',
  },
};
