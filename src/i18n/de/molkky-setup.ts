import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../molkky-setup.ts';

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
      help: 'Mehr Fehlerarten. Wer ausscheidet, bekommt 0 angerechnet, die letzte verbliebene Seite die Zielpunktzahl.',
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
  handicapHelp: 'Die Punkte, mit denen eine Seite jeden Satz beginnt.',
  handicapNeedsPlayers:
    'Füge erst die Spieler hinzu, dann kannst du hier einen Vorsprung vergeben.',
  startsOn: (name: string): string => `Startpunkte für ${name}`,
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
  headStart: (name: string, points: number): string => `Startpunkte für ${name}: ${points}`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}. Das galt für ein anderes Ziel; dieses Spiel geht bis ${target}.`,
  changeTo: (points: string): string => `Auf ${points} ändern`,
  keepAt: (points: string): string => `Bei ${points} bleiben`,
};
