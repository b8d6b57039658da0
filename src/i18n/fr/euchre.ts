import type * as english from '../euchre.ts';
import { plural } from '../format.ts';

const hands = (count: number): string => plural(count, { one: '# main', other: '# mains' });

export const euchreText: typeof english.euchreText = {
  title: 'Euchre',
  movesHeading: 'Mains',
  hands,
  pairs: ['Impairs', 'Pairs'],
  to: (target: number): string => `Jusqu’à ${target}`,
  hand: (hand: number): string => `Main ${hand}`,
  handOf: (hand: number, count: number): string => `Main ${hand} sur ${count}`,
  deals: (name: string): string => `${name} brasse`,
  needs: (points: number): string => `reste ${points}`,
  nextDealer: 'Puis',

  makers: 'Preneurs',
  pickMakers: 'Qui a fait l’atout\u00a0?',
  pickResult: 'Combien de levées\u00a0?',
  result: 'Résultat',
  results: {
    made: '3 ou 4 levées',
    march: 'Les cinq',
    alone: 'Cinq en solo',
    euchred: 'Euchre',
  },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: 'Les cinq', alone: 'Solo', euchred: 'Euchre' },
  outcomes: {
    made: (scorers: string): string => `Main réussie pour ${scorers}`,
    march: (scorers: string): string => `Cinq levées pour ${scorers}`,
    alone: (scorers: string): string => `Cinq levées en solo pour ${scorers}`,
    euchred: (scorers: string, makers: string): string => `Euchre pour ${scorers} contre ${makers}`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}\u00a0: +${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}. Total ${total}`,
  dealer: 'Brasse',
  whoDeals: 'Qui brasse\u00a0?',
  dealerHelp: 'Pour la première brasse, une maldonne ou une main où tout le monde passe.',
  seat: (seat: number, pair: string): string => `Siège ${seat} · ${pair}`,
  dealPasses: (name: string): string => `La brasse passe à ${name}`,

  handColumn: 'Main',
  emptySheet: 'Les mains s’affichent ici. Touchez-en une pour la modifier.',
  sheetHelp: 'Touchez une main pour la modifier.',
  legend: 'E\u00a0euchre · S\u00a0solo · *\u00a0corrigé',
  marks: { made: '', march: '', alone: 'S', euchred: 'E' },
  cell: (hand: number, event: string): string => `Main ${hand}\u00a0: ${event}`,
  change: (hand: number): string => `Modifier la main ${hand}`,
  race: 'Les deux scores, main par main',
  lone: (pair: string, count: number): string =>
    `${pair}\u00a0: ${plural(count, { one: '# solo réussi', other: '# solos réussis' })}`,
  comeback: (pair: string, points: number): string =>
    `${pair}\u00a0: victoire après ${plural(points, { one: '# point', other: '# points' })} de retard`,
  refusals: {
    impossible: 'Une main ne peut pas avoir ce résultat.',
    notTwoPairs: 'Le Euchre se joue à deux équipes de deux.',
  },
};
