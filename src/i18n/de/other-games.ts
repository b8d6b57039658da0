import type * as english from '../en/other-games.ts';
import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# Hand', other: '# Hände' });

export const euchreText: typeof english.euchreText = {
  title: 'Euchre',
  movesHeading: 'Hände',
  hands,
  pairs: ['Ungerade', 'Gerade'],
  to: (target: number): string => `Bis ${target}`,
  hand: (hand: number): string => `Hand ${hand}`,
  handOf: (hand: number, count: number): string => `Hand ${hand} von ${count}`,
  deals: (name: string): string => `${name} gibt`,
  needs: (points: number): string => `noch ${points}`,
  nextDealer: 'Dann',

  makers: 'Ansager',
  pickMakers: 'Wer sagte Trumpf an?',
  pickResult: 'Wie viele Stiche?',
  result: 'Ergebnis',
  results: {
    made: '3 oder 4 Stiche',
    march: 'Alle fünf',
    alone: 'Alle fünf solo',
    euchred: 'Euchre',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'Alle fünf', alone: 'Solo', euchred: 'Euchre' },
  outcomes: {
    made: (scorers: string): string => `Ansage erfüllt von ${scorers}`,
    march: (scorers: string): string => `Alle fünf für ${scorers}`,
    alone: (scorers: string): string => `Alle fünf im Solo für ${scorers}`,
    euchred: (scorers: string, makers: string): string => `Euchre für ${scorers} gegen ${makers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Gesamt ${total}`,
  dealer: 'Geber',
  whoAlone: 'Wer hat solo gespielt?',
  wentAlone: (name: string): string => `Alle fünf im Solo für ${name}`,
  withLoners: (length: string): string => `${length}, Solos werden gezählt`,
  whoDeals: 'Wer gibt?',
  dealerHelp: 'Für das erste Geben, nach einem Vergeben oder wenn alle gepasst haben.',
  seat: (seat: number, pair: string): string => `Sitz ${seat} · ${pair}`,
  dealPasses: (name: string): string => `Jetzt gibt ${name}`,

  handColumn: 'Hand',
  emptySheet: 'Hier erscheinen die Hände. Tippe auf eine, um sie zu ändern.',
  sheetHelp: 'Tippe auf eine Hand, um sie zu ändern.',
  legend: 'E\u00a0Euchre · S\u00a0Solo · *\u00a0korrigiert',
  marks: { made: '', march: '', alone: 'S', euchred: 'E' },
  cell: (hand: number, event: string): string => `Hand ${hand}: ${event}`,
  change: (hand: number): string => `Hand ${hand} ändern`,
  race: 'Beide Punktestände, Hand für Hand',
  lone: (pair: string, count: number): string =>
    `${pair}: ${plural(count, { one: 'einmal', other: '#-mal' })} alle fünf im Solo`,
  comeback: (pair: string, points: number): string =>
    `Sieg für ${pair} nach ${plural(points, { one: '# Punkt', other: '# Punkten' })} Rückstand`,
  refusals: {
    impossible: 'So kann eine Hand nicht ausgehen.',
    notTwoPairs: 'Euchre wird von zwei Paaren gespielt.',
  },
};

export const euchreSetupText: typeof english.euchreSetupText = {
  loners: {
    label: 'Solos zählen',
    help: 'Fragt, wer solo gespielt hat, und zählt es für diese Person.',
  },
  length: 'Spiellänge',
  kinds: {
    target: { label: 'Bis zum Ziel', detail: 'Das Paar, das es zuerst erreicht, gewinnt' },
    hands: { label: 'Feste Zahl Hände', detail: 'Wie im Verein; Unentschieden möglich' },
  },
  numbers: { target: 'Ziel', hands: 'Hände' },
  outOfRange: (least: number, most: number): string =>
    `Die Länge muss eine ganze Zahl von ${least} bis ${most} sein.`,
  seating: 'Euchre braucht vier Spieler, in Sitzordnung. Sitz 1 und 3 spielen gegen Sitz 2 und 4.',
};

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'So zählt man Euchre',
  sections: [
    {
      heading: 'Sitzordnung',
      points: [
        'Trag die vier Spieler so ein, wie sie am Tisch sitzen. Sitz 1 und 3 sind „Ungerade“, Sitz 2 und 4 „Gerade“.',
        'Sitz 1 gibt zuerst, dann wird nach jeder Hand reihum gegeben. Tippe auf „Geber“, wenn jemand anderes geben soll.',
      ],
    },
    {
      heading: 'Eine Hand',
      points: [
        'Tippe auf das Paar, das Trumpf angesagt hat, und dann auf den Ausgang der Hand.',
        'Die Ansager bekommen 1 Punkt für drei oder vier Stiche, 2 für alle fünf und 4 für alle fünf im Solo.',
        'Weniger als drei Stiche sind ein Euchre: Die Gegner bekommen 2 Punkte.',
      ],
    },
    {
      heading: 'Das Ende',
      points: [
        'Gespielt wird bis zu einem Ziel, meist 10, oder über eine feste Zahl von Händen.',
        'Bei fester Zahl gewinnt die höhere Punktzahl, ob 10 oder nicht. Gleichstand ist ein Unentschieden.',
      ],
    },
  ],
};

const stones = (count: number): string => plural(count, { one: '# Stein', other: '# Steine' });
const moves = (count: number): string => plural(count, { one: '# Zug', other: '# Züge' });

export const kocurmeText: typeof english.kocurmeText = {
  title: 'Köçürme',
  board: 'Brett',
  movesHeading: 'Züge',
  moves,
  move: (move: number): string => `Zug ${move}`,
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  you: 'Du',
  opponent: 'Gegner',
  yourTurn: 'Du bist dran',
  opponentsTurn: 'Gegner ist dran',
  turnOf: (name: string): string => `${name} ist dran`,
  rowEmpty: 'Eine Reihe ist leer',
  losses: {
    resigned: (name: string): string => `${name} gibt auf`,
    timedOut: (name: string): string => `${name} verliert auf Zeit`,
  },
  standings: { resigned: 'Aufgabe', timedOut: 'Zeit um' },
  pit: (pit: number): string => `Mulde ${pit}`,
  pitOf: (name: string, pit: number): string => `Mulde ${pit} von ${name}`,
  storeOf: (name: string): string => `Lager von ${name}`,
  holds: (well: string, count: number): string => `${well}: ${stones(count)}`,
  clockOf: (name: string): string => `Restzeit für ${name}`,
  resign: (name: string): string => `Aufgeben: ${name}`,
  resignHelp: (winner: string): string => `${winner} gewinnt`,
  played: (name: string, pit: number): string => `${name} spielt Mulde ${pit}`,
  captured: (count: number): string => `fängt ${count}`,
  movesAgain: 'zieht noch einmal',
  tags: {
    extra: 'Extrazug',
    capture: (count: number): string => `Fang ${count}`,
    stored: (count: number): string => `+${count} im Lager`,
  },
  race: 'Beide Lager, Zug für Zug',
  bigCapture: (name: string, count: number): string => `${name} fing ${stones(count)} in einem Zug`,
  longRun: (name: string, count: number): string => `${name} machte ${moves(count)} in Folge`,
  refusals: { notPlayable: 'Diese Mulde ist jetzt nicht spielbar.' },
};

export const boardText: typeof english.boardText = {
  scores: 'Spielstand',
  now: (event: string): string => `Jetzt: ${event}`,
  remove: 'Vom Zettel entfernen',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: 'Das streicht # späteren Zug',
      other: 'Das streicht # spätere Züge',
    }),
  resultTitles: {
    reopens: 'Damit fällt das Ergebnis weg',
    changes: 'Das ändert das Ergebnis',
    stands: 'Das eingetragene Ergebnis bleibt',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `Nach dieser Änderung hat niemand gewonnen, und „${was}“ gilt nicht mehr.`,
    changes: (was: string, byPlay: string): string => `Aus „${was}“ wird „${byPlay}“.`,
    stands: (was: string, byPlay: string): string =>
      `Nach dieser Änderung ergibt der Spielverlauf „${byPlay}“, aber „${was}“ bleibt. Mit „Ergebnis ändern“ passt du es an.`,
  },
  change: 'Ändern',
  keepResult: 'Ändern und Ergebnis behalten',
  keepResultHelp: 'Der Zettel wird korrigiert. Plätze und Endstand bleiben.',
  reopen: 'Ändern und Spiel wieder öffnen',
  reopenHelp: 'Es ist dann offen und zählt für niemanden, bis es zu Ende gespielt ist.',
  strikeHelp:
    'Gestrichen wird, was nach dieser Änderung nicht möglich war. „Zurück“ stellt es wieder her.',
  strikeConfirm: 'Ändern und streichen',
};

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating:
    'Trag eine Person ein, um gegen den Computer zu spielen, oder zwei für ein Spiel gegeneinander auf diesem Gerät.',
  level: 'Stärke des Computers',
  levelHelp: {
    easy: 'Der Computer passt oft nicht auf',
    medium: 'Er denkt ein paar Züge voraus',
    hard: 'Er rechnet so weit, wie er in einer Sekunde kommt',
  },
  computerStarts: 'Der Computer beginnt',
  bothStores: 'In beide Lager säen',
  bothStoresHelp: 'Sonst wird das gegnerische Lager übersprungen.',
  clock: 'Uhr',
  clockHelp: 'Wer die Zeit überschreitet, verliert.',
  numbers: { minutes: 'Minuten pro Person', increment: 'Extrasekunden pro Zug' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'Ohne Uhr',
  outOfRange: (what: string, least: number, most: number): string =>
    `„${what}“ muss eine ganze Zahl von ${least} bis ${most} sein.`,
};

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'So spielt man Köçürme',
  intro:
    'Beide haben sechs Mulden mit je vier Steinen und ein Lager. In diesen Bildern gehören dir die vordere Reihe und das Lager rechts. Das vollere Lager gewinnt; 24 zu 24 ist unentschieden.',
  becomes: 'wird zu',
  before: (lesson: string): string => `${lesson}: das Brett vor dem Zug`,
  after: (lesson: string): string => `${lesson}: das Brett nach dem Zug`,
  lessons: {
    sowing: {
      heading: 'Säen',
      text: 'Spiel eine deiner Mulden. Ein Stein bleibt liegen, die übrigen kommen einzeln gegen den Uhrzeigersinn in die nächsten Felder, nur nicht ins gegnerische Lager. Ein einzelner Stein zieht ein Feld weiter.',
    },
    extra: {
      heading: 'Noch ein Zug',
      text: 'Fällt der letzte Stein in dein Lager, ziehst du noch einmal.',
    },
    even: {
      heading: 'Gerade Mulde fangen',
      text: 'Bringt der letzte Stein eine gegnerische Mulde auf eine gerade Zahl, fängst du alle Steine darin.',
    },
    empty: {
      heading: 'Gegenüber fangen',
      text: 'Fällt der letzte Stein in eine leere eigene Mulde, der Steine gegenüberliegen, fängst du ihn und diese Steine.',
    },
    end: {
      heading: 'Das Ende',
      text: 'Das Spiel endet, wenn eine Reihe leer ist. Wem diese Reihe gehört, bekommt alle übrigen Steine.',
    },
  },
};
