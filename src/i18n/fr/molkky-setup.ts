import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../molkky-setup.ts';

export const molkkySetupText: typeof english.molkkySetupText = {
  rules: 'Règles',
  presets: {
    casual: { name: 'Loisir', detail: 'Une partie en 50 points' },
    competition: {
      name: 'Compétition',
      detail: 'Au meilleur des 3 manches, avec fautes et chrono',
    },
    'two-sets': {
      name: 'Deux manches aux points',
      detail: 'Règles de compétition\u00a0; le total décide',
    },
    children: { name: 'Enfants', detail: 'En 25, retour à 13\u00a0; sans élimination' },
    molkkout: { name: 'Mölkkout', detail: 'Le départage à cinq quilles, joué seul' },
  },
  houseRules: 'Règles maison',
  match: 'Match',
  oneSet: 'Une manche',
  numbers: {
    target: 'Objectif',
    fallback: 'Retour à',
    missLimit: 'Ratés éliminatoires',
    roundLimit: 'Tours par manche',
    minuteLimit: 'Minutes par manche',
    throwClock: 'Secondes par lancer',
  },
  never: 'jamais',
  noLimit: 'illimité',
  off: 'aucun',
  switches: {
    competition: {
      label: 'Règles de compétition',
      help: 'Fautes supplémentaires. Un camp éliminé marque 0, et le dernier en jeu marque l’objectif.',
    },
    tieBreak: { label: 'Mölkkout en cas d’égalité', help: 'Sinon, le match est nul.' },
    playOn: { label: 'Jouer toutes les places', help: 'Les autres continuent après le vainqueur.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${least} à ${most}.`,
  fallbackTooHigh: (target: number): string =>
    `Le score de retour doit être inférieur à l’objectif de ${target}.`,

  handicaps: 'Handicaps',
  handicap: 'Handicap',
  handicapHelp: 'Le score d’un camp au début de chaque manche.',
  handicapNeedsPlayers:
    'Ajoutez d’abord les joueurs, puis donnez ici de l’avance à qui vous voulez.',
  startsOn: (name: string): string => `Score de départ pour ${name}`,
  withHandicaps: (rules: string): string => `${rules} · handicaps`,

  rulesName: 'Nom de ces règles',
  save: 'Enregistrer',
  replace: 'Remplacer',
  forget: (name: string): string => `Oublier «\u00a0${name}\u00a0»`,
  nameProblems: {
    empty: 'Donnez d’abord un nom à ces règles.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'Des règles prédéfinies portent ce nom. Choisissez-en un autre.',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `En ${target}, retour à ${fallback}, ${
      missLimit === null
        ? 'sans élimination'
        : plural(missLimit, { one: 'élimination à # raté', other: 'élimination à # ratés' })
    }`,
  competitionShort: 'compétition',
  playOnShort: 'toutes les places',
  tieBreakShort: 'Mölkkout si égalité',
  rounds: (count: number): string => plural(count, { one: '# tour', other: '# tours' }),
  minutes: (count: number): string => `${count} min`,
  secondsAThrow: (count: number): string => `${count} s par lancer`,
  forgotten: (name: string): string => `Règles «\u00a0${name}\u00a0» oubliées.`,
  replaced: (name: string): string => `Règles «\u00a0${name}\u00a0» remplacées.`,
  headStart: (name: string, points: number): string => `départ à ${points} pour ${name}`,
  otherTarget: (starts: string, target: number): string =>
    `Handicap fixé pour un autre objectif\u00a0: ${starts}. Cette partie se joue en ${target}.`,
  changeTo: (points: string): string => `Passer à ${points}`,
  keepAt: (points: string): string => `Garder ${points}`,
};
