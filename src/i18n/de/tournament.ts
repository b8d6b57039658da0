import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../tournament.ts';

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
    seed: 'Setzplatz',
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
    plural(count, { one: 'Das macht # Match ungültig', other: 'Das macht # Matches ungültig' }),
  voidHelp:
    'Ein ungültiges Match zählt für keine Tabelle oder Wertung und kann neu gespielt werden. Es bleibt ungültig, bis du es zurückholst. Das geht, wo dieselben Seiten wieder aufeinandertreffen.',
  voidConfirm: 'Trotzdem ändern',

  problems: {
    tooFew: `Ein Turnier braucht mindestens ${BOUNDS.entrants.min} Teilnehmer.`,
    tooMany: `Ein Turnier darf höchstens ${BOUNDS.entrants.max} Teilnehmer haben.`,
    tooFewToRotate: `Für wechselnde Partner braucht es mindestens ${TABLE_SIZE} Spieler.`,
    groupsTooSmall: 'Jede Gruppe braucht mindestens 2 Teilnehmer. Wähle weniger Gruppen.',
    badAdvance:
      'Insgesamt müssen mindestens 2 weiterkommen, pro Gruppe aber nicht mehr, als die kleinste hat.',
    ratingsWithheld:
      'Die Wertungen werden zurückgehalten, weil ein nötiger Datensatz nicht lesbar ist. Setze anders, oder sieh in der Rangliste des Vereins nach.',
    badLineup: `Ein Team hat 1 bis ${LIMITS.playersPerSide} Spieler.`,
    singlesOnly: 'Bei wechselnden Partnern melden sich alle einzeln.',
    enteredTwice: 'Eine dieser Personen ist schon gemeldet, vielleicht unter anderem Namen.',
    started: 'Es ist schon ausgelost, daher lässt sich das nicht mehr ändern.',
    notStarted: 'Das Turnier hat noch nicht begonnen.',
    finished: 'Das Turnier ist vorbei.',
    hasMatches: 'Sobald ein Match begonnen hat, lässt sich nicht mehr neu auslosen.',
    noByeLeft: 'In der ersten Runde ist kein Freilos mehr für eine Nachmeldung übrig.',
    noRoundLeft: 'Es ist keine Runde mehr zu spielen. Füge zuerst in den Optionen eine hinzu.',
    knockoutBegun: 'Die K.-o.-Phase hat begonnen, daher kann niemand mehr in eine Gruppe.',
    roundOpen: 'Zuerst braucht jedes Match dieser Runde ein Ergebnis.',
    roundBegun: 'Ein Match dieser Runde hat begonnen, daher bleiben die Paarungen.',
    beforeFeeder:
      'Ein Match, das entscheidet, wer hier spielt, liegt in einer späteren Runde. Verlege zuerst jenes.',
    afterNext: 'Das Folgematch liegt in einer früheren Runde. Verlege zuerst jenes.',
    entrantBooked: 'Eine der Seiten hat zu dieser Zeit ein anderes Match.',
    courtBooked: 'Das Feld ist zu dieser Zeit mit einem anderen Match belegt.',
    noSuchPlace: 'Diese Runde oder dieses Feld gibt es nicht.',
    gone: 'Das wurde inzwischen geändert, daher wurde nichts gespeichert. Jetzt ist alles aktuell.',
    impossible: 'Diese Seiten können das Spiel nicht gegeneinander spielen. Prüfe ihre Spieler.',
    unreadable: 'Diese Optionen lassen sich nicht speichern. Prüfe die Regeln und die Zahlen.',
  },
};
