import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';
import type * as english from '../molkky.ts';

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
  },
  entries: {
    missed: 'Fehlwurf',
    footFaulted: 'Übertritt',
    threwOutOfTurn: 'außer der Reihe',
    penalised: 'Strafe',
    timeFaulted: 'Zeitfehler',
    wrongMateThrew: 'falsches Teammitglied',
    wrongSideThrew: 'falsche Seite',
    skipped: 'ausgesetzt',
    reprieved: 'bleibt im Spiel',
    retired: 'ausgestiegen',
    reordered: 'neue Reihenfolge',
    timeCalled: 'Zeit um',
    stopped: 'vorzeitig beendet',
    setStarted: 'Beginn',
  },
  faults: {
    footFaulted: 'Übertritt',
    timeFaulted: 'Zeitfehler',
    wrongMateThrew: 'Falsches Teammitglied',
    threwOutOfTurn: 'Außer der Reihe',
    wrongSideThrew: 'Falsche Seite',
    penalised: 'Strafe',
  },
  bends: {
    skipped: (name: string): string => `${name}: ausgesetzt`,
    reprieved: (name: string): string => `${name}: weiter im Spiel`,
    retired: (name: string): string => `${name}: ausgestiegen`,
  },
  calls: {
    timeRanOut: 'Die Satzzeit ist abgelaufen',
    timeRestored: 'Die Satzuhr wurde zurückgestellt',
    reordered: 'Wurfreihenfolge geändert',
    timeCalled: 'Die Zeit ist um',
    stopped: 'Vorzeitig beendet',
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
    sideIsOut: 'Diese Seite ist ausgeschieden.',
    sideIsDue: 'Diese Seite ist gerade dran.',
    reasonTooLong: `Ein Grund darf höchstens ${LIMITS.reasonLength} Zeichen haben.`,
  },
};
