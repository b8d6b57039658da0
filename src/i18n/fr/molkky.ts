import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';
import type * as english from '../molkky.ts';

const throwCount = (count: number): string =>
  plural(count, { one: '# lancer', other: '# lancers' });

export const molkkyText: typeof english.molkkyText = {
  title: 'Mölkky',
  throws: 'Lancers',
  throwCount,
  needs: 'reste',
  out: 'Éliminé',
  missStreak: (misses: number): string =>
    plural(misses, { one: '# raté', other: '# ratés de suite' }),
  toThrow: (name: string): string => `À ${name} de lancer`,
  round: (round: number): string => `Tour ${round}`,
  roundOf: (round: number, limit: number): string => `Tour ${round} sur ${limit}`,
  molkkout: 'Mölkkout',
  formats: {
    bestOf: (sets: number): string => plural(sets, { one: '# manche', other: 'Au meilleur des #' }),
    points: (sets: number): string =>
      plural(sets, { one: '# manche aux points', other: '# manches aux points' }),
  },
  set: (set: number): string => `Manche ${set}`,
  sets: 'Manches',
  total: 'Total',
  setTo: (set: number, name: string): string => `Manche ${set} pour ${name}`,
  setTied: (set: number): string => `Manche ${set}\u00a0: égalité`,
  tiedMatch: 'Égalité\u00a0: place au Mölkkout',
  starts: (what: string): string => `${what}\u00a0: c’est parti`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string =>
    plural(count, { one: '# lancer restant', other: '# lancers restants' }),
  left: (count: number): string => `encore ${count}`,
  mateUp: (name: string): string => `À ${name}`,
  skips: 'Passe',
  tags: {
    miss: 'Raté',
    out: 'Éliminé',
    fault: 'Faute',
    penalty: 'Pénalité',
    skipped: 'Passe',
    reprieved: 'Repêchage',
    retired: 'Abandon',
    win: 'Gagne',
    set: 'Manche',
    finish: 'Termine',
  },
  entries: {
    missed: 'raté',
    footFaulted: 'faute de pied',
    threwOutOfTurn: 'hors tour',
    penalised: 'pénalité',
    timeFaulted: 'temps dépassé',
    wrongMateThrew: 'mauvais équipier',
    wrongSideThrew: 'mauvais camp',
    skipped: 'tour passé',
    reprieved: 'repêchage',
    retired: 'abandon',
    reordered: 'nouvel ordre',
    timeCalled: 'temps écoulé',
    stopped: 'fin anticipée',
    setStarted: 'début',
  },
  faults: {
    footFaulted: 'Faute de pied',
    timeFaulted: 'Temps dépassé',
    wrongMateThrew: 'Mauvais équipier',
    threwOutOfTurn: 'Hors tour',
    wrongSideThrew: 'Mauvais camp',
    penalised: 'Pénalité',
  },
  bends: {
    skipped: (name: string): string => `Tour passé pour ${name}`,
    reprieved: (name: string): string => `Repêchage pour ${name}`,
    retired: (name: string): string => `Abandon\u00a0: ${name}`,
  },
  calls: {
    timeRanOut: 'Le temps de la manche est écoulé',
    timeRestored: 'Le chrono de la manche a été reculé',
    reordered: 'Ordre de lancer modifié',
    timeCalled: 'Temps écoulé',
    stopped: 'Fin anticipée',
  },
  entered: (name: string, what: string): string => `${name}\u00a0: ${what}`,
  over: (target: number): string => `Plus de ${target}`,
  change: (from: number, to: number): string =>
    from === to ? `toujours à ${to}` : `${from} → ${to}`,
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, c’est trop\u00a0: retour à ${total}`,
  missed: (name: string): string => `Raté pour ${name}`,
  fault: (fault: string, name: string, change: string): string =>
    `${fault}\u00a0: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event}, et c’est l’élimination`,
  andTeamOut: (event: string): string => `${event}, et l’équipe est éliminée`,
  losesThrow: (name: string): string => `Lancer perdu pour ${name}`,
  spoken: (name: string, what: string, total: number): string => `${name}, ${what}. Total ${total}`,
  spokenFall: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Retour à ${total}`,
  molkkoutRace: 'Mölkkout\u00a0: tous les scores, lancer par lancer',
  race: (target: number): string =>
    `La course à ${target}\u00a0: tous les scores, lancer par lancer`,
  fallen: (pins: readonly number[]): string =>
    pins.length > 0
      ? `${plural(pins.length, { one: 'Quille tombée', other: 'Quilles tombées' })}\u00a0: ${formatList(pins.map(String))}`
      : 'Aucune quille tombée',
  comeback: (name: string, points: number): string =>
    `${name}\u00a0: victoire après ${plural(points, { one: '# point', other: '# points' })} de retard`,
  longestRun: (name: string, throws: number): string =>
    `${name}\u00a0: ${throwCount(throws)} sans raté`,
  quickWin: (name: string, throws: number): string =>
    `${name}\u00a0: victoire en ${throwCount(throws)}`,
  refusals: {
    impossible: 'Un lancer rapporte de 0 à 12 points.',
    betweenSets: 'Cette manche est finie. Commencez d’abord la suivante.',
    notNow: 'Ce n’est plus possible.',
    notInMolkkout: 'Le Mölkkout a cinq quilles\u00a0: un lancer vaut 0, 2 à 6, 8, 10 ou 12.',
    sideIsOut: 'Ce camp est éliminé.',
    sideIsDue: 'C’est justement son tour.',
    reasonTooLong: `Un motif compte au plus ${LIMITS.reasonLength} caractères.`,
  },
};
