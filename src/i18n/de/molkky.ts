import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/molkky.ts';
import { formatList, plural } from '../format.ts';

const throwCount = (count: number): string => plural(count, { one: '# Wurf', other: '# Würfe' });

// A side may be one name or several, so these sentences have no verb that agrees with it.
export const molkkyText: typeof english.molkkyText = {
  title: 'Mölkky',
  throws: 'Würfe',
  throwCount,
  needs: 'noch',
  out: 'Raus',
  missStreak: (misses: number): string =>
    plural(misses, { one: '# Fehlwurf in Folge', other: '# Fehlwürfe in Folge' }),
  toThrow: (name: string): string => `Am Wurf: ${name}`,
  round: (round: number): string => `Runde ${round}`,
  roundOf: (round: number, limit: number): string => `Runde ${round} von ${limit}`,
  molkkout: 'Mölkkout',
  formats: {
    bestOf: (sets: number): string =>
      plural(Math.floor(sets / 2) + 1, { one: '# Gewinnsatz', other: '# Gewinnsätze' }),
    points: (sets: number): string =>
      plural(sets, { one: '# Satz nach Punkten', other: '# Sätze nach Punkten' }),
  },
  set: (set: number): string => `Satz ${set}`,
  sets: 'Sätze',
  total: 'Gesamt',
  setTo: (set: number, name: string): string => `Satz ${set} an ${name}`,
  setTied: (set: number): string => `Satz ${set} unentschieden`,
  tiedMatch: 'Gleichstand: Mölkkout entscheidet',
  starts: (what: string): string => `${what} beginnt`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string => `Noch ${throwCount(count)}`,
  left: (count: number): string => `${count} übrig`,
  mateUp: (name: string): string => `Dran: ${name}`,
  skips: 'Setzt aus',
  tags: {
    miss: 'Fehlwurf',
    out: 'Raus',
    fault: 'Fehler',
    penalty: 'Strafe',
    skipped: 'Setzt aus',
    reprieved: 'Bleibt',
    retired: 'Ausstieg',
    win: 'Sieg',
    set: 'Satzsieg',
    finish: 'Im Ziel',
    satOut: 'Pause',
    cameBack: 'Wieder dabei',
    joined: 'Neu dabei',
  },
  entries: {
    missed: 'Fehlwurf',
    footFaulted: 'Übertritt',
    threwOutOfTurn: 'außer der Reihe',
    penalised: 'Strafe',
    timeFaulted: 'Zeitfehler',
    wrongMateThrew: 'falsches Teammitglied',
    wrongSideThrew: 'falsches Team',
    skipped: 'ausgesetzt',
    reprieved: 'bleibt im Spiel',
    retired: 'ausgestiegen',
    reordered: 'neue Reihenfolge',
    timeCalled: 'Zeit um',
    stopped: 'vorzeitig beendet',
    setStarted: 'Beginn',
    satOut: 'Pause',
    cameBack: 'wieder dabei',
    joined: 'neu dabei',
    playedOn: 'weitergespielt',
  },
  faults: {
    footFaulted: 'Übertritt',
    timeFaulted: 'Zeitfehler',
    wrongMateThrew: 'Falsches Teammitglied',
    threwOutOfTurn: 'Außer der Reihe',
    wrongSideThrew: 'Falsches Team',
    penalised: 'Strafe',
  },
  bends: {
    skipped: (name: string): string => `${name}: ausgesetzt`,
    reprieved: (name: string): string => `${name}: weiter im Spiel`,
    retired: (name: string): string => `${name}: ausgestiegen`,
    satOut: (name: string): string => `${name} macht Pause`,
    cameBack: (name: string): string => `${name} ist wieder dabei`,
    joined: (name: string): string => `${name} steigt ins Spiel ein`,
  },
  calls: {
    timeRanOut: 'Die Satzzeit ist abgelaufen',
    timeRestored: 'Die Satzuhr wurde zurückgestellt',
    reordered: 'Wurfreihenfolge geändert',
    timeCalled: 'Die Zeit ist um',
    stopped: 'Vorzeitig beendet',
    playedOn: 'Weiter um den nächsten Platz',
  },
  entered: (name: string, what: string): string => `${name}: ${what}`,
  over: (target: number): string => `Über ${target}`,
  change: (from: number, to: number): string =>
    from === to ? `weiter bei ${to}` : `${from} → ${to}`,
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, zu viel: zurück auf ${total}`,
  missed: (name: string): string => `${name}: Fehlwurf`,
  fault: (fault: string, name: string, change: string): string => `${fault}: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event}, damit ausgeschieden`,
  andTeamOut: (event: string): string => `${event}, das Team scheidet aus`,
  losesThrow: (name: string): string => `${name}: Wurf verloren`,
  spoken: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Gesamt ${total}`,
  spokenFall: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Zurück auf ${total}`,
  molkkoutRace: 'Mölkkout: alle Punktestände, Wurf für Wurf',
  race: (target: number): string => `Das Rennen bis ${target}: alle Punktestände, Wurf für Wurf`,
  fallen: (pins: readonly number[]): string =>
    pins.length > 0 ? `Gefallene Hölzer: ${formatList(pins.map(String))}` : 'Kein Holz gefallen',
  comeback: (name: string, points: number): string =>
    `Sieg für ${name} nach ${plural(points, { one: '# Punkt', other: '# Punkten' })} Rückstand`,
  longestRun: (name: string, throws: number): string =>
    `${name}: ${throwCount(throws)} ohne Fehlwurf`,
  quickWin: (name: string, throws: number): string =>
    `Sieg für ${name} mit ${plural(throws, { one: '# Wurf', other: '# Würfen' })}`,
  refusals: {
    impossible: 'Ein Wurf bringt 0 bis 12 Punkte.',
    betweenSets: 'Dieser Satz ist vorbei. Starte zuerst den nächsten.',
    notNow: 'Das geht nicht mehr.',
    notInMolkkout: 'Mölkkout hat fünf Hölzer: Ein Wurf bringt 0, 2 bis 6, 8, 10 oder 12 Punkte.',
    sideIsOut: 'Diese Person ist ausgeschieden.',
    sideIsDue: 'Diese Person ist gerade dran.',
    reasonTooLong: `Ein Grund darf höchstens ${LIMITS.reasonLength} Zeichen haben.`,
    gameFull: `Ein Spiel hat höchstens ${LIMITS.maxSides} Spieler oder Teams.`,
    teamFull: `Ein Team hat höchstens ${LIMITS.playersPerSide} Spieler.`,
    playsAlready: 'Diese Person spielt schon mit.',
  },
  setsShort: 'Sätze',
  totalShort: 'Pkt.',
};

export const molkkyPlayText: typeof english.molkkyPlayText = {
  throw: 'Wurf',
  miss: 'Fehlwurf',
  wins: 'Sieg',
  winsSet: 'Satzsieg',
  finishes: 'im Ziel',
  backTo: (score: number): string => `auf ${score}`,
  putsOut: 'dann raus',
  next: 'Dann',
  needs: (points: number): string => `Noch ${points}`,
  lastChance: (points: number): string => `Noch ${points} · Fehlwurf = raus`,
  typed: (digits: string): string => `${digits} · Enter drücken`,
  keyboardHelp: 'Punkte tippen, dann Enter · 0 ist ein Fehlwurf · Strg oder ⌘ Z nimmt zurück',
  pins: 'Hölzer',
  keys: 'Tasten',
  fallenPins: 'Gefallene Hölzer',
  pin: (pin: number): string => `Holz ${pin}`,
  confirm: 'Eintragen',
  gain: (points: number, total: number): string => `+${points} → ${total}`,

  fault: 'Fehler',
  countsAsMiss: 'Bringt nichts und zählt als Fehlwurf',
  timeFaultHelp: 'Einfacher Fehlwurf. Auch bei fallen gelassenem Wurfholz oder Abwesenheit',
  wrongMateHelp: 'Jemand anderes hat geworfen: Fehlwurf, die Reihenfolge läuft weiter',
  lateCalls: {
    footFaulted: 'Letzter Wurf war ein Übertritt',
    wrongMateThrew: 'Letzter Wurf kam vom falschen Teammitglied',
  },
  lateCall: (call: string, name: string, change: string): string => `${call}: ${name}, ${change}`,
  replaces: (event: string): string => `Statt „${event}“`,
  outOfTurn: 'Außer der Reihe',
  whoThrew: 'Wer außer der Reihe geworfen hat',
  voidThrow: 'Der Wurf zählt nicht; wer dran war, bleibt dran',
  wrongSideHelp: 'Der Wurf zählt nicht, und der nächste dieses Teams entfällt als Fehlwurf',
  penalty: 'Strafe',
  whoIsPenalised: 'Wer die Strafe bekommt',
  reason: 'Grund (optional)',
  setTo: (score: number): string => `Auf ${score} setzen`,
  keepScore: 'Punkte behalten',
  forfeit: 'Aufgabe',
  whoForfeits: 'Wer aufgibt',
  forfeits: (name: string): string => `Aufgabe: ${name}`,
  forfeitHelp: (winner: string): string => `Das Match geht an ${winner}`,

  bend: 'Ein Auge zudrücken',
  skip: (name: string): string => `Aussetzen: ${name}`,
  skipHelp: 'Keine Punkte, kein Fehlwurf',
  stop: 'Jetzt beenden',
  retireWho: 'Jemand steigt aus',
  nobody: 'Wählen …',
  retire: (name: string): string => `Aussteigen: ${name}`,
  retireHelp: 'Die anderen spielen weiter',
  stayIn: 'Bleiben',
  letStayIn: (name: string): string => `${name} im Spiel lassen`,
  callTime: 'Die Zeit ist um',
  callTimeHelp: 'Die Runde wird zu Ende gespielt, die höchste Punktzahl gewinnt den Satz',

  sets: 'Sätze',
  total: 'Gesamt',
  nextSet: 'Nächster Satz',
  tiedShort: 'Remis',
  startMolkkout: 'Mölkkout starten',
  startsNext: (name: string): string => `Anwurf: ${name}`,
  lineup: (team: string): string => `Wurfreihenfolge von ${team}`,
  lineupHelp: 'Tippe auf einen Namen, um ihn in der Reihenfolge vorzuziehen.',
  order: 'Reihenfolge',
  throwsToCome: (names: string): string => `Es werfen noch: ${names}`,
  pinLine: (pins: readonly number[]): string => `Hölzer ${pins.join(' · ')}`,

  lastRound: 'Letzte Runde',
  clockLabels: { set: 'Satz', throw: 'Wurf' },
  clockNames: { set: 'Restzeit im Satz', throw: 'Restzeit für den Wurf' },
  clockSound: 'Signalton der Uhr',
  clockSoundHelp: 'Piept kurz vor und bei Ablauf der Zeit.',

  coach: 'Coach',
  coachHelp: 'Tipps, worauf du zielen solltest und wer als Nächstes gewinnen kann.',
  advice: {
    playSafe: (misses: number): string =>
      plural(misses, { one: '# Fehlwurf: Spiel sicher.', other: '# Fehlwürfe: Spiel sicher.' }),
    finish: (points: number): string =>
      points === 1
        ? 'Ins Ziel: Holz 1 allein.'
        : `Ins Ziel: Holz ${points} allein oder ${points} beliebige.`,
    setUp: (least: number, most: number, from: number, to: number): string =>
      least === most
        ? `Nur nach einer ${least} reicht ein Wurf, bei Stand ${from}.`
        : `Nach ${least} bis ${most} reicht ein Wurf, bei Stand ${from} bis ${to}.`,
    aimFor: (from: number, to: number): string =>
      `Bei Stand ${from} bis ${to} reicht ein Wurf ins Ziel.`,
    threat: (name: string, points: number): string => `Für ${name} reicht gleich Holz ${points}.`,
    highest: 'Die höchste Punktzahl gewinnt den Satz.',
  },

  roundColumn: 'Runde',
  emptySheet: 'Hier erscheinen die Würfe, Runde für Runde. Tippe auf einen, um ihn zu ändern.',
  sheetHelp: 'Tippe auf einen Wurf, um ihn zu ändern, zu entfernen oder davor einen einzufügen.',
  cell: (round: number, event: string): string => `Runde ${round}: ${event}`,
  marks: {
    miss: '×',
    footFaulted: 'Ü',
    timeFaulted: 'Z',
    wrongMateThrew: 'T',
    threwOutOfTurn: 'R',
    wrongSideThrew: 'F',
    lost: 'V',
    penalised: 'S',
    skipped: '–',
    reprieved: 'B',
    retired: 'A',
    corrected: '*',
    satOut: '↓',
    cameBack: '↑',
    joined: '+',
  },
  legend: {
    miss: 'Fehlwurf',
    footFaulted: 'Übertritt',
    timeFaulted: 'Zeitfehler',
    wrongMateThrew: 'falsches Teammitglied',
    threwOutOfTurn: 'außer der Reihe',
    wrongSideThrew: 'falsches Team',
    lost: 'verlorener Wurf',
    penalised: 'Strafe',
    skipped: 'ausgesetzt',
    reprieved: 'bleibt im Spiel',
    retired: 'ausgestiegen',
    corrected: 'korrigiert',
    satOut: 'Pause',
    cameBack: 'wieder dabei',
    joined: 'neu dabei',
  },
  credited: 'Satzergebnis',
  changeCall: 'Entscheidung ändern',
  change: (name: string, round: number): string => `${name}, Runde ${round} ändern`,
  newValue: 'Neue Punktzahl',
  setReopens: (set: number): string =>
    `Satz ${set} ist dann wieder offen, und die Sätze danach werden gestrichen.`,
  insert: 'Vergessenen Wurf einfügen',
  removeThrow: 'Diesen Wurf entfernen',
  forgotten: (name: string, round: number): string => `Vergessener Wurf: ${name}, Runde ${round}`,
  goesBefore: (event: string): string => `Er wird eingefügt vor: ${event}`,
  moveAlongTitle: (count: number): string =>
    plural(count, { one: '# späteren Wurf verschieben?', other: '# spätere Würfe verschieben?' }),
  moveAlongHelp:
    'Die späteren Würfe stehen jetzt wohl bei den falschen Namen. Verschoben sähen sie so aus:',
  movedThrows: 'Verschobene Würfe',
  moveAlong: 'Verschieben',
  leaveThrows: 'So lassen',
  wasFor: (name: string): string => `vorher ${name}`,
  playOn: (place: number): string => `Um Platz ${place} weiterspielen`,
  joinOnZero: 'Bei 0 einsteigen',
  joinLevel: (score: number): string => `Bei ${score} einsteigen, wie der letzte Platz`,
  joinTeam: (team: string): string => `Einsteigen bei: ${team}`,
};

export const molkkySetupText: typeof english.molkkySetupText = {
  rules: 'Regeln',
  presets: {
    casual: { name: 'Freizeit', detail: 'Ein Spiel bis 50' },
    competition: { name: 'Wettkampf', detail: '2 Gewinnsätze, mit Fehlern und Wurfuhr' },
    'two-sets': {
      name: 'Zwei Sätze nach Punkten',
      detail: 'Wettkampfregeln; die Summe entscheidet',
    },
    children: { name: 'Kinder', detail: 'Bis 25, zurück auf 13; niemand scheidet aus' },
    molkkout: { name: 'Mölkkout', detail: 'Nur das Stechen mit fünf Hölzern' },
  },
  houseRules: 'Hausregeln',
  match: 'Match',
  oneSet: 'Ein Satz',
  numbers: {
    target: 'Ziel',
    fallback: 'Zurück auf',
    missLimit: 'Fehlwürfe bis zum Aus',
    roundLimit: 'Runden pro Satz',
    minuteLimit: 'Minuten pro Satz',
    throwClock: 'Sekunden pro Wurf',
  },
  never: 'nie',
  noLimit: 'beliebig',
  off: 'aus',
  switches: {
    competition: {
      label: 'Wettkampfregeln',
      help: 'Mehr Fehlerarten. Wer ausscheidet, bekommt für den Satz 0, wer allein übrig bleibt, die Zielpunktzahl.',
    },
    tieBreak: { label: 'Mölkkout bei Gleichstand', help: 'Sonst bleibt es beim Unentschieden.' },
    playOn: { label: 'Plätze ausspielen', help: 'Nach dem Sieg spielen die anderen weiter.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `„${what}“ muss eine ganze Zahl von ${least} bis ${most} sein.`,
  fallbackTooHigh: (target: number): string =>
    `„Zurück auf“ muss unter dem Ziel von ${target} liegen.`,

  handicaps: 'Vorsprung',
  handicap: 'Vorsprung',
  handicapHelp: 'Die Punkte, mit denen ein Spieler oder Team jeden Satz beginnt.',
  handicapNeedsPlayers:
    'Füge erst die Spieler hinzu, dann kannst du hier einen Vorsprung vergeben.',
  startsOn: (name: string): string => `Vorsprung für ${name}`,
  withHandicaps: (rules: string): string => `${rules} · mit Vorsprung`,

  rulesName: 'Name dieser Regeln',
  save: 'Speichern',
  replace: 'Ersetzen',
  forget: (name: string): string => `„${name}“ löschen`,
  nameProblems: {
    empty: 'Gib diesen Regeln zuerst einen Namen.',
    tooLong: `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    duplicate: 'So heißt schon eine Voreinstellung. Wähle einen anderen Namen.',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `Bis ${target}, zurück auf ${fallback}, ${
      missLimit === null
        ? 'ohne Ausscheiden'
        : plural(missLimit, { one: 'raus nach # Fehlwurf', other: 'raus nach # Fehlwürfen' })
    }`,
  competitionShort: 'Wettkampf',
  playOnShort: 'Plätze ausspielen',
  tieBreakShort: 'Mölkkout bei Gleichstand',
  rounds: (count: number): string => plural(count, { one: '# Runde', other: '# Runden' }),
  minutes: (count: number): string => `${count} min`,
  secondsAThrow: (count: number): string => `${count} s pro Wurf`,
  forgotten: (name: string): string => `„${name}“ wurde gelöscht.`,
  replaced: (name: string): string => `„${name}“ wurde ersetzt.`,
  headStart: (name: string, points: number): string => `Vorsprung für ${name}: ${points}`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}. Das galt für ein anderes Ziel; dieses Spiel geht bis ${target}.`,
  changeTo: (points: string): string => `Auf ${points} ändern`,
  keepAt: (points: string): string => `Bei ${points} bleiben`,
  children: 'Kinder unter Erwachsenen',
  childrenHelp:
    'Ihre Fehlwürfe werfen niemanden raus, und die Auslosung verteilt sie auf die Teams.',
  neverOut: (name: string): string => `${name} scheidet nie aus`,
};

export const molkkyGuideText: typeof english.molkkyGuideText = {
  title: 'So spielt man Mölkky',
  formation: 'Aufstellung',
  formationHelp:
    'Stell die zwölf Hölzer so wie hier dicht zusammen, 1 und 2 zu dir, etwa 3,5 Meter von der Wurflinie entfernt.',
  formationLabel:
    'Hölzer ab der vordersten Reihe: 1, 2; dann 3, 10, 4; dann 5, 11, 12, 6; dann 7, 9, 8',
  throwingLine: 'Wurflinie',
  printBlank: 'Leeren Spielzettel drucken',
  blankSheet: 'Mölkky-Spielzettel',
  blankSheetHelp:
    'Notiere jeden Wurf und daneben die Summe. Genau 50 gewinnt; über 50 geht es zurück auf 25.',
  sections: [
    {
      heading: 'Zählweise',
      points: [
        'Werft das Wurfholz reihum von unten.',
        'Fällt ein Holz, zählt seine Zahl. Fallen mehrere, zählt ihre Anzahl. Ein Holz, das auf einem anderen oder auf dem Wurfholz liegt, ist nicht gefallen.',
        'Stell jedes gefallene Holz dort wieder auf, wo es liegt.',
        'Genau 50 gewinnt sofort. Kommst du darüber, fällst du auf 25 zurück; das ist kein Fehlwurf.',
        'Nach drei Fehlwürfen in Folge scheidest du aus. Wer als Letztes übrig bleibt, gewinnt.',
      ],
    },
    {
      heading: 'Fehler',
      points: [
        'Übertritt: Der Wurf bringt nichts und ist ein Fehlwurf. Ab 37 Punkten geht es zurück auf 25.',
        'Außer der Reihe: Der Wurf zählt nicht, und ab 37 Punkten geht es zurück auf 25. Es ist kein Fehlwurf, und wer dran war, bleibt dran.',
        'Strafe: Der Stand wird auf 25 gesetzt. Lag er unter 25, wählst du, ob er steigt oder bleibt.',
      ],
    },
    {
      heading: 'Plätze',
      points: [
        'Vorn steht, wer gewonnen hat. Es folgen nach Punkten alle, die noch im Spiel sind, dann die Ausgeschiedenen: je später, desto besser. Bei gleichen Punkten wird der Platz geteilt.',
      ],
    },
    {
      heading: 'Wettkampf',
      points: [
        'Im Team wird in fester Reihenfolge geworfen; zwischen den Sätzen darf sie wechseln. Fehlwürfe in Folge zählen für das ganze Team.',
        'Wer ausscheidet, bekommt für den Satz 0 Punkte. Wer allein übrig bleibt, bekommt 50.',
        'Falsches Teammitglied: Fehlwurf, und ab 37 geht es zurück auf 25. Falsches Team: wie außer der Reihe, und sein nächster Wurf entfällt als Fehlwurf.',
        'Zeitfehler, ein fallen gelassenes Wurfholz oder Abwesenheit sind einfache Fehlwürfe. Die Wurfuhr warnt nur.',
        'Sind die Runden oder Minuten eines Satzes um, wird die Runde zu Ende gespielt, und die höchste Punktzahl gewinnt ihn.',
        'Der Anwurf wechselt reihum. Einen Entscheidungssatz beginnt, wer bisher mehr Punkte hat.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Stell die Hölzer 6, 4, 12, 10 und 8 in eine Linie und nach jedem Wurf wieder zurück. Gezählt wird wie sonst; die höhere Summe gewinnt.',
        'Im Einzel wird A BB A geworfen, in Zweier- und Viererteams A BB AA BB A, in Dreierteams A BB AA B. Solange es gleich steht, werfen alle noch einmal.',
      ],
    },
  ],
};

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: 'Siege',
  points: 'Punkte',
};

export const molkkyCallText: typeof english.molkkyCallText = {
  backTo: (score: number): string => `Zurück auf ${score}!`,
  overDetail: (name: string, points: number, from: number): string =>
    `${name}: ${from} + ${points} ist zu viel`,
  faultDetail: (name: string, from: number): string => `${name}: vorher ${from}`,
  out: 'Raus!',
  outDetail: (name: string): string => `${name}: ein Fehlwurf zu viel`,
  lastChance: 'Letzte Chance!',
  lastChanceDetail: (name: string): string => `${name}: Fehlwurf heißt raus`,
  toWin: (points: number): string => `${points} zum Sieg!`,
  toFinish: (points: number): string => `Noch ${points}!`,
  finishDetail: (name: string, points: number): string =>
    points === 1 ? `${name}: nur die 1` : `${name}: nur die ${points} oder ${points} Hölzer`,
};
